// What a log names outside itself. A key is an attachment's SHA-256, or the random part of a spilled file's name, and
// never a path: an imported log can name any.
import { closeSync, openSync, readSync, statSync } from 'node:fs'
import { codeOf, Refusal } from '../../base/refusal.ts'
import type { Batch } from '../../session-log/batches.ts'
import { LogDamage } from '../../session-log/damage.ts'
import { readLog } from '../../session-log/log-file.ts'
import { processWide } from '../sharing/process-wide.ts'

const ZSTD_MAGIC = 0xfd2fb528
const LONGEST_NAME = 80

const NAMES = [
  { mark: Buffer.from('sha256:'), pattern: /^sha256:([\da-f]{64})/ },
  { mark: Buffer.from('session-'), pattern: /^session-[\da-f]{12}[/\\]+([\da-f]{12})-/ },
  { mark: Buffer.from('dsh-subprocess-'), pattern: /^dsh-subprocess-\d+-\d+-([\da-f]{12})-/ },
]

export interface References {
  keys: readonly string[]
  /** False when some of the file could not be read, so that it may name more. */
  isWhole: boolean
}

export function* keysIn(text: Buffer): Generator<string> {
  for (const { mark, pattern } of NAMES) {
    for (let at = 0; (at = text.indexOf(mark, at)) >= 0; at += mark.length) {
      const key = pattern.exec(text.toString('latin1', at, at + LONGEST_NAME))?.[1]
      if (key) yield key
    }
  }
}

/** By its content, since a backup or a fragment may have any name. */
function isCompressed(path: string): boolean {
  const start = Buffer.alloc(4)
  const descriptor = openSync(path, 'r')
  try {
    readSync(descriptor, start)
  } finally {
    closeSync(descriptor)
  }
  return start.readUInt32LE() === ZSTD_MAGIC || (path.endsWith('.zstd') && start[0] !== '{'.charCodeAt(0))
}

/** Hands on every line of a file, with or without a header. Says whether that was all of it. */
export async function readLines(path: string, take: (batch: Batch) => void, signal?: AbortSignal): Promise<boolean> {
  try {
    const encoding = isCompressed(path) ? 'zstd' : 'plain'
    for await (const batch of readLog({ path, encoding, bodyStart: 0, bytes: statSync(path).size }, { signal }))
      take(batch)
    return true
  } catch (error) {
    signal?.throwIfAborted()
    if (error instanceof LogDamage || error instanceof Refusal || codeOf(error) !== undefined) return false
    throw error
  }
}

const scanned = () => processWide('log-references', () => new Map<string, References & { stamp: string }>())

function stampOf(path: string): string | undefined {
  try {
    const { ino, size, mtimeMs, ctimeMs } = statSync(path)
    return `${ino}:${size}:${mtimeMs}:${ctimeMs}`
  } catch {
    return undefined
  }
}

export async function readReferences(path: string, signal?: AbortSignal): Promise<References> {
  const keys = new Set<string>()
  function take({ text, tornLine }: Batch) {
    for (const part of tornLine ? [text, tornLine] : [text]) for (const key of keysIn(part)) keys.add(key)
  }
  const isWhole = await readLines(path, take, signal)
  return { keys: [...keys], isWhole }
}

/** The same, read again only when the file has changed or could not be read. */
export async function referencesIn(path: string, signal?: AbortSignal): Promise<References> {
  const stamp = stampOf(path)
  const known = scanned().get(path)
  if (known && known.stamp === stamp) return known
  const found = await readReferences(path, signal)
  if (stamp !== undefined && found.isWhole) scanned().set(path, { ...found, stamp })
  return found
}

export function forgetReferencesExcept(paths: ReadonlySet<string>): void {
  for (const path of scanned().keys()) if (!paths.has(path)) scanned().delete(path)
}
