import { mapConcurrently } from '@dsh-housekeeping/core/base'
import type { Catalog } from '@dsh-housekeeping/core/host'
import { deletedIn } from '@dsh-housekeeping/core/operation/deleted'
import { isSubagent } from '@dsh-housekeeping/core/session-log'
import type { State } from '../protocol.ts'
import type { Ledger } from '../restore/marks.ts'
import type { IncomingConversation } from '../source/contents.ts'
import { branchesOf, relate, type Branch, type Relation, type Stored, type Version } from './branches.ts'
import type { ImportContext } from './context.ts'
import type { Readings } from './examine.ts'
import { stemOf } from './ids.ts'

export interface Standing {
  state: State
  branch: Branch
  /** To what is here. */
  relation?: Relation
  /** The computer on which it was deleted, when that is not this one. */
  deletedOn?: string | undefined
}

export type Standings = ReadonlyMap<IncomingConversation, Standing>

/** A side conversation is compared by itself, since it arrives as an ordinary one. */
function ownLogs(catalog: Catalog, id: string): string[] {
  const ids = new Set([id])
  for (const member of catalog.descendantIds(id)) {
    const header = catalog.listedHeader(member)
    if (isSubagent(header) && ids.has(header!.parentSession!)) ids.add(member)
  }
  return [...ids]
}

/** Tells how each conversation of the input stands to this home. One that cannot be read has no standing. */
export async function compare(
  readings: Readings,
  catalog: Catalog,
  ledger: Ledger,
  context: ImportContext,
  onBytes?: (bytes: number) => void,
): Promise<Standings> {
  const wasDeleted = await deletedIn(context.host.home)
  const roots = catalog.ids().filter((id) => !isSubagent(catalog.listedHeader(id)))
  const storedByStem = Map.groupBy(roots, stemOf)
  const standings = new Map<IncomingConversation, Standing>()

  function isDeleted({ id, here, partedFrom }: Branch): boolean {
    const alias = ledger.aliasOf(id)
    if (here) return false
    return (
      wasDeleted(id) || (!!alias && wasDeleted(alias) && !catalog.has(alias)) || (!!partedFrom && isDeleted(partedFrom))
    )
  }

  function standingOf(branch: Branch): Standing {
    const { here, versions, partedFrom } = branch
    if (here) {
      const relation = relate(versions[0]!.histories!, here.histories!)
      return { branch, relation, state: relation.ahead.size > 0 ? 'newer' : relation.isBehind ? 'older' : 'same' }
    }
    if (isDeleted(branch)) return { branch, state: 'deleted' }
    if (versions.every(({ conversation }) => conversation.about?.isDeleted))
      return { branch, state: 'deleted', deletedOn: versions[0]!.conversation.source.origin?.computer?.name }
    return { branch, state: partedFrom ? 'diverged' : 'new' }
  }

  const kin = Map.groupBy(readings.contents.conversations, ({ logs }) => stemOf(logs[0].header.id))
  await mapConcurrently([...kin], async ([stem, conversations]) => {
    const stored: Stored[] = []
    for (const id of storedByStem.get(stem) ?? []) {
      const ids = ownLogs(catalog, id)
      stored.push({ id, ids, histories: await readings.stored(ids, catalog, context) })
    }
    const versions: Version[] = []
    for (const conversation of conversations) {
      const here = stored.find(({ id }) => id === conversation.logs[0].header.id)?.histories
      // Most of a backup is here already, and what has nothing to add needs no check.
      const skimmed = here && readings.contents.isBackup && (await readings.skim(conversation, context, onBytes))
      if (skimmed && relate(skimmed, here).ahead.size === 0) {
        versions.push({ conversation, histories: skimmed })
        continue
      }
      const isAlone = stored.length + conversations.length === 1
      const examined = isAlone
        ? undefined
        : await readings.examine(conversation, context, { withHistories: true, onBytes })
      if (!examined?.fault) versions.push({ conversation, histories: examined?.histories })
    }
    for (const branch of branchesOf(stored, versions, !context.host.limits.keepId)) {
      for (const [index, { conversation }] of branch.versions.entries())
        standings.set(conversation, index === 0 ? standingOf(branch) : { branch, state: 'repeated' })
    }
  })
  return standings
}
