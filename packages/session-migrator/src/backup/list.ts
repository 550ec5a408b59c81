import { statSync } from 'node:fs'
import { computerOf } from './computer.ts'
import { bytesIn, copiesOf } from './format.ts'
import type { HomeReader } from './home.ts'
import type { BackupListing, KeptConversation, Remark } from './protocol.ts'
import { asFault, computerDirectories, openComputer, type OpenComputer } from './read.ts'
import { markGone } from './standing.ts'
import { isWhole } from './states.ts'
import { isGone, treesOf, type LogTree } from './trees.ts'
import { why } from './wording.ts'

/** Undefined for a conversation that the backup has just as the home has it. */
export function keptOf(tree: LogTree): KeptConversation | undefined {
  const [{ header, title, updatedAt }] = tree
  const part = tree.find((log) => log.kept)
  // A conversation that has only lost a subagent is not gone.
  const ofParts = part && (isGone(part) ? 'shortened' : part.kept)
  const kept = tree[0].kept ?? ofParts ?? (tree.some((log) => log.earlier) ? 'diverged' : undefined)
  const bytes = bytesIn(tree.flatMap(copiesOf).flatMap(({ pieces }) => pieces))
  return kept && { sessionId: header.id, title, kept, bytes, updatedAt }
}

/** Visits each computer's last good state, and gives what is wrong with the states themselves. */
export async function eachComputer(folder: string, visit: (open: OpenComputer) => void | Promise<void>) {
  const remarks: Remark[] = []
  for (const directory of await computerDirectories(folder)) {
    const open = await openComputer(directory).catch(asFault)
    if (open instanceof Error) {
      remarks.push({ severity: 'fault', reason: open.reason! })
      continue
    }
    const { state, packs, behind } = open
    const computer = state.head.computer.name
    if (!isWhole(state, packs)) remarks.push({ severity: 'fault', reason: why('backup-incomplete', { computer }) })
    else if (behind) remarks.push({ severity: 'fault', reason: why('backup-behind', { computer }) })
    await visit(open)
  }
  return remarks
}

/** Of the computer that has `home`, it also tells what has been deleted since its last backup. */
export async function listBackup(folder: string, home: HomeReader | undefined): Promise<BackupListing> {
  const thisId = home && computerOf(home.path).id
  const computers: BackupListing['computers'] = []
  const remarks = await eachComputer(folder, async ({ state, packs, behind }) => {
    const { computer, savedAt } = state.head
    if (home && computer.id === thisId) await markGone(state.logs, await home.snapshot(), home.path)
    const { trees } = treesOf(state)
    computers.push({
      ...computer,
      isThis: computer.id === thisId,
      savedAt,
      behind,
      conversations: trees.filter(([root]) => !isGone(root)).length,
      workspaces: state.lists.workspaces.length,
      bytes: [...packs.sizes.values()].reduce((sum, bytes) => sum + bytes, statSync(state.file.path).size),
      kept: trees.flatMap((tree) => keptOf(tree) ?? []).sort((left, right) => right.updatedAt - left.updatedAt),
    })
  })
  return { computers: computers.sort((left, right) => Number(right.isThis) - Number(left.isThis)), remarks }
}
