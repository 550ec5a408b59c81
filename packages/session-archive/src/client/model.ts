import type { Failure, ItemResult, Progress } from '@dsh-housekeeping/core/wire'
import { createStore, formatNumber, shorten, type RowTarget, type Toast, type Tools } from '@dsh-housekeeping/ui'
import { ROUTES, type BulkRequest, type Done, type Retention } from '../protocol.ts'
import { keyOf, SHELVES, type Action, type Entry } from './entries.ts'
import { createLists } from './lists.ts'
import type { Key } from './locales.ts'

/** As much of a row as a change needs. */
export type Target = Pick<Entry, 'id' | 'title' | 'workspaceId' | 'shelf'> & {
  itemId?: string | undefined
  revision?: string
}

export interface Problem {
  action: Action
  failure: Failure
}

export interface State {
  working?: { action: Action; percent?: number; cancel: () => void } | undefined
  /** By row. */
  problems: ReadonlyMap<string, Problem>
  /** Those of the last permanent delete of which something stays. */
  remains?: { results: ItemResult<Done>[]; targets: RowTarget[] } | undefined
}

interface RunOptions {
  withOriginals?: string[]
  /** No row is in sight to show a failure. */
  isUnseen?: boolean
}

function requestFor(action: Action, targets: readonly Target[], { withOriginals }: RunOptions): BulkRequest {
  const sessionIds = targets.map(({ id }) => id)
  const itemIds = targets.flatMap(({ itemId }) => itemId ?? [])
  if (itemIds.length > 0) return { sessionIds, itemIds, withOriginals }
  const from = targets.some(({ shelf }) => shelf === 'active') ? 'active' : 'archive'
  if (action !== 'delete') return { sessionIds, from }
  const revisions = Object.fromEntries(targets.map(({ id, revision }) => [id, revision!]))
  return { sessionIds, from, revisions, withOriginals }
}

type Finished = readonly (readonly [Target, Done])[]

