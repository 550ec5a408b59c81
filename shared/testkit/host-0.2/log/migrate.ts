// The effects of migration that a plugin can trip over: seqs change, the seed becomes a marker, and stored children
// join the catalog. Message payloads are left as they were. Follows `prepareStoredMigration` in
// packages/session/session-persistence-jsonl/src/index.ts @d3e8828a.
import { z } from 'zod'
import type { Header, SessionEvent } from '../types.ts'
import { checkDeliveryMarkers, checkDense, eventRow, inheritedCount } from './validate.ts'

const packedRow = z.object({
  type: z.enum(['text-chunks', 'reasoning-chunks', 'tool-call-chunks']),
  seq0: z.int(),
  time0: z.int(),
  data: z.object({ texts: z.array(z.string()).optional(), args: z.array(z.string()).optional() }),
})

function unpack(row: unknown): SessionEvent[] {
  const packed = packedRow.safeParse(row).data
  if (!packed) return [eventRow.parse(row)]
  const pieces = packed.data.texts ?? packed.data.args ?? []
  return pieces.map((_, offset) => ({
    type: 'assistant/chunk',
    seq: packed.seq0 + offset,
    time: packed.time0,
    data: {},
  }))
}

function markSeed(events: SessionEvent[], seedLength: number, time: number) {
  if (seedLength > events.length) throw new Error('seedLength exceeds the log')
  const existing = events[seedLength]
  if (existing?.type === 'session/end-seed') existing.data = { inherited: true }
  else events.splice(seedLength, 0, { type: 'session/end-seed', seq: -1, time, data: { inherited: true } })
}

function renumber(events: SessionEvent[]): SessionEvent[] {
  const moved = new Map(events.map((event, index) => [event.seq, index]))
  const follow = (seqs: number[]) => seqs.flatMap((seq) => moved.get(seq) ?? [])
  return events.map(({ sourceEventSeqs = [], ...event }, seq) => ({
    ...event,
    seq,
    type: event.type.replace('tool/code-dispatch', 'tool/ptc-dispatch'),
    data: Array.isArray(event.data.messageSeqs)
      ? { ...event.data, messageSeqs: follow(event.data.messageSeqs) }
      : event.data,
    ...(follow(sourceEventSeqs).length > 0 && { sourceEventSeqs: follow(sourceEventSeqs) }),
  }))
}

export function migrate(
  source: { header: Header; seedLength?: number; version: number },
  rows: unknown[],
  children: Header[],
): SessionEvent[] {
  const { header, seedLength, version } = source
  const events = version < 2 ? rows.flatMap(unpack) : rows.map((row) => eventRow.parse(row))
  checkDense(events)
  checkDeliveryMarkers({ header, events, inheritedEventCount: seedLength ?? inheritedCount(header, events) }, version)
  const time = events.at(-1)?.time ?? header.createdAt
  if (seedLength !== undefined) markSeed(events, seedLength, time)
  for (const child of children) {
    if (events.some(({ type, data }) => type === 'subagent/catalog' && data.childId === child.id)) continue
    const data = { version: 1, childId: child.id, childCreatedAt: child.createdAt, mode: 'unknown' }
    events.push({ type: 'subagent/catalog', seq: -1, time, data })
  }
  return renumber(events.filter((event) => version >= 2 || event.type !== 'assistant/chunk'))
}
