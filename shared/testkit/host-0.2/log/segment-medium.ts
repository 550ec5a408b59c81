// The SQLite store as a plugin sees it: history under `.segments`, no `location`, and JSONL logs imported on first
// open and left behind. Rows are kept as JSON, not in a database.
// Follows packages/session/session-persistence-jsonl/src/persistence.ts @75b3dbc9.
import { createHash } from 'node:crypto'
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { deepFreeze } from '../json.ts'
import type { Flavour, Header, Medium, SessionEvent, Snapshot } from '../types.ts'
import { sessionDirectory } from './layout.ts'
import { eventRow, refusingCorruption, validateLog } from './validate.ts'

interface Trace {
  header: Header
  events: readonly SessionEvent[]
}

export function createSegmentMedium(root: string, legacy: Medium, flavour: Flavour): Medium {
  const directory = join(root, '.segments')
  mkdirSync(directory, { recursive: true, mode: 0o700 })
  const traces = new Map<string, Trace>()
  for (const name of readdirSync(directory)) {
    const trace: Trace = JSON.parse(readFileSync(join(directory, name), 'utf8'))
    traces.set(trace.header.id, trace)
  }

  function save(trace: Trace) {
    const name = `${createHash('sha256').update(trace.header.id).digest('hex')}.json`
    writeFileSync(join(directory, name), JSON.stringify(trace), { mode: 0o600 })
    traces.set(trace.header.id, trace)
    return trace
  }

  const snapshot = ({ header, events }: Trace): Snapshot => ({
    header,
    revision: `segments:${events.length}`,
    formatStatus: 'current',
    eventCount: events.length,
  })

  function read(id: string) {
    const { header, events } = traces.get(id) ?? save(legacy.read(id))
    return refusingCorruption(id, () =>
      validateLog(header, deepFreeze(events.map((row) => eventRow.parse(row))), flavour),
    )
  }

  return {
    check: () => legacy.check(),
    has: (id) => traces.has(id) || legacy.has(id),
    stat(id) {
      const trace = traces.get(id)
      return trace ? snapshot(trace) : legacy.stat(id)
    },
    list: () => [
      ...legacy.list().filter(({ header }) => !traces.has(header.id)),
      ...[...traces.values()].map(snapshot),
    ],
    read,
    lockDirectory(id) {
      const trace = traces.get(id)
      return trace ? sessionDirectory(root, trace.header) : legacy.lockDirectory(id)
    },
    prepareWrite: read,
    create: (header) => void save({ header, events: [] }),
    append: (header, events) => void save({ header, events: [...(traces.get(header.id)?.events ?? []), ...events] }),
  }
}
