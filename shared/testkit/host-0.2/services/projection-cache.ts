// Follows packages/session/session-projection-cache/src/index.ts and spec.ts @eb0a43c7.
import { z } from 'zod'
import { losslessCopy } from '../json.ts'
import { project, type Rows, valuesOf } from '../log/projections.ts'
import { checkDense } from '../log/validate.ts'
import { bus, defineService, serviceOf } from '../service.ts'
import type { Header, SessionEvent, StoredLog } from '../types.ts'
import { logOf, type Session, sessions } from './sessions.ts'
import { storageDomain } from './storage-domain.ts'

const count = z.int().nonnegative()
const checkpoint = z.object({
  identity: z.object({
    formatVersion: count.optional(),
    createdAt: count,
    cwd: z.string().optional(),
    isSeeded: z.boolean().optional(),
    inheritedEventCount: count.optional(),
  }),
  rows: z.record(z.string(), z.object({ ver: count, seq: z.int().min(-1), val: z.json() })),
})

type Identity = z.infer<typeof checkpoint>['identity']

const sameLifecycle = (identity: Identity, header: Header) =>
  identity.createdAt === header.createdAt &&
  identity.cwd === header.cwd &&
  (identity.isSeeded ?? false) === header.isSeeded

function view(rows: Rows, keys?: readonly string[]) {
  const values = valuesOf(rows, keys)
  const seqs = Object.keys(values).flatMap((key) => rows[key]?.seq ?? [])
  return seqs.length > 0 ? { asOfSeq: Math.min(...seqs), values } : undefined
}

export const sessionProjectionCache = defineService(
  'sessionProjectionCache',
  [storageDomain, sessions],
  async (ctx, { flavour }) => {
    const live = serviceOf(ctx, sessions)
    const domain = await serviceOf(ctx, storageDomain).open({
      name: 'session_projcache',
      version: 7,
      compatibleVersions: [3, 4, 5, 6],
      layout: 'per-record',
      tables: { sessions: { valueSchema: checkpoint } },
    })
    ctx.effect(() => () => domain.close())
    const table = domain.table<{ identity: Identity; rows: Rows }>('sessions')

    function recordOf(header: Header) {
      const record = table.get(header.id)
      return record && sameLifecycle(record.identity, header) ? record : undefined
    }

    function restore(log: StoredLog) {
      const record = recordOf(log.header)
      const { formatVersion, inheritedEventCount = 0 } = record?.identity ?? {}
      const usable = formatVersion === log.header.version && inheritedEventCount === log.inheritedEventCount
      return project(log, flavour, usable ? record?.rows : {})
    }

    const put = async (id: string, identity: Identity, rows: Rows) =>
      table.put(id, { identity, rows: losslessCopy(rows, 'projection checkpoint') })

    function store({ header, inheritedEventCount }: StoredLog, rows: Rows) {
      const { id, version, createdAt, cwd, isSeeded } = header
      return put(id, { formatVersion: version, createdAt, ...(cwd && { cwd }), isSeeded, inheritedEventCount }, rows)
    }

    async function write(session: Session) {
      const log = logOf(session)
      const { rows } = restore(log)
      if (live.get(session.id) === session) await live.flush(session)
      await store(log, rows)
    }

    const inBackground = (work: Promise<void>) => void work.catch((error: unknown) => ctx.logger.warn(error))
    bus(ctx).on('session/created', (session: Session) => inBackground(write(session)))
    bus(ctx).on('session/disposed', (session: Session) => inBackground(write(session)))
    bus(ctx).on('session/event', (session: Session, event: SessionEvent) => {
      if (event.type === 'turn/end') inBackground(write(session))
    })

    return {
      table,
      put,
      write,
      hydratePrepared: (session: Session, events: readonly SessionEvent[]) =>
        restore({ ...logOf(session), events }).snapshot,
      cachedSnapshot(header: Header, keys?: readonly string[]) {
        const record = recordOf(header)
        return record?.identity.formatVersion === header.version ? view(record.rows, keys) : undefined
      },
      cachedPredecessorTitle(header: Header) {
        const record = recordOf(header)
        return record && (record.identity.formatVersion ?? -1) < header.version
          ? view(record.rows, ['title'])
          : undefined
      },
      /** Synchronous. The record lands later, so `cachedSnapshot` straight afterwards still misses. */
      coldSnapshot(header: Header, inheritedEventCount: number, events: readonly SessionEvent[]) {
        const log = { header, inheritedEventCount: count.parse(inheritedEventCount), events }
        checkDense(events)
        const { rows, snapshot } = restore(log)
        inBackground(store(log, rows))
        return snapshot
      },
    }
  },
)
