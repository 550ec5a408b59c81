// Follows packages/session/session-format-v3-to-v4/src/validation.ts and relationships.ts @eb0a43c7. Inherited
// delivery markers are exempt as in packages/session/session-persistence-jsonl/tests/fork-delivery.spec.ts @4379eafc.
import { z } from 'zod'
import { field } from '../json.ts'
import { hostError } from '../service.ts'
import type { Flavour, Header, SessionEvent, StoredLog } from '../types.ts'
import { DELIVERY_MARKER, knownEventTypes } from './event-types.ts'
import { CURRENT_VERSION } from './layout.ts'
import { walkTurns } from './turns.ts'

const count = z.int().nonnegative()
const seqRange = z
  .tuple([count, count])
  .transform(([first, last]) => Array.from({ length: last - first + 1 }, (_, offset) => first + offset))

export const eventRow = z.strictObject({
  type: z.string(),
  seq: count,
  time: z.int(),
  data: z.record(z.string(), z.unknown()),
  surfaceOp: z.unknown().optional(),
  sourceEventSeqs: z
    .array(z.union([count, seqRange]))
    .transform((seqs) => seqs.flat())
    .optional(),
  ignorable: z.literal(true).optional(),
})

const ON_SURFACE = /^((system|user|developer|assistant)\/message|tool\/result)$/

export function checkDense(events: readonly SessionEvent[], first = 0) {
  for (const [offset, { seq }] of events.entries()) {
    if (seq !== first + offset) throw new Error(`seq mismatch: expected ${first + offset}, got ${seq}`)
  }
}

export function inheritedCount(header: Header, events: readonly SessionEvent[]) {
  const marker = events.findLast((event) => event.type === 'session/end-seed' && event.data.inherited === true)
  if (header.isSeeded && !marker) throw new Error('seeded Session lacks an inherited end-seed marker')
  if (!header.isSeeded && marker) throw new Error('unseeded Session contains an inherited end-seed marker')
  return marker?.seq ?? 0
}

export function checkDeliveryMarkers({ header, events, inheritedEventCount }: StoredLog, version: number) {
  for (const { type, seq, data } of events) {
    if (type !== DELIVERY_MARKER || (data.sessionFormatVersion ?? 0) !== version) continue
    if (count.parse(data.throughSeq) >= seq) throw new Error('delivery throughSeq must precede its marker')
    if (seq >= inheritedEventCount && data.sessionId !== header.id) {
      throw new Error('current-generation delivery marker names the wrong Session')
    }
  }
}

function checkCatalog({ events, inheritedEventCount }: StoredLog) {
  const children = new Set<string>()
  for (const { type, data } of events.slice(inheritedEventCount)) {
    if (type !== 'subagent/catalog') continue
    const childId = z.string().parse(data.childId)
    if (children.has(childId)) throw new Error(`duplicate catalog child ${childId}`)
    children.add(childId)
  }
}

function checkSurface({ type, seq, data, surfaceOp, sourceEventSeqs }: SessionEvent) {
  if (ON_SURFACE.test(type) && surfaceOp === undefined) throw new Error(`${type} requires a surfaceOp`)
  if (sourceEventSeqs?.some((source) => source >= seq)) throw new Error(`${type} must name earlier events`)
  if (type === 'user/message' && typeof field(data.source, 'kind') !== 'string') {
    throw new Error('user/message requires a source')
  }
}

export function validateLog(header: Header, events: readonly SessionEvent[], flavour: Flavour): StoredLog {
  const known = knownEventTypes(flavour)
  const unknown = events.find((event) => !known.has(event.type) && !event.ignorable)
  if (unknown) {
    throw hostError('SessionFormatUnsupportedError', `unknown event type "${unknown.type}" at seq ${unknown.seq}`)
  }
  checkDense(events)
  const log = { header, events, inheritedEventCount: inheritedCount(header, events) }
  checkDeliveryMarkers(log, CURRENT_VERSION)
  checkCatalog(log)
  events.forEach(checkSurface)
  walkTurns(events)
  return log
}

/** Gives any failure of `read` one of the two names under which the store refuses a log. */
export function refusingCorruption<Result>(id: string, read: () => Result): Result {
  try {
    return read()
  } catch (cause) {
    if (field(cause, 'name') === 'SessionFormatUnsupportedError') throw cause
    throw hostError('SessionPersistenceCorruptionError', `session "${id}": stored log is corrupt: ${String(cause)}`, {
      cause,
    })
  }
}
