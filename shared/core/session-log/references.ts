import { randomUUID } from 'node:crypto'
import { NEWLINE } from './batches.ts'
import { isSubagent, type Header } from './header.ts'
import { isRecord, parseRow, type Row } from './rows.ts'

/** What changes when a conversation is copied or imported. */
export interface Remapping {
  /** Old session id to new. Ids outside the tree are absent and stay. */
  ids: ReadonlyMap<string, string>
  directory(old: string): string
}

/** A new id for each session, in the form that the host gives to conversations and to subagents. */
export const freshIds = (headers: readonly Header[]): Map<string, string> =>
  new Map(headers.map((header) => [header.id, `${isSubagent(header) ? '' : 'session-'}${randomUUID()}`]))

/** Events that override the header's `cwd` on DSH 0.2. */
export const DIRECTORY_EVENTS = ['working-directory/change', 'workspace-root/change']

const SOURCE_FIELDS = ['senderSessionId', 'references.*.sessionId', 'rootSessionId', 'teamId', 'senderId']

/**
 * Every structured field under a row's `data` that names a session or a directory. `*` steps into each item of an
 * array; no `types` means any row. What a person, a model or a tool wrote is never listed here.
 */
const FIELDS: { types?: string[]; holds: 'id' | 'directory'; paths: string[] }[] = [
  {
    holds: 'id',
    paths: ['source', 'message.source', 'inserted.*.source', 'messages.*.source'].flatMap((at) =>
      SOURCE_FIELDS.map((key) => `${at}.${key}`),
    ),
  },
  {
    types: ['session-log-deepseek/delivery-accepted', 'feedback/message-put', 'feedback/message-delete'],
    holds: 'id',
    paths: ['sessionId'],
  },
  { types: ['subagent/catalog', 'tool-workflow/agent-start'], holds: 'id', paths: ['childId'] },
  {
    types: ['team/member', 'team/task', 'team/message/queued', 'team/message/delivered'],
    holds: 'id',
    paths: ['teamId', 'member.id', 'task.ownerId', 'message.senderId', 'message.targetId', 'targetId'],
  },
  { types: DIRECTORY_EVENTS, holds: 'directory', paths: ['cwd', 'anchor'] },
]

/**
 * A row with any of those fields contains one of these. Inside a JSON string a quote is escaped, so message text
 * cannot match, and the search costs the same for two hundred ids as for one.
 */
const ID_KEY_END = Buffer.from('Id"')
const ID_KEY_STARTS = ['ession', 'child', 'team', 'sender']
const DIRECTORY_MARK = Buffer.from('/change"')

const RULES = FIELDS.flatMap(({ paths, ...rule }) => paths.map((path) => ({ ...rule, keys: path.split('.') })))

function replaceAt(value: unknown, keys: readonly string[], depth: number, map: (old: string) => string): boolean {
  const key = keys[depth]!
  if (key === '*') {
    return Array.isArray(value) && value.map((item) => replaceAt(item, keys, depth + 1, map)).includes(true)
  }
  if (!isRecord(value)) return false
  const inner = value[key]
  if (depth < keys.length - 1) return replaceAt(inner, keys, depth + 1, map)
  if (typeof inner !== 'string') return false
  value[key] = map(inner)
  return value[key] !== inner
}

/** Rewrites a row in place, and says whether it changed. */
export function remapRow(row: Row, remapping: Remapping): boolean {
  const maps = { id: (id: string) => remapping.ids.get(id) ?? id, directory: (old: string) => remapping.directory(old) }
  let changed = false
  for (const { types, holds, keys } of RULES) {
    if ((types?.includes(row.type) ?? true) && replaceAt(row.data, keys, 0, maps[holds])) changed = true
  }
  return changed
}

export function remapHeader(header: Header, remapping: Remapping): Header {
  const remapped = {
    ...header,
    id: remapping.ids.get(header.id) ?? header.id,
    cwd: remapping.directory(header.cwd ?? ''),
  }
  const parent = header.parentSession === undefined ? undefined : remapping.ids.get(header.parentSession)
  return parent === undefined ? remapped : { ...remapped, parentSession: parent }
}

function candidateLineStarts(text: Buffer): number[] {
  const starts: number[] = []
  const collect = (mark: Buffer, accepts: (at: number) => boolean) => {
    for (let at = text.indexOf(mark); at >= 0; at = text.indexOf(mark, at + 1)) {
      if (!accepts(at)) continue
      starts.push(text.lastIndexOf(NEWLINE, at) + 1)
      at = text.indexOf(NEWLINE, at)
      if (at < 0) return
    }
  }
  collect(ID_KEY_END, (at) => {
    const before = text.toString('latin1', Math.max(0, at - 6), at)
    return ID_KEY_STARTS.some((start) => before.endsWith(start))
  })
  collect(DIRECTORY_MARK, () => true)
  return [...new Set(starts)].sort((left, right) => left - right)
}

/** A batch of lines as the host wrote them, rewritten. Undefined when nothing in it needs to change. */
export function remapLines(text: Buffer, remapping: Remapping): Buffer | undefined {
  const pieces: Buffer[] = []
  let copiedTo = 0
  for (const start of candidateLineStarts(text)) {
    const end = text.indexOf(NEWLINE, start)
    const row = parseRow(text, start, end)
    if (!row || !remapRow(row, remapping)) continue
    pieces.push(text.subarray(copiedTo, start), Buffer.from(JSON.stringify(row)))
    copiedTo = end
  }
  return pieces.length === 0 ? undefined : Buffer.concat([...pieces, text.subarray(copiedTo)])
}
