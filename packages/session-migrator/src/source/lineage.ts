import { isSubagent, type Header } from '@dsh-housekeeping/core/session-log'
import { why } from '../wording.ts'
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
      const fault = why('id-twice', { id: quoted(id), other: quoted(twin.entry.label) })
      throw badInput('duplicate-id', placeOf(log), fault, why('import-apart'))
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
      if (chain.has(log)) throw badInput('cyclic-lineage', placeOf(log), why('own-ancestor'))
      chain.add(log)
    }
    for (const log of chain) sound.add(log)
  }
}

const isDependent = ({ header, entry }: Relative) => isSubagent(header) || isFiledAsDescendant(entry.path)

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
          if (isSubagent(child.header)) members.push(child)
          else family.push([child])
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
  const fault =
    parentSession === undefined ? why('parent-unnamed') : why('parent-absent', { id: quoted(parentSession) })
  return badInput('orphan-session', placeOf(log), fault, why('export-parent'))
}
