// DSH 0.1 still loads a few event shapes of its own earlier builds, and upgrades them in memory as it does.
import * as z from '../../base/schema.ts'
import { isRecord, valueAt, type Row } from '../../session-log/rows.ts'

const turn = z.int().check(z.gte(1))
const present = z.unknown().check(z.refine((value) => value !== undefined))
const earlyFailure = { kind: z.literal('error'), step: z.int().check(z.gte(0)) }
const BARE_ENDINGS = ['completed', 'blocked', 'max-tokens', 'interrupted', 'aborted', 'disposed']

const turnEnd = z.strictObject({
  turn,
  reason: z.union([
    z.strictObject({ kind: z.enum(BARE_ENDINGS) }),
    z.object({ kind: z.literal('aborted'), reason: present }),
    z.object({ kind: z.literal('error'), error: present }),
    z.strictObject({ ...earlyFailure, message: z.string(), code: z.optional(z.string()) }),
    z.strictObject({
      ...earlyFailure,
      failure: z.strictObject({
        message: z.string(),
        code: z.string(),
        status: z.optional(z.number()),
        providerRetryAfterMs: z.optional(z.number()),
        requestId: z.optional(z.string()),
      }),
    }),
    z.object({ kind: z.string().check(z.refine((kind) => kind !== 'error' && !BARE_ENDINGS.includes(kind))) }),
  ]),
})
const triggeredStart = z.strictObject({ turn, trigger: z.object({ kind: z.string().check(z.minLength(1)) }) })
const steering = z.union([
  z.strictObject({ turn: z.int(), message: z.looseObject({}) }),
  z.strictObject({ turn: z.int(), content: present, source: present }),
])

/** Gives each event of one log as the host would hold it. Undefined for one that it refuses. */
export function earlyEventUpgrader(): (event: Row) => Row | undefined {
  const messageIds = new Map<unknown, unknown>()

  function upgrade(event: Row): Row | undefined {
    const { type, data } = event
    const fits = (shape: z.ZodMiniType) => shape.safeParse(data).success
    if (type === 'steering/message' && !fits(steering)) return undefined
    if (!isRecord(data)) return event
    const has = (...keys: string[]) => keys.every((key) => Object.hasOwn(data, key))
    const id = `early:${event.seq}`
    switch (type) {
      case 'turn/start':
        return !has('trigger') || fits(triggeredStart) ? event : undefined
      case 'turn/end':
        return fits(turnEnd) ? event : undefined
      case 'steering/message':
        return upgrade({ ...event, type: 'user/message', data: data.message ?? data })
      case 'user/message':
        if (has('id') || has('role') || has('message') || !has('content', 'source')) return event
        return { ...event, data: { ...data, id, role: 'user' } }
      case 'assistant/message': {
        if (has('message') || !has('content', 'provenance')) return event
        const { content, provenance, ...rest } = data
        const source = { ...(isRecord(provenance) && provenance), kind: 'model' }
        return { ...event, data: { ...rest, message: { id, role: 'assistant', content, source } } }
      }
      case 'tool/result': {
        if (has('message') || !has('callId', 'content', 'isError')) return event
        const { callId, content, isError, ...rest } = data
        const replaced = valueAt(event.surfaceOp, 'start')
        const message = {
          id: replaced === undefined ? id : messageIds.get(replaced),
          role: 'user',
          content: [{ type: 'tool-result', toolCallId: callId, content, isError }],
          source: { kind: 'tool', callId },
        }
        return { ...event, data: { ...rest, message } }
      }
      default:
        return event
    }
  }

  return (stored) => {
    const event = upgrade(stored)
    if (event?.type === 'tool/result') messageIds.set(event.seq, valueAt(event.data, 'message', 'id'))
    return event
  }
}
