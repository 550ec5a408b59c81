// The only thing that takes history out of a backup, and only out of this computer's own directory.
import { join } from 'node:path'
import { pace, Refusal, remove, syncParents } from '@dsh-housekeeping/core/base'
import { attachmentsUsedBy } from './copy-attachments.ts'
import { piecesIn, type Holdings, type Piece } from './format.ts'
import type { HomeReader } from './home.ts'
import { keptOf } from './list.ts'
import { openOwnDirectory, tellDelete } from './own-directory.ts'
import { bytesInTar, PackWriter, type Packs } from './packs.ts'
import type { PruneResult } from './protocol.ts'
import { markGone } from './standing.ts'
import { writeState } from './states.ts'
import { treesOf, type LogTree } from './trees.ts'
import { why } from './wording.ts'

export interface PruneOptions {
  /** By default, every conversation that was permanently deleted. */
  sessionIds?: readonly string[] | undefined
  dryRun?: boolean | undefined
  signal?: AbortSignal | undefined
}

function chosenTrees(holdings: Holdings, sessionIds: readonly string[] | undefined): LogTree[] {
  const { trees } = treesOf(holdings)
  if (!sessionIds) return trees.filter((tree) => tree.every(({ kept }) => kept === 'deleted'))
  const byId = new Map(trees.map((tree) => [tree[0].header.id, tree]))
  return [...new Set(sessionIds)].map((id) => {
    const tree = byId.get(id)
    if (tree && keptOf(tree)) return tree
    throw new Refusal(409, 'backup-not-kept', why('backup-not-kept', { id }))
  })
}

/** What the home still has as it is stays. The next backup takes the home's own log in place of a kept one. */
function without({ lists, logs: before, attachments }: Holdings, trees: readonly LogTree[]): Holdings {
  const logs = new Map(before)
  for (const log of trees.flat()) {
    if (log.kept) logs.delete(log.header.id)
    else logs.set(log.header.id, { ...log, earlier: undefined, damaged: undefined })
  }
  const used = attachmentsUsedBy(logs.values())
  const isHeld = (id: string) => logs.has(id)
  return {
    lists: {
      ...lists,
      workspaces: lists.workspaces.map((row) => ({ ...row, sessionIds: row.sessionIds.filter(isHeld) })),
      pinnedIds: lists.pinnedIds.filter(isHeld),
    },
    logs,
    attachments: new Map([...attachments].filter(([sha256]) => used.has(sha256))),
  }
}

/** Copies what is still used out of each tar file that also holds something else, and points the pieces there. */
async function repack(holdings: Holdings, packs: Packs, signal: AbortSignal | undefined): Promise<string[]> {
  const used = Map.groupBy(piecesIn(holdings), ({ pack }) => pack)
  const writer = new PackWriter(packs)
  const spent: string[] = []
  const moves: [Piece[], Piece][] = []
  try {
    for (const [name, size] of packs.sizes) {
      const places = [...Map.groupBy(used.get(name) ?? [], ({ offset }) => offset).values()]
      if (bytesInTar(places.map(([piece]) => piece!)) === size) continue
      spent.push(name)
      for (const same of places) {
        for await (const bytes of packs.read([same[0]!])) moves.push([same, await writer.add(bytes)])
        await pace(signal)
      }
    }
    await writer.finish()
  } catch (error) {
    await writer.discard()
    throw error
  }
  for (const [same, moved] of moves) for (const piece of same) Object.assign(piece, moved)
  return spent
}

/** The new files are durable before any old one goes. If it is cut short, the next prune removes what is left. */
export async function prune(home: HomeReader, folder: string, options: PruneOptions = {}): Promise<PruneResult> {
  const { sessionIds, dryRun, signal } = options
  using own = await openOwnDirectory(folder, home.path, { create: false, signal })
  const { state, packs, files } = own
  // What only an unreadable state lists would look unused.
  if (!state || state.file !== files[0]) throw new Refusal(409, 'backup-damaged', why('backup-prune-incomplete'))
  await markGone(state.logs, await home.snapshot(), home.path)
  const trees = chosenTrees(state, sessionIds)
  const removed = trees.map((tree) => keptOf(tree)!)
  if (dryRun) return { removed, freedBytes: 0 }
  const totalBytes = () => [...packs.sizes.values()].reduce((sum, bytes) => sum + bytes, 0)
  const before = totalBytes()
  const holdings = without(state, trees)
  const spent = await repack(holdings, packs, signal)
  if (removed.length + spent.length > 0) {
    await writeState(packs, own.nextSequence, own.computer, holdings)
    const paths = [...files.map(({ path }) => path), ...spent.map((name) => join(packs.directory, name))]
    for (const path of paths) await remove(path)
    await syncParents(paths)
    for (const name of spent) packs.sizes.delete(name)
  }
  await tellDelete(home, own.folder, treesOf(holdings).trees)
  return { removed, freedBytes: before - totalBytes() }
}
