import type { Failure, ItemResult, Progress } from '@dsh-housekeeping/core/wire'
import { createStore, formatNumber, shorten, type Toast, type Tools } from '@dsh-housekeeping/ui'
import {
  ROUTES,
  type ArchivedResult,
  type ArchivedRow,
  type BulkRequest,
  type Done,
  type Retention,
  type TrashedResult,
} from '../protocol.ts'
import { isTrashed, keyOf, type Action, type ShelvedConversation } from './entries.ts'
import type { Key } from './locales.ts'

export interface Problem {
  action: Action
  failure: Failure
}

export interface State {
  archive?: ArchivedResult | undefined
  trash?: TrashedResult | undefined
  /** Why the lists could not be fetched or a setting saved. */
  failure?: Failure | undefined
  working?: { action: Action; percent?: number; cancel: () => void } | undefined
  /** By row. */
  problems: ReadonlyMap<string, Problem>
}

function requestFor(action: Action, entries: readonly ShelvedConversation[]): BulkRequest {
  const sessionIds = entries.map(({ id }) => id)
  const itemIds = entries.filter(isTrashed).map(({ itemId }) => itemId)
  if (itemIds.length > 0) return { sessionIds, itemIds }
  if (action !== 'delete') return { sessionIds }
  const revisions = entries.flatMap((entry) => (isTrashed(entry) ? [] : [[entry.id, entry.revision] as const]))
  return { sessionIds, from: 'archive', revisions: Object.fromEntries(revisions) }
}

