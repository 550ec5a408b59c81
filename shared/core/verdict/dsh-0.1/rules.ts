// What DSH 0.1 checks when it loads a log, applied row by row. Its own module judges types and messages. The rest it
// does only with every event in memory, so that is restated here, and a test holds it to the real DSH.
import { messageOf } from '../../base/refusal.ts'
import * as z from '../../base/schema.ts'
import { valueAt, type Row } from '../../session-log/rows.ts'
import { isPacked, withListedSources } from '../../session-log/sequence.ts'
import { because, type Reason } from '../../wording/index.ts'
import { KNOWN_EVENT_TYPES } from '../event-types.ts'
import { hasMessageForm } from '../row.ts'
import type { Rules, SessionModule } from '../session-module.ts'
import { earlyEventUpgrader } from './early-events.ts'
import { Surface } from './surface.ts'

export const ENVELOPE_KEYS = new Set(['type', 'seq', 'time', 'data', 'surfaceOp', 'sourceEventSeqs', 'ignorable'])
const RETIRED_TYPES = new Set(['request/header-delta', 'mode/set'])
const TURN_PARTS = new Set(['turn/start', 'step/start', 'tool/call'])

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

export const isCurrentRequest = (data: unknown) =>
  valueAt(data, 'reason') !== 'fallback' && requestHeader.safeParse(valueAt(data, 'header')).success

const isText = (value: unknown) => typeof value === 'string'

/** Three in four rows are such runs, so they are neither expanded nor put through a schema. */
export function isSoundRun(row: Row): boolean {
  const data = row.data as Record<string, unknown>
  const isCall = row.type === 'tool-call-chunks'
  const [items, gaps] = [(isCall ? data.args : data.texts) as unknown[], data.dt]
  let time = row.time0 as number
  return (
    Object.keys(row).length === 4 &&
    Object.keys(data).length === (isCall ? (isText(data.name) ? 7 : 6) : 5) &&
    (!isCall || isText(data.id)) &&
    typeof data.turn === 'number' &&
    typeof data.step === 'number' &&
    typeof data.index === 'number' &&
    items.every(isText) &&
    Array.isArray(gaps) &&
    gaps.length === items.length - 1 &&
    gaps.every((gap: number) => Number.isSafeInteger(gap) && Number.isSafeInteger((time += gap)))
  )
}

const isCallWithoutId = (block: unknown) =>
  valueAt(block, 'type') === 'tool-call' && !text.safeParse(valueAt(block, 'id')).success

/** Without a DSH, the log may be on its way to 0.2, so what a later DSH writes into this format passes. */
export function rulesOf01(dsh: SessionModule | undefined): Rules {
  const surface = new Surface()
  const upgrade = earlyEventUpgrader()
  /** The row that `alone` saw last, as DSH holds it. */
  let upgraded: Row | undefined
  let isInTurn = false
  /** If the log ends here, DSH has to make up a result for each open call, and cannot for one without an id. */
  let unanswerable: Row | undefined

  /** False for an event on which DSH fails as it looks for an unfinished turn. */
  function followTurn(event: Row): boolean {
    const { type, data } = event
    if (type === 'turn/start' || type === 'turn/end') isInTurn = type === 'turn/start' && valueAt(data, 'turn') !== null
    if (type === 'turn/start' || type === 'turn/end' || type === 'step/end') unanswerable = undefined
    if (type !== 'assistant/message') return data !== null || !TURN_PARTS.has(type)
    const blocks = valueAt(data, 'message', 'content') as unknown[]
    if (isInTurn && blocks.some(isCallWithoutId)) unanswerable = event
    return !blocks.includes(null)
  }

  function alone(row: Row): Reason | undefined {
    const { type } = row
    if (isPacked(row)) return isSoundRun(row) ? undefined : because('event-malformed', { type })
    for (const key in row) if (!ENVELOPE_KEYS.has(key)) return because('event-field', { field: key.slice(0, 100) })
    if (RETIRED_TYPES.has(type)) return because('event-retired', { type })
    const event = (upgraded = upgrade(row))
    if (!event || (type === 'request/header' && !isCurrentRequest(row.data)))
      return because('event-malformed', { type })
    try {
      dsh?.adoptSessionEvent!(event)
    } catch (error) {
      return because('dsh-refuses', { text: messageOf(error) })
    }
    return dsh || hasMessageForm(event, 0) ? undefined : because('event-malformed', { type })
  }

  function add(row: Row): Reason | undefined {
    if (isPacked(row)) return undefined
    const event = dsh ? upgraded! : withListedSources(upgraded!)
    return surface.add(event) ?? (followTurn(event) ? undefined : because('event-malformed', { type: row.type }))
  }

  return {
    knows: (type) => type === 'steering/message' || (dsh?.KNOWN_SESSION_EVENT_TYPES ?? KNOWN_EVENT_TYPES).has(type),
    alone,
    add,
    finish: () => unanswerable && { reason: because('call-no-id'), row: unanswerable },
  }
}
