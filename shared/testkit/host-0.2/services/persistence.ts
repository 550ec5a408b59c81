// Follows packages/session/session-persistence-jsonl/src/index.ts @d3e8828a and
// packages/session/session-persistence/src/handle.ts @3cbe0fbe.
import { join } from 'node:path'
import { setImmediate as nextTick } from 'node:timers/promises'
import { losslessCopy } from '../json.ts'
import { readHeader, toHeaderRow } from '../log/header.ts'
import { createJsonlMedium } from '../log/jsonl-medium.ts'
import { CURRENT_VERSION, sessionDirectory } from '../log/layout.ts'
import { alreadyOwned, type Lease, lockDirectory, lockName } from '../log/lease.ts'
import { createSegmentMedium } from '../log/segment-medium.ts'
import { checkDense } from '../log/validate.ts'
import { defineService, hostError } from '../service.ts'
import type { Header, SessionEvent, Snapshot, StoredLog } from '../types.ts'

interface Cancellable {
  signal?: AbortSignal
}

export interface Handle extends AsyncDisposable {
  id: string
  header: Header
  inheritedEventCount: number
  access: 'read' | 'write'
  read(offset?: number, length?: number): Promise<{ events: readonly SessionEvent[]; eventState: 'shared-frozen' }>
  append(events: readonly SessionEvent[]): Promise<void>
  flush(): Promise<void>
  close(): Promise<void>
}

export const sessionPersistence = defineService(
  'sessionPersistence',
  [],
  (ctx, { home, store, flavour, windowsLocks }) => {
    const root = join(home, 'sessions')
    const jsonl = createJsonlMedium(root, store !== 'plain', flavour)
    const medium = store === 'sqlite' ? createSegmentMedium(root, jsonl, flavour) : jsonl
    const writers = new Map<string, Handle>()
    /** Created, and not yet on disk. */
    const pending = new Map<string, StoredLog>()
    const leases = new Set<Lease>()
    // The kernel frees a process's locks when it ends.
    ctx.effect(() => () => Promise.all([...leases].map((lease) => lease.release())))

    function lock(directory: string, id: string) {
      const lease = (windowsLocks ? lockName : lockDirectory)(directory, id)
      leases.add(lease)
      return lease
    }

    async function enter(options?: Cancellable) {
      await nextTick()
      options?.signal?.throwIfAborted()
      medium.check()
    }

    function openHandle({ header, inheritedEventCount, events }: StoredLog, access: Handle['access'], lease?: Lease) {
      const { id } = header
      let nextSeq = events.length
      let closed = false

      async function admit(operation: 'read' | 'append' | 'flush') {
        await nextTick()
        if (closed) throw hostError('SessionHandleClosedError', `session "${id}": ${operation} on a closed handle`)
        if (operation !== 'read' && access === 'read') {
          throw hostError('SessionReadOnlyError', `session "${id}": ${operation} is not available on a read handle`)
        }
      }

      function materialize() {
        if (!pending.has(id)) return
        lease ??= lock(sessionDirectory(root, header), id)
        medium.create(header)
        pending.delete(id)
      }

      const handle: Handle = {
        id,
        header,
        inheritedEventCount,
        access,
        async read(offset = 0, length = Infinity) {
          await admit('read')
          const log = pending.get(id) ?? medium.read(id)
          return { events: log.events.slice(offset, offset + length), eventState: 'shared-frozen' }
        },
        // Only JSON and seqs are checked here, so a log can be written that `open` then refuses.
        async append(batch) {
          const rows = losslessCopy(batch, 'session event batch')
          await admit('append')
          checkDense(rows, nextSeq)
          if (rows.length === 0) return
          materialize()
          medium.append(header, rows)
          nextSeq += rows.length
        },
        async flush() {
          await admit('flush')
          materialize()
        },
        async close() {
          await nextTick()
          closed = true
          if (writers.get(id) !== handle) return
          writers.delete(id)
          pending.delete(id)
          await lease?.release()
        },
        [Symbol.asyncDispose]: () => handle.close(),
      }
      if (access === 'write') writers.set(id, handle)
      return handle
    }

    const pendingSnapshot = ({ header }: StoredLog): Snapshot => ({ header, revision: `memory:${header.id}` })

    const jsonlMembers = {
      name: 'session-persistence-jsonl',
      root,
      compression: store === 'plain' ? 'none' : 'zstd',
      config: { root, compression: store === 'plain' ? 'none' : 'zstd' },
      tracker: { writers, pending },
      locate: (header: Header) => ({ kind: 'jsonl', path: jsonl.currentPath(header) }),
      async resolveCurrentLog(id: string) {
        await enter()
        const generation = jsonl.discovery.find(id)
        return generation?.version === CURRENT_VERSION ? generation.path : undefined
      },
      acquireLease: async (id: string, cwd?: string, directory = sessionDirectory(root, { id, cwd })) =>
        lock(directory, id),
      async acquireWriteLease(header: Header) {
        await nextTick()
        // Refuses a directory that holds a log of the other encoding.
        jsonl.discovery.newestIn(sessionDirectory(root, header))
        return lock(sessionDirectory(root, header), header.id)
      },
    }
    const storeMembers: Partial<typeof jsonlMembers> & { rootPath?: string } =
      store === 'sqlite' ? { rootPath: root } : jsonlMembers

    return {
      ...storeMembers,
      async create(given: Header, options?: Cancellable & { inheritedEventCount?: number }) {
        const row = toHeaderRow(losslessCopy(given, 'session header'))
        const header = row.version === CURRENT_VERSION ? readHeader(row, flavour)?.header : undefined
        if (!header) throw new TypeError('expected a format v4 header')
        const inherited = options?.inheritedEventCount
        if (header.isSeeded ? inherited === undefined : inherited) {
          throw new Error('a seeded header needs an inherited event count, and an unseeded one must have none')
        }
        await enter(options)
        if (pending.has(header.id) || medium.has(header.id)) {
          throw hostError('SessionAlreadyExistsError', `session "${header.id}" already exists`)
        }
        if (writers.has(header.id)) throw alreadyOwned(header.id)
        const log = { header, inheritedEventCount: inherited ?? 0, events: [] }
        pending.set(header.id, log)
        return openHandle(log, 'write')
      },
      async open(id: string, access: Handle['access'], options?: Cancellable) {
        await enter(options)
        if (access === 'read') return openHandle(pending.get(id) ?? medium.read(id), 'read')
        if (writers.has(id)) throw alreadyOwned(id)
        const lease = lock(medium.lockDirectory(id), id)
        try {
          return openHandle(medium.prepareWrite(id), 'write', lease)
        } catch (error) {
          await lease.release()
          throw error
        }
      },
      async stat(id: string, options?: Cancellable) {
        await enter(options)
        const created = pending.get(id)
        return created ? pendingSnapshot(created) : medium.stat(id)
      },
      async list(options?: Cancellable) {
        await enter(options)
        return [...medium.list(), ...[...pending.values()].map(pendingSnapshot)]
      },
      async flush() {
        await Promise.all([...writers.values()].map((handle) => handle.flush()))
      },
    }
  },
)
