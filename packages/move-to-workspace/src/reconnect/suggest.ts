import { readdir } from 'node:fs/promises'
import { dirname, isAbsolute, join } from 'node:path'
import { exists, mapConcurrently } from '@dsh-housekeeping/core/base'
import type { Catalog, Host } from '@dsh-housekeeping/core/host'
import type { Config } from '../config.ts'
import { folderName, foldersIn, reachFolder } from '../folders.ts'
import { workspaceAt } from '../move/destination.ts'
import { isBlank } from '../move/inspect.ts'
import type { Suggestion, SuggestResult } from '../protocol.ts'
import { readRecord } from './record.ts'
import { strandedIn } from './stranded.ts'
import { touchedFiles } from './touched-files.ts'

const MAX_CANDIDATES = 2000
const SUGGESTIONS_SHOWN = 5

async function nearestFolder(path: string): Promise<string> {
  const parent = dirname(path)
  return parent === path || (await reachFolder(parent)) ? parent : nearestFolder(parent)
}

/** Nearest first: beside the lost folder, workspaces, the search folders, then one level up, down and across. */
export async function candidatesFor(host: Host, from: string, { searchFolders }: Config): Promise<string[]> {
  const inEach = async (parents: readonly string[]) =>
    (await mapConcurrently(parents.slice(0, MAX_CANDIDATES), foldersIn)).flat()
  const parent = isAbsolute(from) ? [await nearestFolder(from)] : []
  const siblings = await inEach(parent)
  const uncles = await inEach(parent.map((path) => dirname(path)))
  const nearby = [
    ...siblings,
    ...host.registry.workspaces().map(({ path }) => path),
    ...(await inEach(searchFolders)),
    ...uncles,
  ]
  return [...new Set([...nearby, ...(await inEach([...siblings, ...uncles]))])].slice(0, MAX_CANDIDATES)
}

async function countHeld(folder: string, files: readonly string[]): Promise<number> {
  if (files.length === 0) return 0
  const names = new Set(await readdir(folder).catch(() => []))
  const possible = files.filter((file) => names.has(file.split('/')[0]!))
  const held = await Promise.all(possible.map((file) => exists(join(folder, file)).catch(() => false)))
  return held.filter(Boolean).length
}

/** Blank conversations move too, but the sidebar hides them. */
async function countShown(host: Host, catalog: Catalog, ids: readonly string[]): Promise<number> {
  async function isShown(id: string) {
    const header = catalog.listedHeader(id)!
    return host.titles.cached(header)?.blank === false || !(await isBlank(host, catalog.conversation(id)[0]))
  }
  return (await mapConcurrently(ids, (id) => isShown(id).catch(() => true))).filter(Boolean).length
}

export async function suggest(host: Host, from: string, config: Config, signal: AbortSignal): Promise<SuggestResult> {
  const catalog = await host.store.catalog()
  const { ids } = await strandedIn(host, catalog, from)
  const files = await touchedFiles(host, catalog, ids, signal)
  // An unfinished Reconnect, or a link that was left in the folder's place, says where it went.
  const begun = await readRecord(host.home, from)
  const known = begun?.to ?? (await reachFolder(from))

  const scored = new Map<string, Suggestion & { score: number }>()
  await mapConcurrently(
    [...(known ? [known] : []), ...(await candidatesFor(host, from, config))],
    async (candidate) => {
      signal.throwIfAborted()
      const matches = await countHeld(candidate, files)
      const score = candidate === known ? Infinity : matches + (folderName(candidate) === folderName(from) ? 0.5 : 0)
      const path = score > 0 ? await reachFolder(candidate) : undefined
      if (path && path !== from && score > (scored.get(path)?.score ?? 0)) scored.set(path, { path, matches, score })
    },
  )
  const ownerOf = (path: string) => (path === begun?.to && !begun.merges ? undefined : workspaceAt(host, path))
  const isTaken = ({ path }: Suggestion) => Number(ownerOf(path) !== undefined)
  const ranked = [...scored.values()].sort(
    (left, right) => right.score - left.score || isTaken(left) - isTaken(right) || left.path.localeCompare(right.path),
  )
  const [best, second] = ranked
  // Every project has a README, so one file proves nothing.
  const standsOut = best && best.score > (second?.score ?? 0) && best.score >= Math.max(1.5, files.length / 2)
  return {
    conversations: await countShown(host, catalog, ids),
    files: files.length,
    suggestions: ranked.slice(0, SUGGESTIONS_SHOWN).map(({ path, matches }, at): Suggestion => {
      const owner = ownerOf(path)
      // Merging two workspaces is never preselected.
      if (owner) return { path, matches, workspace: { id: owner.id, title: owner.title } }
      return { path, matches, ...(at === 0 && standsOut && { likely: true }) }
    }),
  }
}
