// The folds that a plugin can get wrong. Follows packages/api/session-controller/src/list.ts @d3e8828a,
// packages/session/working-directory/src/index.ts @547dcea7 and packages/core/agent-loop/src/inbox.ts @3cbe0fbe.
import { isAbsolute } from 'node:path'
import { z } from 'zod'
import { field } from '../json.ts'
import type { Flavour, SessionEvent, StoredLog } from '../types.ts'

const directory = z.string().refine(isAbsolute).nullable()
const schema = z.object({
  title: z.string().nullable(),
  sessionListMetadata: z.object({ blank: z.boolean(), lastPromptAt: z.number().nullable() }),
  workingDirectory: directory,
  workspaceRoot: directory.optional(),
})

export type Values = z.infer<typeof schema>
export type Rows = Record<string, { ver: number; seq: number; val: unknown }>

const ROW_VERSION = 1

const FOLDS: Record<string, (state: unknown, event: SessionEvent) => unknown> = {
  title: (state, { type, data }) => (type === 'session/title' ? data.title : state),
  sessionListMetadata: (state, { type, data, time }) => ({
    blank: field(state, 'blank') && type !== 'turn/start',
    lastPromptAt:
      type === 'user/message' && field(data.source, 'kind') === 'user' ? time : field(state, 'lastPromptAt'),
  }),
  workingDirectory: (state, { type, data }) =>
    /^(working-directory|workspace-root)\/change$/.test(type) ? data.cwd : state,
  workspaceRoot: (state, { type, data }) => (type === 'workspace-root/change' ? data.cwd : state),
}

const splice = z.object({
  target: z.enum(['next-turn', 'next-step']),
  start: z.int().nonnegative(),
  removedCount: z.int().nonnegative().default(0),
  inserted: z.array(z.unknown()),
})

/** A splice past the end of a queue makes the session unopenable. */
function checkQueues(events: readonly SessionEvent[]) {
  const lengths = { 'next-turn': 0, 'next-step': 0 }
  for (const { type, seq, data } of events) {
    if (type !== 'agent/inbox/spliced') continue
    const change = splice.safeParse(data).data
    if (!change || change.start + change.removedCount > lengths[change.target]) {
      throw new Error(`invalid persisted inbox splice at session seq ${seq}`)
    }
    lengths[change.target] += change.inserted.length - change.removedCount
  }
}

/** A cached row is trusted: events up to its seq are skipped, whatever they say. */
export function project({ header, events }: StoredLog, flavour: Flavour, cached: Rows = {}) {
  const initial: Values = {
    title: null,
    sessionListMetadata: { blank: true, lastPromptAt: null },
    workingDirectory: header.cwd ?? null,
    ...(flavour === '0.2.3' && { workspaceRoot: header.cwd ?? null }),
  }
  checkQueues(events)
  const asOfSeq = events.length - 1
  const rows: Rows = {}
  for (const [key, fold] of Object.entries(FOLDS)) {
    if (!(key in initial)) continue
    const row = cached[key]
    const from = row?.ver === ROW_VERSION && row.seq <= asOfSeq ? row : { seq: -1, val: field(initial, key) }
    rows[key] = { ver: ROW_VERSION, seq: asOfSeq, val: events.slice(from.seq + 1).reduce(fold, from.val) }
  }
  const values = schema.safeParse(valuesOf(rows))
  if (!values.success) throw new Error(`failed to project session "${header.id}": ${z.prettifyError(values.error)}`)
  return { rows, snapshot: { asOfSeq, values: values.data } }
}

export function valuesOf(rows: Rows, keys: readonly string[] = Object.keys(FOLDS)): Partial<Values> {
  const served = Object.entries(rows).filter(([key, row]) => keys.includes(key) && row.ver === ROW_VERSION)
  return Object.fromEntries(served.map(([key, row]) => [key, row.val]))
}
