// Who may call. Follows packages/client/connection/src/api-request-trust.ts @2fcc8722 and rpc-host.ts @1fdd6126.
import { randomUUID } from 'node:crypto'
import type { IncomingHttpHeaders, ServerResponse } from 'node:http'

export interface Peer {
  principal?: { kind: string }
}

export type Admission = { peer: Peer } | { rejection: 401 | 403 }

export interface Caller {
  headers: IncomingHttpHeaders | Headers
}

/** What a browser holds after logging in. A guest is someone the owner shared a conversation with. */
export const COOKIES = { owner: `dsh-auth-test=${randomUUID()}`, guest: `dsh-auth-test=${randomUUID()}` }

function header({ headers }: Caller, name: string) {
  return headers instanceof Headers ? (headers.get(name) ?? undefined) : headers[name]?.toString()
}

function isTrusted(caller: Caller) {
  const host = URL.parse(`http://${header(caller, 'host') ?? ''}`)
  if (!host || !/^(localhost|\[::1\]|127(\.\d+){3})$/.test(host.hostname)) return false
  if (header(caller, 'sec-fetch-site') === 'cross-site') return false
  const origin = header(caller, 'origin')
  return origin === undefined || (/^https?:/.test(origin) && URL.parse(origin)?.host === host.host)
}

export function authenticate(caller: Caller): Admission {
  const cookies = header(caller, 'cookie')?.split(/;\s*/) ?? []
  if (cookies.includes(COOKIES.owner)) return { peer: { principal: { kind: 'owner' } } }
  return cookies.includes(COOKIES.guest) ? { peer: { principal: { kind: 'share-viewer' } } } : { rejection: 401 }
}

/** operator-peer.ts @eb0a43c7: whoever has logged in is the one operator, and a peer has no principal. */
export function authenticateOperator(caller: Caller): Admission {
  const admission = authenticate(caller)
  return 'peer' in admission && admission.peer.principal?.kind === 'owner' ? { peer: {} } : { rejection: 401 }
}

export const admit = (caller: Caller, verify = authenticate): Admission =>
  isTrusted(caller) ? verify(caller) : { rejection: 403 }

export function reject(response: ServerResponse, status: 401 | 403) {
  response.writeHead(status).end(status === 401 ? 'unauthorized' : 'forbidden')
}
