import type { Failure } from '@dsh-housekeeping/core/wire'
import { createStore, type Tools } from '@dsh-housekeeping/ui'
import { ROUTES, type ArchivedResult, type IdleRule, type Retention, type Shelf, type StoredRow } from '../protocol.ts'
import { isWorking, keyOf, SHELVES, type Entry } from './entries.ts'

const SETTLE_MS = 150
/** DSH tells tabs when a turn has ended, but not a job. */
const WHILE_WORKING_MS = 3000

export interface ListState extends Partial<Record<Shelf, readonly Entry[]>>, Partial<Retention> {
  limits?: ArchivedResult['limits']
  rule?: IdleRule
  /** Why a list could not be fetched. */
  failure?: Failure | undefined
}

/** The three lists. They are fetched only while the page shows, and hold no titles after. */
export function createLists({ api, host }: Pick<Tools, 'api' | 'host'>) {
  const store = createStore<ListState>({})
  const update = (change: ListState) => store.set({ ...store.getSnapshot(), ...change })
  let sizes = new Map<string, number>()
  let isOpen = false
  let loading: AbortController | undefined
  let loaded: Promise<unknown> = Promise.resolve()

  function sized(entry: Entry): Entry {
    const attachmentBytes = sizes.get(keyOf(entry))
    return attachmentBytes === entry.attachmentBytes ? entry : { ...entry, attachmentBytes }
  }
  const shelved = (shelf: 'active' | 'archive', rows: StoredRow[]) => rows.map((row) => sized({ ...row, shelf }))

  /** Leaves a list that comes out the same as it is, so that nothing is sorted or searched again. */
  function edit(change: (entries: readonly Entry[], shelf: Shelf) => readonly Entry[]): void {
    for (const shelf of SHELVES) {
      const old = store.getSnapshot()[shelf]
      const next = old && change(old, shelf)
      if (next && (next.length !== old.length || next.some((entry, at) => entry !== old[at]))) update({ [shelf]: next })
    }
  }

  async function loadSizes(signal: AbortSignal): Promise<void> {
    const reply = await api.call(ROUTES.sizes, {}, { signal })
    if (signal.aborted) return
    if (!reply.ok) return update({ failure: reply })
    sizes = new Map(reply.sessions.map((size) => [keyOf(size), size.attachmentBytes]))
    edit((entries) => entries.map(sized))
  }

  async function fetchAll(signal: AbortSignal): Promise<void> {
    const rows: Record<'active' | 'archive', StoredRow[]> = { active: [], archive: [] }
    const gathering = (into: StoredRow[]) => ({ signal, onItem: (some: StoredRow[]) => into.push(...some) })
    const show = <Result>(part: (result: Result) => ListState) => {
      return (reply: ({ ok: true } & Result) | Failure) => {
        if (reply.ok && !signal.aborted) update(part(reply))
        return reply.ok ? undefined : reply
      }
    }
    const failures = await Promise.all([
      api
        .call(ROUTES.active, {}, gathering(rows.active))
        .then(show(() => ({ active: shelved('active', rows.active) }))),
      api
        .call(ROUTES.archived, {}, gathering(rows.archive))
        .then(show(({ limits }) => ({ limits, archive: shelved('archive', rows.archive) }))),
      api.call(ROUTES.trashed, {}, { signal }).then(
        show(({ sessions, expireAfterDays }) => ({
          expireAfterDays,
          trash: sessions.map((row) => sized({ ...row, shelf: 'trash' })),
        })),
      ),
      api.call(ROUTES['idle-rule'], {}, { signal }).then(show((rule) => ({ rule }))),
    ])
    if (signal.aborted) return
    update({ failure: failures.find(Boolean) })
    void loadSizes(signal)
  }

  async function load(): Promise<void> {
    loading?.abort()
    if (isOpen) await (loaded = fetchAll((loading = new AbortController()).signal))
  }

  /** Fetches just the conversations that these sessions belong to. */
  async function refresh(sessionIds: string[]): Promise<void> {
    await loaded
    const { signal } = loading!
    const reply = await api.call(ROUTES.rows, { sessionIds }, { signal })
    if (!reply.ok || signal.aborted) return
    const answered = new Set([...sessionIds, ...[...reply.active, ...reply.archive].map(({ id }) => id)])
    const before = store.getSnapshot()
    edit((entries, shelf) => {
      if (shelf === 'trash') return entries
      const fresh = new Map(shelved(shelf, reply[shelf]).map((entry) => [entry.id, entry]))
      const kept = entries.flatMap((entry) => {
        const now = fresh.get(entry.id)
        fresh.delete(entry.id)
        if (!now) return answered.has(entry.id) ? [] : entry
        return JSON.stringify(now) === JSON.stringify(entry) ? entry : now
      })
      return [...fresh.values(), ...kept]
    })
    const isAtRest = ![...reply.active, ...reply.archive].some(({ activity }) => activity?.length)
    if (isAtRest && store.getSnapshot() !== before) await loadSizes(signal)
  }

  /** Follows DSH's own lists. `isPaused` while a change of ours runs, which fetches them when it is done. */
  function follow(isPaused: () => boolean, signal: AbortSignal): void {
    let [registry, sessions] = [host.workspaces.getSnapshot(), host.sessions.getSnapshot().byId]
    let timer: ReturnType<typeof setTimeout> | undefined
    let isStale = false

    function changedSessions(): string[] {
      const [before, now] = [sessions, (sessions = host.sessions.getSnapshot().byId)]
      const fields = ['title', 'running', 'updatedAt', 'blank'] as const
      const ids = new Set([...Object.keys(before), ...Object.keys(now)])
      return [...ids].filter((id) => fields.some((field) => before[id]?.[field] !== now[id]?.[field]))
    }
    function catchUp() {
      timer = undefined
      const [before, now] = [registry, (registry = host.workspaces.getSnapshot())]
      const changed = changedSessions()
      const isAll = isStale || before.archivedSessionIds !== now.archivedSessionIds || before.items !== now.items
      isStale = false
      if (isPaused()) return
      if (isAll) void load()
      else if (changed.length > 0) void refresh(changed)
    }
    const soon = () => void (timer ??= setTimeout(catchUp, SETTLE_MS))
    function watchWork() {
      const { active = [], archive = [] } = store.getSnapshot()
      const ids = [...active, ...archive]
        .filter((entry) => isWorking(entry) && !sessions[entry.id]?.running)
        .map(({ id }) => id)
      if (ids.length > 0 && !isPaused()) void refresh(ids)
    }
    const watching = setInterval(watchWork, WHILE_WORKING_MS)
    const stops = [host.workspaces.subscribe(soon), host.sessions.subscribe(soon)]
    // Emptying the trash in another tab changes nothing that DSH announces.
    addEventListener('focus', () => ((isStale = true), soon()), { signal })
    signal.addEventListener('abort', () => {
      for (const stop of stops) stop()
      clearTimeout(timer)
      clearInterval(watching)
    })
  }

  return {
    store,
    load,
    isOpen: () => isOpen,
    remove: (keys: ReadonlySet<string>) => edit((entries) => entries.filter((entry) => !keys.has(keyOf(entry)))),
    /** Returns the function that ends it. */
    open(isPaused: () => boolean): () => void {
      const closed = new AbortController()
      isOpen = true
      follow(isPaused, closed.signal)
      void load()
      return () => {
        isOpen = false
        closed.abort()
        loading?.abort()
        store.set({})
      }
    },
  }
}
