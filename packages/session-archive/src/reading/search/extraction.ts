import { hash } from 'node:crypto'
import { statSync } from 'node:fs'
import { readLog, readRange, type LogFile } from '@dsh-housekeeping/core/session-log'
import type { Log } from '@dsh-housekeeping/transcript/model'
import type { PartRef } from './stored-text.ts'

/** A part ends at this many characters or bytes of log, which bounds what a new message has read again. */
export const PART_LENGTH = 200_000
export const PART_LOG_BYTES = 2 * 2 ** 20
const SEAL_BYTES = 256

/** A log to read the messages of, and what tells whether it has changed since. */
export interface Extraction extends Log {
  stamp: string | null
  /** Absent on a store without files. */
  file?: (LogFile & { inode: number }) | undefined
  /** Parts that are known already. The last says where to go on. */
  kept?: readonly PartRef[]
  signal?: AbortSignal | undefined
}

export const stampOf = (inode: number, bytes: number, mtimeMs: number): string => `${inode}:${bytes}:${mtimeMs}`

export function extractionOf(file: LogFile, signal?: AbortSignal): Extraction {
  const inode = statSync(file.path).ino
  const stamp = stampOf(inode, file.bytes, file.mtimeMs)
  return { header: file.header, read: () => readLog(file, { signal }), stamp, file: { ...file, inode }, signal }
}

/** Stands for the bytes of a log up to an offset. */
export async function sealOf(file: LogFile, offset: number): Promise<string> {
  let seal = ''
  for await (const chunk of readRange(file.path, Math.max(0, offset - SEAL_BYTES), offset)) seal += hash('sha1', chunk)
  return seal
}
