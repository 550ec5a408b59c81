// What DSH takes for granted in an event's data when it shows a conversation or takes its next prompt. Its loader
// checks none of this.
import { isCount, isRecord, SANDBOX_MODES, valueAt, type Row } from '../session-log/rows.ts'
import { isPacked } from '../session-log/sequence.ts'
import { because, type Reason } from '../wording/index.ts'
import { isMessage, isName, messageIn } from './row.ts'
import { tokensIn, tokensInBlock } from './tokens.ts'

export type Data = Record<string, unknown>
type Test = (data: Data, isOf01: boolean) => boolean

const TODO_STATES: unknown[] = ['pending', 'in_progress', 'completed']
export const TITLE_SOURCES: unknown[] = ['fallback', 'provider', 'user']

const isGiven = (value: unknown) => value !== undefined && value !== null
const always = () => true
const isPlaced = ({ turn, step }: Data) => isCount(turn) && isCount(step)

export function isSoundChunk(chunk: unknown): boolean {
  if (!isGiven(chunk)) return false
  const { type, block, usage } = chunk as Data
  if (type === 'usage') return isGiven(usage)
  return type !== 'block-end' || (isGiven(block) && !lacksText(block))
}

const lacksText = (block: unknown) =>
  ['text', 'reasoning'].includes(valueAt(block, 'type') as string) && Number.isNaN(tokensInBlock(block))

/** DSH fails on any row of these types that does not pass. */
const EVERY = new Map<string, Test>(
  Object.entries({
    'turn/start': ({ turn }) => isCount(turn),
    'turn/end': ({ reason }) => isGiven(reason) && (valueAt(reason, 'kind') !== 'error' || isGiven(failureIn(reason))),
    'step/start': isPlaced,
    'step/end': always,
    'assistant/chunk': (data) => isSoundChunk(data.chunk) && isPlaced(data),
    'assistant/message': (data) => data.usage !== null && isPlaced(data),
    'tool/call': ({ arguments: given }) => !isGiven(given) || typeof given === 'string',
    'request/header': ({ header }) => valueAt(header, 'system') !== null && valueAt(header, 'tools') !== null,
    'request/context': always,
    'session/title': always,
    'todo/write': always,
    'plan/mode': always,
    'permission/preset': always,
    'sandbox/mode': always,
    'approval/policy': always,
    'agent/inbox/spliced': always,
    'command/run': ({ name, args }) => name !== 'plan' || args === undefined || typeof args === 'string',
    'command/done': ({ commandId, kind }) => commandId !== undefined || kind !== 'success',
    'compaction/start': always,
    'compaction/end': always,
    'compaction/summary': ({ shadowedRange }) => isGiven(shadowedRange),
    'compaction/prune': ({ shadowedRange }) => isGiven(shadowedRange),
  } satisfies Record<string, Test>),
)

const failureIn = (reason: unknown) =>
  valueAt(reason, 'error') ?? valueAt(reason, 'failure') ?? valueAt(reason, 'message')

export const isSoundTodo = (todo: unknown, isOf01: boolean): boolean =>
  isRecord(todo) &&
  typeof todo.content === 'string' &&
  (isOf01 ? TODO_STATES.includes(todo.status) : isName(todo.status))

/** Of these types only the last row counts. DSH 0.2 may know more values than 0.1 does. */
export const LATEST = new Map<string, Test>(
  Object.entries({
    'session/title': ({ title }) => title === null || isName(title),
    'todo/write': ({ todos }, isOf01) =>
      todos === null || (Array.isArray(todos) && todos.every((todo) => isSoundTodo(todo, isOf01))),
    'plan/mode': ({ active }) => typeof active === 'boolean',
    'request/context': ({ contextWindow: size }) => size === undefined || (isCount(size) && size > 0),
    'sandbox/mode': ({ mode }, isOf01) => !isGiven(mode) || (isOf01 ? SANDBOX_MODES.includes(mode) : isName(mode)),
  } satisfies Record<string, Test>),
)

/** In an early shape the content lies directly in the data. */
export const contentOf = (row: Row): unknown => valueAt(messageIn(row) ?? row.data, 'content')

export function payloadFault(row: Row, isOf01: boolean): Reason | undefined {
  if (isPacked(row)) return isPlaced(row.data as Data) ? undefined : because('event-malformed', { type: row.type })
  if (isMessage(row) && Number.isNaN(tokensIn(contentOf(row)))) return because('message-content')
  const test = EVERY.get(row.type)
  if (!test || (row.data !== null && test(row.data as Data, isOf01))) return undefined
  return valueAt(row.data, 'usage') === null ? because('usage-invalid') : because('event-malformed', { type: row.type })
}
