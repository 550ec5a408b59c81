import type { HostContext } from '../host/context.ts'
import { listen } from './events.ts'
import type { Target } from './file-system.ts'
import type { Execution } from './tools.ts'

/** Without a version, the file was seen to be absent. */
interface Observation {
  version?: string
}

/** What a conversation last saw of a file. Undefined if it has never looked. */
export type Observations = (exec: Execution, target: Target) => Observation | undefined

/** Follows what every tool reports, DSH's own too. DSH 0.2 may run without its own read-before-write policy. */
export function trackObservations(ctx: HostContext): Observations {
  const bySession = new WeakMap<object, Map<string, Observation>>()
  listen(ctx, 'fs/observed', ({ targetKey }: Target, observation: Observation, actor: Execution | undefined) => {
    const session = actor?.agent?.session
    if (session)
      bySession.set(session, (bySession.get(session) ?? new Map<string, Observation>()).set(targetKey, observation))
  })
  return ({ agent }, { targetKey }) => agent && bySession.get(agent.session)?.get(targetKey)
}

/** Says that the model has been shown this version of a file, or that there is none. */
export function observe(
  { ctx, exec }: { ctx: HostContext; exec: Execution },
  target: Target,
  version: string | undefined,
): void {
  ctx.emit('fs/observed', target, version === undefined ? { kind: 'absent' } : { kind: 'present', version }, exec)
}
