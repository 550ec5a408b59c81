import type { IncomingHttpHeaders, IncomingMessage } from 'node:http'
import { Refusal } from '../base/refusal.ts'
import { service, unwrap, type HostContext } from './context.ts'

export interface Peer {
  principal?: { kind?: string }
}

export interface Connection {
  /** DSH 0.2. */
  admit?(request: IncomingMessage): { peer?: Peer; rejection?: number }
  fetch?: {
    register(route: {
      path: string
      methods: string[]
      requestBody: 'streaming' | 'buffered'
      fetch(request: Request): Promise<Response>
    }): () => unknown
  }
  /** Private: the authorities, besides loopback, that the user told DSH to serve. */
  trustedHosts?: unknown
}

const forbidden = () =>
  new Refusal(403, 'forbidden', 'Only the owner, from the DSH page itself or a local script, may do this.')

/** Early 0.2 has no guests and no principals: whoever it admits is the owner. */
const isOwner = ({ principal }: Peer) => principal === undefined || principal.kind === 'owner'

const isLoopback = (hostname: string) =>
  hostname === 'localhost' || hostname === '[::1]' || /^127(?:\.\d{1,3}){3}$/.test(hostname)

/** An entry with a port trusts that port alone; one without trusts the name on every port. */
function trusts(entry: string, host: URL): boolean {
  const trusted = URL.parse(`http://${entry}`)
  return /:\d+$/.test(entry) ? trusted?.host === host.host : trusted?.hostname === host.hostname
}

/** DSH 0.1's own rule for `/api`. It stops other web pages and DNS rebinding, not local processes. */
function isTrustedOrigin(headers: IncomingHttpHeaders, trustedHosts: readonly string[]): boolean {
  const host = URL.parse(`http://${headers.host ?? ''}`)
  if (!host || !(isLoopback(host.hostname) || trustedHosts.some((entry) => trusts(entry, host)))) return false
  if (headers['sec-fetch-site'] === 'cross-site') return false
  return headers.origin === undefined || URL.parse(headers.origin)?.host === host.host
}

/** Why a request to a raw route is turned away, or undefined to let it in. Whatever cannot be checked is refused. */
export function refuseCaller(ctx: HostContext, request: IncomingMessage, peer: Peer | undefined): Refusal | undefined {
  const ownerOnly = (caller: Peer | undefined) => (caller && isOwner(caller) ? undefined : forbidden())
  if (peer) return ownerOnly(peer)
  try {
    const connection = service<Connection>(ctx, 'connection')
    if (connection?.admit) {
      const admission = unwrap(connection).admit!(request)
      if (admission.rejection !== 401) return ownerOnly(admission.peer)
      return new Refusal(401, 'unauthorized', 'Sign in by opening the address that DSH printed, then try again.')
    }
    // A host with fetch routes has a login, which the origin rule alone would bypass.
    if (!connection || connection.fetch) return forbidden()
    const trustedHosts = Array.isArray(connection.trustedHosts) ? (connection.trustedHosts as string[]) : []
    return isTrustedOrigin(request.headers, trustedHosts) ? undefined : forbidden()
  } catch {
    return forbidden()
  }
}
