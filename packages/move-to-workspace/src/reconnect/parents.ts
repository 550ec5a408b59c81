// Guesses for Reconnect all: which folder the lost ones had in common, and where that is now.
import { homedir } from 'node:os'
import { join, posix, win32 } from 'node:path'
import { mapConcurrently } from '@dsh-housekeeping/core/base'
import type { Host } from '@dsh-housekeeping/core/host'
import { reparent } from '@dsh-housekeeping/core/registry'
import type { Config } from '../config.ts'
import { reachFolder } from '../folders.ts'
import { candidatesFor } from './suggest.ts'

const FOLDERS_TRIED = 8

/** The path and all above it, by the rules of the system that wrote it. */
function lineageOf(path: string): string[] {
  const parent = (path.startsWith('/') ? posix : win32).dirname(path)
  return parent === path ? [path] : [path, ...lineageOf(parent)]
}

/** The innermost folder that holds the most of these. One that is gone itself counts first. */
export async function commonParent(paths: readonly string[]): Promise<string | undefined> {
  const groups = Map.groupBy(paths.flatMap(lineageOf), (folder) => folder)
  const ranked = await mapConcurrently([...groups], async ([folder, { length: count }]) => ({
    folder,
    count,
    isLost: count > 1 && (await reachFolder(folder)) === undefined,
  }))
  return ranked.sort(
    (left, right) =>
      Number(right.isLost) - Number(left.isLost) ||
      right.count - left.count ||
      right.folder.length - left.folder.length,
  )[0]?.folder
}

/** The one folder, nearby or at the like place in this home, that has the most of what `from` held. */
export async function likelyParent(
  host: Host,
  from: string,
  lost: readonly string[],
  config: Config,
): Promise<string | undefined> {
  const segments = from.split(/[\\/]/).filter(Boolean)
  const inHome = [...segments.keys(), segments.length].map((start) => join(homedir(), ...segments.slice(start)))
  const sample = lost.filter((path) => path !== from).slice(0, FOLDERS_TRIED)
  const candidates = new Set([...inHome, ...config.searchFolders, ...(await candidatesFor(host, from, config))])
  candidates.delete(from)
  const scored = await mapConcurrently([...candidates], async (to) => {
    const found = await Promise.all(sample.map((path) => reachFolder(reparent(path, [{ from, to }]) ?? '')))
    return { to, score: found.filter(Boolean).length }
  })
  const [best, second] = scored.sort((left, right) => right.score - left.score)
  return best && best.score > (second?.score ?? 0) && best.score >= sample.length / 2 ? best.to : undefined
}
