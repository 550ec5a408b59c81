// Follows packages/session/session-persistence-jsonl/src/index.ts @d3e8828a; `location` is from @01f8ec78.
import { createHash } from 'node:crypto'
import { appendFileSync, readFileSync, statSync, truncateSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { deepFreeze } from '../json.ts'
import { hostError } from '../service.ts'
import type { Flavour, Header, Medium, SessionEvent, Snapshot } from '../types.ts'
import { createDiscovery, type Generation } from './discovery.ts'
import { decodeLines, encodeRows } from './frames.ts'
import { toHeaderRow } from './header.ts'
import { CURRENT_VERSION, logName, sessionDirectory } from './layout.ts'
import { migrate } from './migrate.ts'
import { eventRow, refusingCorruption, validateLog } from './validate.ts'

function fileRevision({ path }: Generation) {
  const { dev, ino, size, mtimeNs, ctimeNs } = statSync(path, { bigint: true })
  return [dev, ino, size, mtimeNs, ctimeNs].join(':')
}

export function createJsonlMedium(root: string, zstd: boolean, flavour: Flavour) {
  const discovery = createDiscovery(root, zstd, flavour)
  const currentPath = (header: Header) => join(sessionDirectory(root, header), logName(CURRENT_VERSION, zstd))
  /** A torn tail stays on disk until the next append. */
  const repairs = new Map<string, () => void>()
  let firstCheck: { failure?: unknown } | undefined

  function mustFind(id: string) {
    const generation = discovery.find(id)
    if (!generation) throw hostError('SessionPersistenceNotFoundError', `session "${id}" not found`)
    return generation
  }

  function snapshots(logs: (Generation & { header: Header })[]): Snapshot[] {
    const everyRevision = logs.some((log) => log.version < CURRENT_VERSION)
      ? discovery.generations().map(fileRevision)
      : []
    const corpus = createHash('sha256').update(everyRevision.join()).digest('hex')
    return logs.map((log) => ({
      header: log.header,
      revision: log.version === CURRENT_VERSION ? fileRevision(log) : `${fileRevision(log)}:${corpus}`,
      formatStatus: log.version === CURRENT_VERSION ? 'current' : 'migration-required',
      sizeBytes: statSync(log.path).size,
      ...(flavour >= '0.2.2' && { location: { kind: 'jsonl', path: log.path } }),
    }))
  }

  function load(id: string) {
    const generation = mustFind(id)
    const source = discovery.identify(generation)
    const bytes = readFileSync(generation.path)
    const old = generation.version < CURRENT_VERSION
    const children = (old ? discovery.identifyAll() : [])
      .map((log) => log.header)
      .filter((header) => header.origin === 'subagent' && header.parentSession === id)
    return refusingCorruption(id, () => {
      if (!source) throw new Error('malformed Session header')
      const { lines, rescued, soundBytes } = decodeLines(bytes, zstd)
      const rows = [...lines.slice(1), ...rescued].map((line): unknown => JSON.parse(line))
      const events = old ? migrate(source, rows, children) : rows.map((row) => eventRow.parse(row))
      const log = validateLog(source.header, deepFreeze(events), flavour)
      const torn = soundBytes < bytes.length && { soundBytes, rescued: events.slice(lines.length - 1) }
      return { log, old, torn }
    })
  }

  function write(header: Header, events: readonly SessionEvent[]) {
    if (events.length > 0) appendFileSync(currentPath(header), encodeRows(events, zstd))
  }

  function start(header: Header) {
    writeFileSync(currentPath(header), encodeRows([toHeaderRow(header)], zstd), { flag: 'wx', mode: 0o600 })
  }

  const medium: Medium = {
    // A fault that the first look finds is remembered until the host restarts.
    check() {
      if (!firstCheck) {
        firstCheck = {}
        try {
          discovery.generations()
        } catch (failure) {
          firstCheck = { failure }
        }
      }
      if (firstCheck.failure) throw firstCheck.failure
    },
    has: (id) => discovery.find(id) !== undefined,
    stat(id) {
      const generation = discovery.find(id)
      const log = generation && discovery.identify(generation)
      return log && snapshots([log])[0]
    },
    list: () => snapshots(discovery.identifyAll()),
    read: (id) => load(id).log,
    lockDirectory: (id) => dirname(mustFind(id).path),
    prepareWrite(id) {
      const { log, old, torn } = load(id)
      repairs.delete(id)
      if (old) {
        start(log.header)
        write(log.header, log.events)
      } else if (torn) {
        repairs.set(id, () => {
          truncateSync(currentPath(log.header), torn.soundBytes)
          write(log.header, torn.rescued)
        })
      }
      return log
    },
    create(header) {
      if (discovery.newestIn(sessionDirectory(root, header))) {
        throw new Error(`refusing to materialize "${header.id}": a log already exists on disk`)
      }
      repairs.delete(header.id)
      start(header)
    },
    append(header, events) {
      repairs.get(header.id)?.()
      repairs.delete(header.id)
      write(header, events)
    },
  }
  return { ...medium, currentPath, discovery }
}
