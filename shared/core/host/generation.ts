// What differs between DSH 0.1 and 0.2. To drop a generation, delete its folder and the lines that import it.
import type { Activity } from '../http/wire.ts'
import type { Announcer } from './announce.ts'
import { requireService, service, type HostContext } from './context.ts'
import * as dsh01 from './dsh-0.1/index.ts'
import * as dsh02 from './dsh-0.2/index.ts'
import { usesHandles, type Persistence } from './persistence.ts'
import type { Marks, RegistryAccess } from './registry-service.ts'
import type { SessionLock } from './release.ts'
import type { Titles } from './titles.ts'

export interface Generation {
  persistence(ctx: HostContext): Persistence
  sessionLock(ctx: HostContext): SessionLock
  Titles: new (ctx: HostContext) => Titles
  announcer(ctx: HostContext, formatVersion: number | undefined): Announcer
  /** How many logs the host may be asked to confirm side by side. */
  adoptionWidth: number
  /** Absent where the log has a model that was chosen but not yet used. */
  modelChoice?: typeof dsh01.modelChoice
  /** Undefined on a host that cannot unarchive. */
  marks: (registry: RegistryAccess) => Marks | undefined
  /** The work that the host's services report for one session. */
  workIn: (ctx: HostContext, id: string) => Promise<Activity[]>
}

/** Chooses by capability, and twice: the store and the registry did not change in the same release. */
export function generationOf(ctx: HostContext): Generation {
  const store: Generation = usesHandles(requireService<object>(ctx, 'sessionPersistence')) ? dsh02 : dsh01
  const registry = service<{ unarchiveSession?: unknown }>(ctx, 'workspaceRegistry')?.unarchiveSession ? dsh02 : dsh01
  return { ...store, marks: registry.marks, workIn: registry.workIn }
}

export const connectPersistence = (ctx: HostContext): Persistence => generationOf(ctx).persistence(ctx)
