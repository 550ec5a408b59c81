import { closeSync, openSync, readSync } from 'node:fs'
import { NEWLINE } from './batches.ts'
import { LogDamage } from './damage.ts'
import { FrameWalker } from './frames.ts'
import type { Encoding } from './layout.ts'
import { borrowDecoder, returnDecoder } from './spare-decoder.ts'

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

/** Part of its parent's conversation. A side conversation of DSH 0.2 may name a parent too, but travels alone. */
export const isSubagent = (header: Pick<Header, 'origin'> | undefined): boolean => header?.origin === 'subagent'

/** Neither a subagent nor a side conversation: DSH gives it a row in the sidebar and a place in a workspace. */
export const isTopLevel = (header: Pick<Header, 'origin'> | undefined): boolean => header?.origin === undefined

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

function parseHeader(line: string): Header {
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
  const decoder = borrowDecoder()
  let room = Buffer.allocUnsafe(1024)
  let length = 0
  try {
    decoder.feed(frame, 0, frame.length, true)
    while ((length += decoder.drain(room, length)) === room.length) {
      if (length >= MAX_HEADER_BYTES) throw new RangeError('it is too long')
      room = Buffer.concat([room], length * 32)
    }
  } catch (error) {
    decoder.close()
    throw new LogDamage('the header frame does not decode', 0, error)
  }
  returnDecoder(decoder)
  const text = room.subarray(0, length)
  if (text.indexOf(NEWLINE) !== text.length - 1) throw new LogDamage('the first frame is not exactly one line', 0)
  return text
}
