// The corrections that add nothing to what a row says.
import { isRecord, valueAt, type Header, type Row } from '@dsh-housekeeping/core/session-log'
import { isEarlyShape, isMessage, messageIn } from '@dsh-housekeeping/core/verdict'

/** Corrections that change what a conversation means, and so are made only when asked for. */
export interface Requests {
  markIgnorable?: readonly string[] | undefined
  mendText?: boolean | undefined
}

const DELIVERY_MARKER = 'session-log-deepseek/delivery-accepted'
/** `JSON.stringify` escapes a surrogate only when it stands alone. */
const ESCAPED_SURROGATE = /\\ud[89a-f]/i

/** From format 2 on, this row follows what a fork inherited. */
export const endsInherited = (row: Row): boolean =>
  row.type === 'session/end-seed' && valueAt(row.data, 'inherited') === true

/** Rows that DSH writes by itself when it opens a conversation or closes an interrupted turn. */
export function isBookkeeping(row: Row): boolean {
  if (row.type === 'tool/result') return String(valueAt(row.data, 'message', 'id')).startsWith('interrupted-')
  if (row.type === 'turn/end') return valueAt(row.data, 'reason', 'kind') === 'interrupted'
  return row.type === 'step/end' || (row.type === 'session/end-seed' && !endsInherited(row))
}

function wrapText(holder: unknown): boolean {
  if (!isRecord(holder) || typeof holder.content !== 'string') return false
  holder.content = [{ type: 'text', text: holder.content }]
  return true
}

/** Gives a message an id that every run derives alike, and puts bare text into a block. Says whether it had to. */
export function mendMessage(row: Row, header: Header): boolean {
  const message = isMessage(row) && !isEarlyShape(row, header) ? messageIn(row) : undefined
  if (!isRecord(message)) return false
  let changed = wrapText(message)
  const callId = valueAt(message.source, 'callId')
  if (typeof callId === 'string' && header.version < 4 && Array.isArray(message.content)) {
    if (changed) message.content = [{ type: 'tool-result', toolCallId: callId, content: message.content }]
    else changed = wrapText(message.content[0])
  }
  if (typeof message.id === 'string' && message.id !== '') return changed
  // A result that replaces another has to carry the same id.
  message.id = `recovered-${typeof callId === 'string' ? callId : row.seq}`
  return true
}

/** A tool that changed only a log's header left these naming the old session. A fork may inherit such rows. */
export function mendDelivery(row: Row, { id, version, isSeeded, seedLength }: Header): boolean {
  if (row.type !== DELIVERY_MARKER || !isRecord(row.data) || isSeeded || seedLength !== undefined) return false
  if (version === 0 || row.data.sessionFormatVersion !== version || row.data.sessionId === id) return false
  row.data.sessionId = id
  return true
}

/** The line with each lone surrogate replaced, if it has one. Streamed chunks may split a pair and are never sent. */
export function withWholeCharacters(row: Row, line: string): string | undefined {
  if (!isMessage(row) || !ESCAPED_SURROGATE.test(line)) return undefined
  const mended = JSON.stringify(row, (key, value: unknown) =>
    key === 'text' && typeof value === 'string' ? value.toWellFormed() : value,
  )
  return mended === JSON.stringify(row) ? undefined : mended
}

export const isMarkedOnRequest = (row: Row, { markIgnorable }: Requests): boolean =>
  row.ignorable !== true && !!markIgnorable?.includes(row.type)

/** The line as it should be stored: the same string unless something needs correcting. */
export function mendLine(row: Row, line: string, header: Header, requests: Requests): string {
  const marked = isMarkedOnRequest(row, requests)
  if (marked) row.ignorable = true
  const mended = mendMessage(row, header) || mendDelivery(row, header) || marked ? JSON.stringify(row) : line
  return (requests.mendText && withWholeCharacters(row, mended)) || mended
}
