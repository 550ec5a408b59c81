import { closeSync, openSync, readSync } from 'node:fs'
import { because } from '../wording/index.ts'
import { NEWLINE } from './batches.ts'
import { LogDamage } from './damage.ts'
import { FrameWalker } from './frames.ts'
import type { Encoding } from './layout.ts'
import { parseLine } from './rows.ts'
import { borrowDecoder, returnDecoder } from './spares.ts'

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

/** Started by its parent's model. A fork and a side conversation name a parent too. */
export const isSubagent = (header: Pick<Header, 'origin'> | undefined): boolean => header?.origin === 'subagent'

/** Neither a subagent nor a side conversation: DSH gives it a row in the sidebar and a place in a workspace. */
export const isTopLevel = (header: Pick<Header, 'origin'> | undefined): boolean => header?.origin === undefined

export const MAX_HEADER_BYTES = 2 ** 20

type FieldTests = Record<string, (value: unknown) => boolean>

export const isOptionalText = (value: unknown): boolean => value === undefined || typeof value === 'string'

/** What makes a `Header`. Whether DSH accepts it is the verdict's to say. */
export const HEADER_FIELDS: FieldTests = {
  version: Number.isSafeInteger,
  id: (value) => typeof value === 'string' && value !== '',
  createdAt: Number.isSafeInteger,
  cwd: isOptionalText,
  parentSession: isOptionalText,
  origin: isOptionalText,
}

export const invalidField = (fields: Record<string, unknown>, tests: FieldTests): string | undefined =>
  Object.keys(tests).find((name) => !tests[name]!(fields[name]))

function parseHeader(line: string): Header {
  const { type, ...header } = parseLine(line) ?? {}
  if (type !== 'session') throw new LogDamage(because('header-missing'))
  const field = invalidField(header, HEADER_FIELDS)
  if (field !== undefined) throw new LogDamage(because('header-invalid', { field }))
  return header as Header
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
    throw new LogDamage(because('header-too-long'), 0)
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
    throw new LogDamage(because('header-garbled'), 0, error)
  }
  returnDecoder(decoder)
  const text = room.subarray(0, length)
  if (text.indexOf(NEWLINE) !== text.length - 1) throw new LogDamage(because('header-framing'), 0)
  return text
}
