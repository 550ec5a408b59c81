// What DSH 0.1 checks when it loads a log, applied row by row. The host's own functions do what they can; its
// `Session.create` needs the whole log in memory, so its envelope, seq and surface rules are restated here.
import * as z from '../base/schema.ts'
import { valueAt, type Row } from '../session-log/rows.ts'
import { isPacked } from '../session-log/sequence.ts'
import { Surface } from '../session-log/surface.ts'
import { earlyEventUpgrader } from './early-events.ts'
import { assertEnvelope, seqCounter, UnknownEventType, type LogCheck } from './log-check.ts'

/** The exports of `@deepseek-ai/dsh-session` that we call. */
export interface SessionModule01 {
  KNOWN_SESSION_EVENT_TYPES: ReadonlySet<string>
  decodeStorageRecord(row: Row): Row[]
  adoptSessionEvent(event: Row): Row
  interruptedTurnClosers(events: readonly Row[]): Row[]
}

const ENVELOPE_KEYS = new Set(['type', 'seq', 'time', 'data', 'surfaceOp', 'sourceEventSeqs', 'ignorable'])
const RETIRED_TYPES = new Set(['request/header-delta', 'mode/set'])
const TURN_PARTS = new Set(['turn/start', 'step/start', 'assistant/message', 'tool/call', 'tool/result'])

const text = z.string().check(z.minLength(1))
const byDefault = z.optional(z.literal(true))
const requestHeader = z
  .object({
    config: z.looseObject({ provider: text, model: text, reasoningEffort: z.optional(text) }),
    adapterDefaults: z.optional(z.strictObject({ reasoningEffort: byDefault, maxTokens: byDefault })),
  })
  .check(
    z.refine(({ config, adapterDefaults = {} }) =>
      Object.keys(adapterDefaults).every((key) => config[key] !== undefined),
    ),
  )

const isCurrentRequest = (data: unknown) =>
  valueAt(data, 'reason') !== 'fallback' && requestHeader.safeParse(valueAt(data, 'header')).success

export function checkAs01(host: SessionModule01): LogCheck {
  const surface = new Surface()
  const upgrade = earlyEventUpgrader()
  const advance = seqCounter()
  /** What the host would have to close if the log ended here: the start of the turn, and its unfinished step. */
  let openTurn: Row[] = []

  function followTurn(event: Row): void {
    if (event.type === 'turn/end') openTurn = []
    if (event.type === 'step/end') openTurn = openTurn.slice(0, 1)
    if (!TURN_PARTS.has(event.type)) return
    // The host reads these events for every turn, and fails on one that it cannot read.
    host.interruptedTurnClosers([event])
    if (event.type === 'turn/start') openTurn = valueAt(event.data, 'turn') === null ? [] : [event]
    else if (openTurn.length > 0) openTurn.push(event)
  }

  return {
    addPacked: advance,
    add(row) {
      if (isPacked(row)) {
        const events = host.decodeStorageRecord(row)
        return advance({ first: events[0]!.seq, count: events.length })
      }
      assertEnvelope(row)
      advance({ first: row.seq, count: 1 })
      for (const key in row) if (!ENVELOPE_KEYS.has(key)) throw new Error(`the event has an unknown field "${key}"`)
      const event = upgrade(row)
      const { type } = event
      if (RETIRED_TYPES.has(type)) throw new Error(`DSH no longer reads ${type} events`)
      if (!host.KNOWN_SESSION_EVENT_TYPES.has(type) && event.ignorable !== true) throw new UnknownEventType(type)
      if (type === 'request/header' && !isCurrentRequest(event.data)) throw new Error(`${type} is malformed`)
      surface.add(host.adoptSessionEvent(event))
      followTurn(event)
    },
    finish() {
      for (const closer of host.interruptedTurnClosers(openTurn)) host.adoptSessionEvent(closer)
    },
  }
}
