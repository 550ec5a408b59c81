// What every DSH demands of a single row.
import type { Header } from '../session-log/header.ts'
import { isRecord, valueAt, type Row } from '../session-log/rows.ts'
import { isPacked, seqRangeOf } from '../session-log/sequence.ts'
import { because, type Reason } from '../wording/index.ts'

export const isMessage = ({ type }: Row): boolean =>
  type === 'user/message' || type === 'assistant/message' || type === 'tool/result'

export const messageIn = (row: Row): unknown => (row.type === 'user/message' ? row.data : valueAt(row.data, 'message'))

/** Shapes from before messages had ids, which DSH converts as it loads them. */
export const isEarlyShape = (row: Row, { version }: Header): boolean =>
  version === 0 &&
  isRecord(row.data) &&
  'content' in row.data &&
  (row.type === 'user/message' ? !('id' in row.data || 'role' in row.data) : !('message' in row.data))

/** Why a row can be in no history at all. */
export function rowFault(row: Row, header: Header): Reason | undefined {
  const seq = seqRangeOf(row)?.first
  if (seq === undefined) return because('event-no-seq')
  if (!Number.isSafeInteger(isPacked(row) ? row.time0 : row.time)) return because('event-no-time')
  if (row.data === undefined) return because('event-no-data')
  const isLater = (source: unknown): boolean =>
    Array.isArray(source) ? source.some(isLater) : typeof source === 'number' && source >= seq
  if (Array.isArray(row.sourceEventSeqs) && isLater(row.sourceEventSeqs)) return because('sources-later')
  if (!isMessage(row) || isEarlyShape(row, header)) return undefined
  return typeof valueAt(messageIn(row), 'source', 'kind') === 'string' ? undefined : because('message-no-source')
}

export function messageFault(row: Row, header: Header): Reason | undefined {
  if (!isMessage(row) || isEarlyShape(row, header)) return undefined
  const { id, content, source } = Object(messageIn(row)) as Record<string, unknown>
  if (typeof id !== 'string' || id === '') return because('message-no-id')
  const result = header.version < 4 && row.type === 'tool/result' && Array.isArray(content) && (content[0] as unknown)
  if (!Array.isArray(content) || typeof valueAt(result, 'content') === 'string') return because('message-content')
  return row.type === 'tool/result' && valueAt(source, 'callId') === '' ? because('call-no-id') : undefined
}

export const isName = (value: unknown): value is string => typeof value === 'string' && value !== ''

export const roleOf = (type: string, version: number): string =>
  type === 'assistant/message' ? 'assistant' : type === 'tool/result' && version >= 4 ? 'tool' : 'user'

/** What DSH's own module asks of a message's role and source, for where that module is not asked. */
export function hasMessageForm(row: Row, version: number): boolean {
  if (!isMessage(row)) return true
  const message = messageIn(row)
  const { id, role, source, content } = Object(message) as Record<string, unknown>
  const { kind, provider, model, callId } = Object(source) as Record<string, unknown>
  if (!isName(id) || role !== roleOf(row.type, version) || !isName(kind) || !Array.isArray(content)) return false
  if (row.type === 'user/message') return true
  if (row.type === 'assistant/message') return kind === 'model' && isName(provider) && isName(model)
  if (kind !== 'tool' || !isName(callId)) return false
  if (version >= 4) return valueAt(message, 'toolCallId') === callId
  const block = Object(content[0]) as Record<string, unknown>
  return (
    content.length === 1 && block.type === 'tool-result' && block.toolCallId === callId && Array.isArray(block.content)
  )
}
