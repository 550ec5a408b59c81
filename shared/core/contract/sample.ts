import { randomUUID } from 'node:crypto'
import type { ForeignLog } from '../host/log-format.ts'
import type { Header } from '../session-log/header.ts'
import type { Row } from '../session-log/rows.ts'

export const SAMPLE_TITLE = 'dsh-housekeeping test'
/** What `LogDigest` counts in a sample. A log with more has been continued by someone. */
export const SAMPLE_MESSAGES = 2

type Draft = Omit<Row, 'seq' | 'time'>

function logOf(header: Header, before: Draft[], after: Draft[]): ForeignLog {
  const step = { turn: 1, step: 1 }
  const content = [
    { type: 'text', text: 'This conversation is part of a test, and goes when that ends. 测试结束后删除。' },
  ]
  const drafts = [
    ...before,
    { type: 'turn/start', data: { turn: 1 } },
    { type: 'step/start', data: step },
    {
      type: 'user/message',
      data: { role: 'user', id: randomUUID(), content, source: { kind: 'user' } },
      surfaceOp: 'append',
    },
    { type: 'step/end', data: step },
    { type: 'turn/end', data: { turn: 1, reason: { kind: 'completed' } } },
    ...after,
  ]
  return { header, rows: drafts.map((draft, seq) => ({ ...draft, seq, time: header.createdAt }) as Row) }
}

/** The smallest conversation with a title and a subagent, in the given log format. */
export function sample(version: number, cwd: string, id: string, childId: string): [ForeignLog, ForeignLog] {
  const createdAt = Date.now()
  const common = { version, createdAt, cwd, ...(version >= 2 && { isSeeded: false }) }
  const subagent = { mode: 'one-shot', label: SAMPLE_TITLE }
  const title = { type: 'session/title', data: { title: SAMPLE_TITLE, messageSeqs: [], source: { kind: 'user' } } }
  const listed = { type: 'subagent/catalog', data: { version: 0, childId, childCreatedAt: createdAt, ...subagent } }
  const descriptor = {
    type: 'subagent/descriptor',
    data: { version: version < 2 ? 2 : 3, provider: 'spawn', ...subagent },
  }
  return [
    logOf({ ...common, id, delegationDepth: 0 }, [], version >= 4 ? [listed, title] : [title]),
    logOf({ ...common, id: childId, parentSession: id, origin: 'subagent', delegationDepth: 1 }, [descriptor], []),
  ]
}
