import type { Header } from '@dsh-housekeeping/core/session-log'
import { badInput, quoted } from './faults.ts'
import type { SourceFile } from './files.ts'
import { isFiledAsDescendant } from './layout.ts'

export interface Relative {
  header: Header
  entry: Pick<SourceFile, 'path' | 'label'>
}

/** One conversation: its root, then its subagents at every depth, parents first. */
export type Members<Log> = [Log, ...Log[]]

/** The conversations of one export: its root's, then the forks that DSH filed below it. */
export type Family<Log> = Members<Log>[]

const placeOf = ({ entry }: Relative) => ({ entry: entry.label, line: 1 })

function byId<Log extends Relative>(logs: readonly Log[]): Map<string, Log> {
  const found = new Map<string, Log>()
  for (const log of logs) {
    const { id } = log.header
    const twin = found.get(id)
    if (twin) {
      const fault = `the session ${quoted(id)} is also in ${quoted(twin.entry.label)}`
      throw badInput('duplicate-id', placeOf(log), fault, 'Import the two separately.')
    }
    found.set(id, log)
  }
  return found
}

function assertAcyclic(logs: ReadonlyMap<string, Relative>): void {
  const sound = new Set<Relative>()
  for (const start of logs.values()) {
    const chain = new Set<Relative>()
    for (
      let log: Relative | undefined = start;
      log && !sound.has(log);
      log = logs.get(log.header.parentSession ?? '')
    ) {
      if (chain.has(log)) throw badInput('cyclic-lineage', placeOf(log), 'this session is its own ancestor')
      chain.add(log)
    }
    for (const log of chain) sound.add(log)
  }
}

const isDependent = ({ header, entry }: Relative) => header.origin !== undefined || isFiledAsDescendant(entry.path)

/** Sorts logs into conversations by their headers. Orphans have no parent among the logs, and need one. */
export function arrange<Log extends Relative>(logs: readonly Log[]): { families: Family<Log>[]; orphans: Log[] } {
  const known = byId(logs)
  assertAcyclic(known)
  const dependents = logs.filter(isDependent)
  const children = Map.groupBy(dependents, ({ header }) => header.parentSession)

  function familyOf(top: Log): Family<Log> {
    const family: Family<Log> = [[top]]
    // An array visits what is pushed while it is iterated.
    for (const members of family) {
      for (const { header } of members) {
        for (const child of children.get(header.id) ?? []) {
          if (child.header.origin === undefined) family.push([child])
          else members.push(child)
        }
      }
    }
    return family
  }

  return {
    families: logs.filter((log) => !isDependent(log)).map(familyOf),
    orphans: dependents.filter(({ header }) => !known.has(header.parentSession ?? '')),
  }
}

export function orphaned(log: Relative): Error {
  const { parentSession } = log.header
  const parent = parentSession === undefined ? 'it names no parent' : `its parent ${quoted(parentSession)} is not here`
  const nextStep = 'Export the conversation that started it, which includes it, and import that.'
  return badInput('orphan-session', placeOf(log), `this session belongs to another, but ${parent}`, nextStep)
}
