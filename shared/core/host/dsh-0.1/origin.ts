import type { IncomingHttpHeaders } from 'node:http'

const isLoopback = (hostname: string) =>
  hostname === 'localhost' || hostname === '[::1]' || /^127(?:\.\d{1,3}){3}$/.test(hostname)

/** An entry with a port trusts that port alone; one without trusts the name on every port. */
function trusts(entry: string, host: URL): boolean {
  const trusted = URL.parse(`http://${entry}`)
  return /:\d+$/.test(entry) ? trusted?.host === host.host : trusted?.hostname === host.hostname
}

/** DSH's own rule for `/api`. It stops other web pages and DNS rebinding, not local processes. */
export function isTrustedOrigin(headers: IncomingHttpHeaders, trustedHosts: readonly string[]): boolean {
  const host = URL.parse(`http://${headers.host ?? ''}`)
  if (!host || !(isLoopback(host.hostname) || trustedHosts.some((entry) => trusts(entry, host)))) return false
  if (headers['sec-fetch-site'] === 'cross-site') return false
  return headers.origin === undefined || URL.parse(headers.origin)?.host === host.host
}
