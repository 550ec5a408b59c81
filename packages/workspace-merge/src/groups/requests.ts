// What our other plugins ask of the groups.
import { expandTilde, unlessMissing } from '@dsh-housekeeping/core/base'
import { segmentsBelow } from '@dsh-housekeeping/core/registry'
import { realpath } from 'node:fs/promises'
import { homedir } from 'node:os'
import { basename, dirname, isAbsolute, join, posix, win32 } from 'node:path'
import type { Group } from '../protocol.ts'
import type { Runtime } from '../runtime.ts'
import { withGroup, withPaths } from './edit.ts'
import { checkGroup } from './rules.ts'
import { readGroups, saveAsOwner } from './store.ts'

export interface FolderMove {
  from: string
  to: string
}

export interface GroupsRequest {
  add?: Group[]
  file?: string
  added?: string[]
}

/** DSH names a folder by its real path, and a root may reach it through a link, though the folder itself has gone. */
async function realSpelling(path: string): Promise<string> {
  if (!isAbsolute(path) || path === dirname(path)) return path
  return (await unlessMissing(realpath(path))) ?? join(await realSpelling(dirname(path)), basename(path))
}

function movedPath(path: string, { from, to }: FolderMove): string | undefined {
  const segments = segmentsBelow(from, path)
  // When a folder moves into a subfolder of itself, what has followed it still lies under `from`.
  const hasFollowed = segmentsBelow(from, to) && segmentsBelow(to, path)
  return segments && !hasFollowed ? (to.startsWith('/') ? posix : win32).join(to, ...segments) : undefined
}

/** A path that was written from `~` stays so, if it can. */
function spelledLike(typed: string, path: string): string {
  const segments = expandTilde(typed) === typed ? undefined : segmentsBelow(homedir(), path)
  return segments ? ['~', ...segments].join('/') : path
}

/** Points every root at or under `from` to its place under `to`. */
export async function followFolder(runtime: Runtime, move: FolderMove): Promise<void> {
  const moved = new Map<string, string>()
  for (const { path } of readGroups(runtime.groupFile).flatMap(({ roots }) => roots)) {
    const next = movedPath(path, move) ?? movedPath(await realSpelling(path).catch(() => path), move)
    if (next !== undefined) moved.set(path, next)
  }
  if (moved.size === 0) return
  await saveAsOwner(runtime, (text) =>
    withPaths(text, (path, typed) => (moved.has(path) ? spelledLike(typed, moved.get(path)!) : typed)),
  )
}

/** Adds the groups whose names are free. If one of them is invalid, it adds none. */
export async function answerGroups(runtime: Runtime, request: GroupsRequest): Promise<void> {
  const added: string[] = []
  request.file = runtime.groupFile
  request.added = []
  if (!request.add?.length) return
  await saveAsOwner(runtime, (text, stored) => {
    const taken = new Set(stored.map(({ name }) => name))
    for (const group of request.add!) {
      // A group without roots is of no use, and only a hand edit makes one.
      if (taken.has(group.name.trim()) || group.roots.length === 0) continue
      const checked = checkGroup(group)
      text = withGroup(text, checked)
      taken.add(checked.name)
      added.push(checked.name)
    }
    return text
  })
  request.added = added
}
