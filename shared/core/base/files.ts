// Looking at names is synchronous, since a trip through the thread pool costs ten times the call. Whatever changes
// them, or moves many bytes, can wait for the disk, and stays off the host's thread.
import { closeSync, fsync, lstatSync, openSync, readdirSync, readFileSync, statSync, type Dirent } from 'node:fs'
import { cp, lstat, mkdir, open, readdir, rename, rm } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { promisify } from 'node:util'
import { mapConcurrently, pace } from './pacing.ts'
import { codeOf } from './refusal.ts'

const PASSING_CODES = new Set<unknown>(['EPERM', 'EBUSY', 'EACCES'])
const RETRY_DELAYS_MS = [10, 50, 200, 500]

/** On Windows a virus scanner or the indexer holds fresh files for a moment. */
export async function retryBriefly<Result>(action: () => Promise<Result>): Promise<Result> {
  for (const delay of RETRY_DELAYS_MS) {
    try {
      return await action()
    } catch (error) {
      if (!PASSING_CODES.has(codeOf(error))) throw error
      await setTimeout(delay)
    }
  }
  return action()
}

export const isMissing = (error: unknown): boolean => codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR'

/** Undefined when the path is absent. Any other fault stays a fault. */
export async function unlessMissing<Result>(pending: Promise<Result>): Promise<Result | undefined> {
  try {
    return await pending
  } catch (error) {
    if (isMissing(error)) return undefined
    throw error
  }
}

async function look<Result>(call: () => Result): Promise<Result | undefined> {
  await pace()
  try {
    return call()
  } catch (error) {
    if (isMissing(error)) return undefined
    throw error
  }
}

/** Making the error for an absent path costs more than the call. */
const QUIETLY = { throwIfNoEntry: false }

export const exists = async (path: string): Promise<boolean> =>
  (await look(() => lstatSync(path, QUIETLY))) !== undefined

const isDirectory = async (path: string): Promise<boolean> =>
  (await look(() => statSync(path, QUIETLY)))?.isDirectory() ?? false

export const namesIn = async (directory: string): Promise<string[]> =>
  (await look(() => statSync(directory, QUIETLY) && readdirSync(directory))) ?? []

export const entriesIn = async (directory: string): Promise<Dirent[]> =>
  (await look(() => readdirSync(directory, { withFileTypes: true }))) ?? []

/** Up to this size, reading a file costs less than the trips through the thread pool would. */
export const SMALL_FILE_BYTES = 128 * 2 ** 10

/** Undefined for anything but a small regular file. Does not follow a link. */
export const readIfSmall = (path: string): Promise<Buffer | undefined> =>
  look(() => {
    const stats = lstatSync(path, QUIETLY)
    return stats?.isFile() && stats.size <= SMALL_FILE_BYTES ? readFileSync(path) : undefined
  })

export const move = (from: string, to: string): Promise<void> => retryBriefly(() => rename(from, to))

export const remove = (path: string): Promise<void> =>
  retryBriefly(async () => {
    if (await exists(path)) await rm(path, { recursive: true, force: true })
  })

export async function syncDirectory(directory: string): Promise<void> {
  // Windows cannot sync a directory; NTFS journals its entries.
  if (process.platform === 'win32') return
  const descriptor = await retryBriefly(async () => openSync(directory, 'r'))
  try {
    await retryBriefly(() => promisify(fsync)(descriptor))
  } finally {
    closeSync(descriptor)
  }
}

/** Makes the creation, renaming or removal of these paths durable. */
export async function syncParents(paths: readonly string[]): Promise<void> {
  await mapConcurrently([...new Set(paths.map((path) => dirname(path)))], (parent) =>
    unlessMissing(syncDirectory(parent)),
  )
}

/** Creates a private directory, and syncs each level that is new. */
export async function makeDirectory(directory: string): Promise<void> {
  if (await retryBriefly(() => isDirectory(directory))) return
  const first = await retryBriefly(() => mkdir(directory, { recursive: true, mode: 0o700 }))
  if (first === undefined) return
  const created = [directory]
  for (let path = directory; path.length > first.length;) created.push((path = dirname(path)))
  await syncParents(created)
}

async function syncFile(path: string): Promise<void> {
  // Windows syncs only a file that is open for writing.
  const handle = await retryBriefly(() => open(path, process.platform === 'win32' ? 'r+' : 'r'))
  await retryBriefly(() => handle.sync()).finally(() => handle.close())
}

/** Copies a file or a directory, and syncs all of the copy. Its parent is not synced. */
export async function copyDurably(from: string, to: string): Promise<void> {
  await retryBriefly(() => cp(from, to, { recursive: true, preserveTimestamps: true, verbatimSymlinks: true }))
  const copy = await lstat(to)
  if (copy.isFile()) await syncFile(to)
  if (!copy.isDirectory()) return
  for (const item of await readdir(to, { recursive: true, withFileTypes: true })) {
    const path = join(item.parentPath, item.name)
    if (item.isDirectory()) await syncDirectory(path)
    if (item.isFile()) await syncFile(path)
  }
  await syncDirectory(to)
}

type Content = string | Uint8Array | AsyncIterable<string | Uint8Array>

/** Writes, or with `'a'` appends to, a private file and syncs it. Its directory is not synced. */
export async function writeSynced(path: string, content: Content, flag: 'w' | 'a' = 'w'): Promise<void> {
  const handle = await retryBriefly(() => open(path, flag, 0o600))
  try {
    const pieces = typeof content === 'string' || content instanceof Uint8Array ? [content] : content
    for await (const piece of pieces) await handle.writeFile(piece)
    await retryBriefly(() => handle.sync())
  } finally {
    await handle.close()
  }
}

/** Readers see the old content or the new, also after a power cut. */
export async function writeAtomically(path: string, content: Content): Promise<void> {
  const temporary = `${path}.tmp`
  try {
    await writeSynced(temporary, content)
    await move(temporary, path)
  } catch (error) {
    await remove(temporary)
    throw error
  }
  await syncParents([path])
}
