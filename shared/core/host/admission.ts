import type { IncomingMessage } from 'node:http'
import { Refusal } from '../base/refusal.ts'
import { because } from '../wording/index.ts'
import { service, unwrap, type HostContext } from './context.ts'
import { isTrustedOrigin } from './dsh-0.1/origin.ts'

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

const forbidden = () => new Refusal(403, 'forbidden', because('owner-only'))

/** Early 0.2 has no guests and no principals: whoever it admits is the owner. */
const isOwner = ({ principal }: Peer) => principal === undefined || principal.kind === 'owner'

/** Why a request to a raw route is turned away, or undefined to let it in. Whatever cannot be checked is refused. */
export function refuseCaller(ctx: HostContext, request: IncomingMessage, peer: Peer | undefined): Refusal | undefined {
  const ownerOnly = (caller: Peer | undefined) => (caller && isOwner(caller) ? undefined : forbidden())
  if (peer) return ownerOnly(peer)
  try {
    const connection = service<Connection>(ctx, 'connection')
    if (connection?.admit) {
      const admission = unwrap(connection).admit!(request)
      if (admission.rejection !== 401) return ownerOnly(admission.peer)
      return new Refusal(401, 'unauthorized', because('sign-in'))
    }
    // A host with fetch routes has a login, which the origin rule alone would bypass.
    if (!connection || connection.fetch) return forbidden()
    const trustedHosts = Array.isArray(connection.trustedHosts) ? (connection.trustedHosts as string[]) : []
    return isTrustedOrigin(request.headers, trustedHosts) ? undefined : forbidden()
  } catch {
    return forbidden()
  }
}
