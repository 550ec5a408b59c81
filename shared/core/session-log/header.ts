import { closeSync, openSync, readSync } from 'node:fs'
import { zstdDecompressSync } from 'node:zlib'
import { NEWLINE } from './batches.ts'
import { LogDamage } from './damage.ts'
import { FrameWalker } from './frames.ts'
import type { Encoding } from './layout.ts'

/** The first line of a log, without its `type`. Fields that we do not know travel along. */
export interface Header {
  version: number
  id: string
  createdAt: number
  cwd?: string
  parentSession?: string
  origin?: string
  [field: string]: unknown
}

const MAX_HEADER_BYTES = 2 ** 20

const isOptionalText = (value: unknown) => value === undefined || typeof value === 'string'

export function isHeader(value: unknown): value is Header {
  const fields = (value ?? {}) as Record<string, unknown>
  return (
    Number.isSafeInteger(fields.version) &&
    typeof fields.id === 'string' &&
    fields.id !== '' &&
    Number.isSafeInteger(fields.createdAt) &&
    [fields.cwd, fields.parentSession, fields.origin].every(isOptionalText)
  )
}

export function parseHeader(line: string): Header {
  let row: Record<string, unknown> | null
  try {
    row = JSON.parse(line) as typeof row
  } catch (error) {
    throw new LogDamage('the first line is not JSON', undefined, error)
  }
  const { type, ...header } = row ?? {}
  if (type !== 'session' || !isHeader(header)) throw new LogDamage('the first line is not a session header')
  return header
}

export const headerLine = (header: Header): Buffer => Buffer.from(`${JSON.stringify({ type: 'session', ...header })}\n`)

/**
 * Reads a log's header and where its body starts. Undefined when the file ends first, which the host takes for no log.
 * Synchronous, because a listing reads thousands and the thread pool would make each ten times dearer.
 */
export function readHeader(path: string, encoding: Encoding): { header: Header; bodyStart: number } | undefined {
  const descriptor = openSync(path, 'r')
  try {
    for (let size = 1024; size <= MAX_HEADER_BYTES; size *= 32) {
      const buffer = Buffer.allocUnsafe(size)
      const bytes = buffer.subarray(0, readSync(descriptor, buffer, 0, size, 0))
      const bodyStart = encoding === 'zstd' ? new FrameWalker().advance(bytes, 0) : bytes.indexOf(NEWLINE) + 1
      if (bodyStart > 0) {
        const stored = bytes.subarray(0, bodyStart)
        return { header: parseHeader((encoding === 'zstd' ? decodeHeaderFrame(stored) : stored).toString()), bodyStart }
      }
      if (bytes.length < size) return undefined
    }
    throw new LogDamage('the header is too long', 0)
  } finally {
    closeSync(descriptor)
  }
}

function decodeHeaderFrame(frame: Buffer): Buffer {
  let text: Buffer
  try {
    text = zstdDecompressSync(frame, { chunkSize: 1024, maxOutputLength: MAX_HEADER_BYTES })
  } catch (error) {
    throw new LogDamage('the header frame does not decode', 0, error)
  }
  if (text.indexOf(NEWLINE) !== text.length - 1) throw new LogDamage('the first frame is not exactly one line', 0)
  return text
}
