// Roots follow a project folder that move-to-workspace has reconnected.
import { expandTilde, makeDirectory, remove, unlessMissing, writeAtomically } from '@dsh-housekeeping/core/base'
import { sideFolder } from '@dsh-housekeeping/core/operation'
import { reparent, segmentsBelow } from '@dsh-housekeeping/core/registry'
import { hash } from 'node:crypto'
import { readFile, realpath } from 'node:fs/promises'
import { homedir } from 'node:os'
import { basename, dirname, isAbsolute, join } from 'node:path'
import type { Runtime } from '../runtime.ts'
import { rootEntries, withPaths, type RootEntry } from './edit.ts'
import { saveAsOwner } from './save.ts'
import { loadGroupFile } from './store.ts'

export interface FolderMove {
  from: string
  to: string
  /** The new folder was a project already, so it may have roots of its own, which an Undo must leave there. */
  merges?: boolean
  undoes?: boolean
}

/** DSH names a folder by its real path, and a root may reach it through a link, though the folder itself has gone. */
async function realSpelling(path: string): Promise<string> {
  if (!isAbsolute(path) || path === dirname(path)) return path
  return (await unlessMissing(realpath(path))) ?? join(await realSpelling(dirname(path)), basename(path))
}

async function movedPath(path: string, { from, to }: FolderMove): Promise<string | undefined> {
  // When a folder moves into a subfolder of itself, what has followed it still lies under `from`.
  const mappings = [
    { from, to },
    { from: to, to },
  ]
  const real = async () => realSpelling(path).catch(() => path)
  const spelling = reparent(path, mappings) === undefined ? await real() : path
  const next = reparent(spelling, mappings)
  return next === reparent(spelling, [{ from: to, to }]) ? undefined : next
}

/** A path that was written from `~` stays so, if it can. */
function spelledLike(typed: string, path: string): string {
  const segments = expandTilde(typed) === typed ? undefined : segmentsBelow(homedir(), path)
  return segments ? ['~', ...segments].join('/') : path
}

const keyOf = ({ group, id }: RootEntry) => JSON.stringify([group, id])

/** The file that names the roots which a merge has moved, one to a line. */
function mergeNote({ home }: Runtime, { from, to, undoes }: FolderMove): string {
  const folders = JSON.stringify(undoes ? [to, from] : [from, to])
  return join(sideFolder(home, 'workspace-merges'), `roots-${hash('sha256', folders)}`)
}

/** Points every root at or under `from` to its place under `to`. */
export async function followFolder(runtime: Runtime, move: FolderMove): Promise<void> {
  const note = move.merges ? mergeNote(runtime, move) : undefined
  const noted = (note && (await unlessMissing(readFile(note, 'utf8'))))?.split('\n') ?? []
  const moved = new Map<string, { before: string; after: string }>()
  for (const entry of rootEntries(loadGroupFile(runtime.groupFile).text)) {
    if (note && move.undoes && !noted.includes(keyOf(entry))) continue
    const after = await movedPath(entry.path, move)
    if (after !== undefined) moved.set(keyOf(entry), { before: entry.path, after })
  }
  if (moved.size > 0) {
    if (note && !move.undoes) {
      await makeDirectory(dirname(note))
      await writeAtomically(note, [...new Set([...noted, ...moved.keys()])].join('\n'))
    }
    await saveAsOwner(runtime, (text) =>
      withPaths(text, (entry) => {
        const change = moved.get(keyOf(entry))
        return change?.before === entry.path ? spelledLike(entry.typed, change.after) : entry.typed
      }),
    )
  }
  if (note && move.undoes) await remove(note)
}