/** The lists, and every change to them. */
export function createModel({ t, api, host, toast, explain }: Tools<Key>) {
  const lists = createLists({ api, host })
  const store = createStore<State>({ problems: new Map() })
  const update = (change: Partial<State>) => store.set({ ...store.getSnapshot(), ...change })
  let dismissLast: (() => void) | undefined

  /** A result for each target, by id. */
  async function send(action: Action, request: BulkRequest): Promise<Map<string, ItemResult<Done> | Failure>> {
    const cancelled = new AbortController()
    const working = { action, cancel: () => cancelled.abort() }
    const onProgress = ({ percent }: Progress) => percent > 0 && update({ working: { ...working, percent } })
    update({ working, remains: undefined })
    const route = ROUTES[action === 'delete' ? 'purge' : action]
    const reply = await api.call(route, request, { signal: cancelled.signal, onProgress })
    update({ working: undefined })
    if (!reply.ok) return new Map(request.sessionIds.map((id) => [id, reply]))
    return new Map(reply.results.map((result) => [result.sessionId, result]))
  }

  function undoOf(action: Action, done: Finished): Toast['actions'] {
    if (action !== 'trash' && action !== 'archive') return []
    const targets = done.map(([target, { itemId }]) => ({ ...target, itemId }))
    return [
      { label: t('undo'), run: () => run(action === 'trash' ? 'untrash' : 'restore', targets, { isUnseen: true }) },
    ]
  }

  function announce(action: Action, done: Finished, cancelled = 0): void {
    const [first] = done
    const stopped = cancelled > 0 ? t('done.cancelled', { count: formatNumber(cancelled) }) : ''
    if (!first && stopped) toast({ text: stopped })
    if (!first) return
    const title = shorten(first[0].title ?? t('untitled'))
    const one = first[1].archived === false ? t('done.untrash.active', { title }) : t(`done.${action}.one`, { title })
    const originals = new Set(done.flatMap(([, result]) => result.originals ?? [])).size
    const isAdrift = done.some(([target, result]) => target.workspaceId !== null && result.workspaceId === null)
    const sentences = [
      done.length === 1 ? one : t(`done.${action}.many`, { count: formatNumber(done.length) }),
      originals > 0 && t('done.originals', { count: formatNumber(originals) }),
      isAdrift && t('done.ungrouped'),
      stopped,
    ]
    // One at a time, or tidying row after row would bury the list. The Trash tab has the earlier ones.
    dismissLast?.()
    dismissLast = toast({ text: sentences.filter(Boolean).join(' '), actions: undoOf(action, done) })
  }

  function remainsOf(done: Finished): State['remains'] {
    const some = done.filter(([, { left }]) => left)
    if (some.length === 0) return undefined
    return {
      results: some.map(([{ id }, result]) => ({ ...result, sessionId: id, ok: true })),
      targets: some.map(([{ id, title }]) => ({ sessionId: id, title: title ?? '' })),
    }
  }

  async function run(action: Action, targets: readonly Target[], options: RunOptions = {}): Promise<void> {
    const results = await send(action, requestFor(action, targets, options))
    const problems = new Map(store.getSnapshot().problems)
    const done: [Target, Done][] = []
    const failures: [Target, Failure][] = []
    for (const target of targets) {
      const result = results.get(target.id)!
      problems.delete(keyOf(target))
      // Of two trashed conversations with one id, only one can come back.
      const isMeant = !result.ok || action !== 'untrash' || result.itemId === target.itemId
      if (result.ok && isMeant) done.push([target, result])
      else failures.push([target, result.ok ? { ok: false, code: 'id-taken', message: '' } : result])
    }
    const faults = failures.filter(([, { code }]) => code !== 'cancelled')
    for (const [target, failure] of lists.isOpen() ? faults : []) problems.set(keyOf(target), { action, failure })
    update({ problems, remains: remainsOf(done) })
    lists.remove(new Set(done.map(([target]) => keyOf(target))))
    announce(action, done, failures.length - faults.length)
    if (action === 'restore') await bringTitles(done.map(([{ id }]) => id))
    await lists.load()

    // A row shows its own failure. One that has left its list cannot.
    const listed = new Set(
      SHELVES.flatMap((shelf) => lists.store.getSnapshot()[shelf] ?? []).map((row) => row.shelf + keyOf(row)),
    )
    const unseen = faults.find(([target]) => options.isUnseen || !listed.has(target.shelf + keyOf(target)))
    if (unseen) toast({ tone: 'error', text: explain(unseen[1]) })
  }

  /** DSH 0.1 does not tell a tab that a conversation has been given its title. */
  async function bringTitles(ids: readonly string[]): Promise<void> {
    const { byId } = host.sessions.getSnapshot()
    if (ids.some((id) => byId[id]?.title === undefined)) await host.refreshSessions().catch(console.warn)
  }

  /** For conversations that are known by their ids alone. */
  function targetsFor(ids: readonly string[]): Target[] {
    const { byId } = host.sessions.getSnapshot()
    const { items } = host.workspaces.getSnapshot()
    const owners = new Map(items.flatMap(({ workspaceId, sessionIds }) => sessionIds.map((id) => [id, workspaceId])))
    return ids.map((id) => ({
      id,
      title: byId[id]?.title ?? null,
      workspaceId: owners.get(id) ?? null,
      shelf: 'active',
    }))
  }

  return {
    store,
    lists,
    run,
    runOn: (action: Action, ids: readonly string[]) => run(action, targetsFor(ids), { isUnseen: true }),
    announceArchived: (ids: readonly string[]) =>
      announce(
        'archive',
        targetsFor(ids).map((target) => [target, {}]),
      ),
    dismissRemains: () => update({ remains: undefined }),
    async setRetention(retention: Retention): Promise<void> {
      const reply = await api.call(ROUTES.retention, retention)
      if (!reply.ok) toast({ tone: 'error', text: explain(reply) })
      await lists.load()
    },
    /** Keeps the lists current while the page shows. Returns the function that ends that. */
    open(): () => void {
      const close = lists.open(() => !!store.getSnapshot().working)
      return () => {
        close()
        update({ problems: new Map(), remains: undefined })
      }
    },
  }
}

export type Model = ReturnType<typeof createModel>
