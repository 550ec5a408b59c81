import { codeOf, messageOf, reasonOf } from '@dsh-housekeeping/core/base'
import {
  locate,
  observe,
  relativePath,
  type FileInfo,
  type FileSystem,
  type Target,
} from '@dsh-housekeeping/core/sandbox'
import type { Reason } from '@dsh-housekeeping/core/wording'
import { isAbsolute, join } from 'node:path'
import type { Root, RootResult, Status } from '../protocol.ts'
import type { Call } from '../runtime.ts'
import { because } from '../wording/index.ts'

/** The most that is held in memory, and so the most that can be edited. */
export const MAX_FILE_BYTES = 32 * 2 ** 20

/** One path in one root. `info` is taken before any read, so a write on its version loses no change made since. */
export interface Copy {
  root: Root
  path: string
  rootTarget: Target
  target: Target
  info: FileInfo | undefined
}

export type Found = Copy & { info: FileInfo }

type Place = Pick<Copy, 'root' | 'path'>

export const resultOf = ({ root, path }: Place, rest: Omit<RootResult, 'root' | 'path'>): RootResult => ({
  root: root.id,
  path,
  ...rest,
})

export const isResult = (value: object): value is RootResult => 'status' in value

const CAUSES: Record<string, Reason> = {
  FS_NOT_TEXT: because('not-text'),
  FS_TOO_LARGE: because('too-large', { mebibytes: MAX_FILE_BYTES / 2 ** 20 }),
  FS_NOT_REGULAR_FILE: because('not-regular'),
  FS_PERMISSION_DENIED: because('closed-to-dsh'),
}

export const causeOf = (error: unknown): Reason =>
  CAUSES[String(codeOf(error))] ??
  (error instanceof Error && 'syscall' in error ? reasonOf(error) : because('host-said', { text: messageOf(error) }))

/** A failed read is one root's outcome, but a cancelled call ends for all. */
export function unreadable({ exec }: Call, place: Place, error: unknown): RootResult {
  exec.signal.throwIfAborted()
  return resultOf(place, { status: 'unreadable', detail: causeOf(error) })
}

/** Undefined when the root is not a folder at present. */
export async function resolveRoot(fs: FileSystem, { path }: Root): Promise<Target | undefined> {
  try {
    const target = await fs.resolve(path)
    return (await fs.stat(target))?.type === 'directory' ? target : undefined
  } catch (error) {
    if (codeOf(error) === 'FS_NOT_FOUND') return undefined
    throw error
  }
}

/** A path in a root, whether or not anything is there; or the outcome for a root where it cannot be used. */
export async function placeCopy(
  call: Call,
  root: Root,
  path: string,
  withoutRoot: Status = 'missing',
): Promise<Copy | RootResult> {
  const { fs } = call
  const relative = relativePath(path)
  const place = { root, path: isAbsolute(root.path) ? join(root.path, relative) : `${root.path}\\${relative}` }
  try {
    const rootTarget = await resolveRoot(fs, root)
    if (!rootTarget) return resultOf(place, { status: withoutRoot, detail: because('no-folder', { path: root.path }) })
    const location = await locate(fs, rootTarget, relative)
    if ('invalid' in location) return resultOf(place, { status: 'invalid', detail: because(location.invalid) })
    return { ...place, rootTarget, ...location }
  } catch (error) {
    return unreadable(call, place, error)
  }
}

function requireFound(copy: Copy | RootResult): Found | RootResult {
  if (isResult(copy)) return copy
  return copy.info ? { ...copy, info: copy.info } : resultOf(copy, { status: 'missing' })
}

/** As `placeCopy`, but nothing there is `missing`. */
export const findCopy = async (...args: Parameters<typeof placeCopy>): Promise<Found | RootResult> =>
  requireFound(await placeCopy(...args))

/** As `findCopy`, for a tool that shows the file: the model then knows that it is missing, and may create it. */
export async function lookAtCopy(call: Call, root: Root, path: string): Promise<Found | RootResult> {
  const copy = await placeCopy(call, root, path)
  if (!isResult(copy) && !copy.info) observe(call, copy.target, undefined)
  return requireFound(copy)
}

export async function readBytes({ fs, exec }: Call, { target }: Pick<Copy, 'target'>): Promise<Buffer> {
  const bytes = await fs.readBytes(target, exec.signal, MAX_FILE_BYTES)
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength)
}