/** Both lists and every change to them. */
export function createModel({ t, api, host, toast, explain }: Tools<Key>) {
  const store = createStore<State>({ problems: new Map() })
  const update = (change: Partial<State>) => store.set({ ...store.getSnapshot(), ...change })
  let isOpen = false
  let dismissLast: (() => void) | undefined
  let loading: AbortController | undefined

  async function load(): Promise<void> {
    loading?.abort()
    if (!isOpen) return
    const { signal } = (loading = new AbortController())
    const sessions: ArchivedRow[] = []
    const [archive, trash] = await Promise.all([
      api.call(ROUTES.archived, {}, { signal, onItem: (rows) => sessions.push(...rows) }),
      api.call(ROUTES.trashed, {}, { signal }),
    ])
    if (signal.aborted) return
    update({
      ...(archive.ok && { archive: { ...archive, sessions } }),
      ...(trash.ok && { trash }),
      failure: [archive, trash].find((reply): reply is Failure => !reply.ok),
    })
  }

  /** A result for each entry, by id. */
  async function send(
    action: Action,
    entries: readonly ShelvedConversation[],
  ): Promise<Map<string, ItemResult<Done> | Failure>> {
    const cancelled = new AbortController()
    const working = { action, cancel: () => cancelled.abort() }
    const onProgress = ({ percent }: Progress) => percent > 0 && update({ working: { ...working, percent } })
    update({ working })
    const route = ROUTES[action === 'delete' ? 'purge' : action]
    const reply = await api.call(route, requestFor(action, entries), { signal: cancelled.signal, onProgress })
    update({ working: undefined })
    if (!reply.ok) return new Map(entries.map(({ id }) => [id, reply]))
    return new Map(reply.results.map((result) => [result.sessionId, result]))
  }

  function announce(action: Action, done: readonly (readonly [ShelvedConversation, Done])[], cancelled: number): void {
    const [first] = done
    const stopped = cancelled > 0 ? t('done.cancelled', { count: formatNumber(cancelled) }) : ''
    if (!first && stopped) toast({ text: stopped })
    if (!first) return
    const text =
      done.length === 1
        ? t(`done.${action}.one`, { title: shorten(first[0].title ?? t('untitled')) })
        : t(`done.${action}.many`, { count: formatNumber(done.length) })
    const isAdrift = done.some(([entry, result]) => entry.workspaceId !== null && result.workspaceId === null)
    const actions: Toast['actions'] = []
    if (action === 'trash') {
      const trashed = done.map(([entry, { itemId }]) => ({ ...entry, itemId: itemId! }))
      actions.push({ label: t('undo'), run: () => run('untrash', trashed, true) })
    }
    // One at a time, or tidying row after row would bury the list. The Trash tab has the earlier ones.
    dismissLast?.()
    dismissLast = toast({ text: [text, isAdrift && t('done.ungrouped'), stopped].filter(Boolean).join(' '), actions })
  }

  async function run(action: Action, entries: readonly ShelvedConversation[], isUndo = false): Promise<void> {
    const results = await send(action, entries)
    const { archive, trash, problems: earlier } = store.getSnapshot()
    const problems = new Map(earlier)
    const done: [ShelvedConversation, Done][] = []
    const failures: [ShelvedConversation, Failure][] = []
    for (const entry of entries) {
      const result = results.get(entry.id)!
      problems.delete(keyOf(entry))
      // Of two trashed conversations with one id, only one can come back.
      const isMeant = !result.ok || action !== 'untrash' || keyOf({ ...entry, ...result }) === keyOf(entry)
      if (result.ok && isMeant) done.push([entry, result])
      else failures.push([entry, result.ok ? { ok: false, code: 'id-taken', message: '' } : result])
    }
    const faults = failures.filter(([, { code }]) => code !== 'cancelled')
    for (const [entry, failure] of faults) problems.set(keyOf(entry), { action, failure })
    const gone = new Set(done.map(([entry]) => keyOf(entry)))
    const without = <Row extends ShelvedConversation>(rows: Row[]) => rows.filter((row) => !gone.has(keyOf(row)))
    update({
      problems,
      archive: archive && { ...archive, sessions: without(archive.sessions) },
      trash: trash && { ...trash, sessions: without(trash.sessions) },
    })
    announce(action, done, failures.length - faults.length)
    if (action === 'restore') await bringTitles(done.map(([{ id }]) => id))
    await load()

    // A row shows its own failure. One that is no longer listed, or is on the other tab, cannot.
    const listed = new Set(store.getSnapshot().archive?.sessions.map(keyOf))
    for (const row of store.getSnapshot().trash?.sessions ?? []) listed.add(keyOf(row))
    const unseen = faults.find(([entry]) => isUndo || !listed.has(keyOf(entry)))
    if (unseen) toast({ tone: 'error', text: explain(unseen[1]) })
  }

  /** DSH 0.1 does not tell a tab that a conversation has been given its title. */
  async function bringTitles(ids: readonly string[]): Promise<void> {
    const { byId } = host.sessions.getSnapshot()
    if (ids.some((id) => byId[id]?.title === undefined)) await host.refreshSessions().catch(console.warn)
  }

  return {
    store,
    load,
    run,
    async setRetention(retention: Retention): Promise<void> {
      const reply = await api.call(ROUTES.retention, retention)
      if (!reply.ok) toast({ tone: 'error', text: explain(reply) })
      await load()
    },
    /** Keeps the lists current while the page shows, and holds no titles after. Returns the function that ends that. */
    open(): () => void {
      isOpen = true
      let timer: ReturnType<typeof setTimeout> | undefined
      let seen = host.workspaces.getSnapshot()
      const reloadSoon = () => {
        clearTimeout(timer)
        timer = setTimeout(() => void (store.getSnapshot().working || load()), 100)
      }
      const unsubscribe = host.workspaces.subscribe(() => {
        const before = seen
        seen = host.workspaces.getSnapshot()
        if (before.archivedSessionIds !== seen.archivedSessionIds || before.items !== seen.items) reloadSoon()
      })
      // Emptying the trash in another tab changes nothing that DSH announces.
      addEventListener('focus', reloadSoon)
      void load()
      return () => {
        isOpen = false
        unsubscribe()
        removeEventListener('focus', reloadSoon)
        clearTimeout(timer)
        loading?.abort()
        store.set({ problems: new Map(), working: store.getSnapshot().working })
      }
    },
  }
}

export type Model = ReturnType<typeof createModel>
