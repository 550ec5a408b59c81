// The sidebar draws each group from an order that the browser stores. This keeps that order right when conversations
// leave, return or arrive, whichever plugin or tab caused it, and also if this browser was closed meanwhile.
import { byRecency, emptyMemory, inherit, remember, weave, type GroupMemory } from './row-order.ts'
import type { ClientContext, SessionList, SessionRow, SidebarView, WorkspaceList } from './services.ts'

const SLOT = 'sidebar.workspaces'
const [UNGROUPED, FLAT] = ['', '__flat_session_order__']
const REMEMBERED_MS = 90 * 24 * 3600 * 1000
const JUST_FORKED_MS = 60_000

// Every plugin in the page watches, and the first in this set acts. Kits of all versions rely on these names and shapes.
const KEEPERS = Symbol.for('dsh-housekeeping.sidebar-order')
const STORAGE_KEY = 'dsh-housekeeping.sidebar-order.v1'

/** By folder, since a workspace that is removed and added again has another id. */
type Memory = Map<string, GroupMemory>

interface Group {
  key: string
  folder: string
  /** In the registry's order. */
  rows: SessionRow[]
}

function load(): Memory {
  try {
    const memory: Memory = new Map(JSON.parse(localStorage.getItem(STORAGE_KEY) ?? '[]'))
    if ([...memory.values()].every(({ order, left }) => Array.isArray(order) && left)) return memory
  } catch {
    // It starts again from what the sidebar shows.
  }
  return new Map()
}

function groupsOf({ ids, byId }: SessionList, { items, archivedSessionIds }: WorkspaceList): Group[] {
  const rowsOf = (members: readonly string[]) =>
    members.flatMap((id) => byId[id] ?? []).filter(({ origin }) => origin === undefined)
  const [grouped, archived] = [new Set(items.flatMap(({ sessionIds }) => sessionIds)), new Set(archivedSessionIds)]
  return [
    ...items.map(({ workspaceId, path, sessionIds }) => ({ key: workspaceId, folder: path, rows: rowsOf(sessionIds) })),
    { key: UNGROUPED, folder: UNGROUPED, rows: rowsOf(ids.filter((id) => !grouped.has(id))) },
    { key: FLAT, folder: FLAT, rows: rowsOf(ids.filter((id) => !archived.has(id))) },
  ]
}

/** The workspace that has the row, or had it last. */
function sourceOf(memory: Memory, id: string, except: string): GroupMemory | undefined {
  const leftAt = ({ left }: GroupMemory) => left[id]?.[1] ?? Number.MAX_SAFE_INTEGER
  return [...memory]
    .flatMap(([folder, group]) =>
      ![UNGROUPED, FLAT, except].includes(folder) && group.order.includes(id) ? group : [],
    )
    .sort((one, other) => leftAt(other) - leftAt(one))[0]
}

/** DSH has a place of its own for what the user has just started. */
const isJustStarted = ({ blank, parentId, updatedAt }: SessionRow) =>
  blank || (parentId !== undefined && Date.now() - updatedAt < JUST_FORKED_MS)

/** Puts the group's arrivals in their places, and returns its order. */
function arrange(view: SidebarView, memory: Memory, { key, folder, rows }: Group, { byId }: SessionList): string[] {
  const { orderBy, groupExpansion, sessionOrderByAccount, sessionUpdatedAtByAccount } = view.getSnapshot()
  const { actions } = view
  const stored = sessionOrderByAccount?.[key] ?? []
  let known = memory.get(folder) ?? emptyMemory()
  const settled = new Set(known.order.filter((id) => !known.left[id]))
  const arrivals = rows.filter(({ id }) => !settled.has(id))
  const first = arrivals.find(({ blank }) => !blank)
  if (first && key !== UNGROUPED && key !== FLAT && rows.every(({ id, blank }) => blank || !settled.has(id))) {
    const source = known.left[first.id] ? known : sourceOf(memory, first.id, folder)
    if (source && source !== known) memory.set(folder, (known = inherit(known, source, Date.now())))
    if (source?.expanded && groupExpansion[key] === undefined) actions.setGroupExpanded?.(key, true)
  }

  const isManual = orderBy === 'manual'
  const hasPlace = ({ id, updatedAt }: SessionRow) => known.left[id] && (isManual || updatedAt <= known.left[id][0])
  const returning = new Set(arrivals.filter(hasPlace).map(({ id }) => id))
  // DSH 0.2 sorts the others by their time itself.
  const others = actions.syncSessionOrderAccount
    ? arrivals.filter((row) => !returning.has(row.id) && !isJustStarted(row))
    : []
  const placed = new Set([...returning, ...others.map(({ id }) => id)])
  if (placed.size === 0) return [...stored]

  const staying = stored.filter((id) => !placed.has(id))
  const restored = weave(staying, known.order, returning)
  const registered = rows.map(({ id }) => id)
  const order =
    isManual && key !== FLAT && key !== UNGROUPED
      ? weave(restored, registered, new Set(others.map(({ id }) => id)), true)
      : byRecency(restored, others, (id) => (byId[id] && !byId[id].blank ? byId[id].updatedAt : 0))
  const times = Object.fromEntries([...placed].map((id) => [id, byId[id]!.updatedAt]))
  actions.syncSessionOrderAccount?.(key, order, { ...sessionUpdatedAtByAccount?.[key], ...times })
  actions.syncSessionOrders?.({ [key]: order })
  return order
}

/** Says whether the memory has changed. */
function keepOrder(view: SidebarView, memory: Memory, sessions: SessionList, workspaces: WorkspaceList): boolean {
  const now = Date.now()
  const clock = { now, forgetBefore: now - REMEMBERED_MS }
  const isFirstLook = memory.size === 0
  const groups = groupsOf(sessions, workspaces)
  let changed = false
  function note(folder: string, next: GroupMemory) {
    changed ||= JSON.stringify(next) !== JSON.stringify(memory.get(folder))
    memory.set(folder, next)
  }
  for (const group of groups) {
    const { key, folder, rows } = group
    const stored = view.getSnapshot().sessionOrderByAccount?.[key]
    if (key === FLAT && !stored) continue
    if (isFirstLook || (key === FLAT && !memory.has(FLAT))) memory.set(folder, emptyMemory(stored))
    const members = new Set(rows.map(({ id }) => id))
    const order = arrange(view, memory, group, sessions).filter((id) => members.has(id))
    const newest = rows.reduce((latest, { updatedAt }) => Math.max(latest, updatedAt), 0)
    const expanded = view.getSnapshot().groupExpansion[key] ?? memory.get(folder)?.expanded
    note(folder, { ...remember(memory.get(folder) ?? emptyMemory(), order, newest, clock), expanded })
  }
  const live = new Set(groups.map(({ folder }) => folder))
  for (const [folder, known] of memory) {
    if (live.has(folder)) continue
    if (known.order.length === 0) memory.delete(folder)
    else if (
      Object.keys(known.left).length < known.order.length ||
      Object.values(known.left).some(([, at]) => at < clock.forgetBefore)
    )
      note(folder, { ...remember(known, [], 0, clock), expanded: known.expanded })
  }
  return changed
}

function findView({ slots }: ClientContext): SidebarView | undefined {
  const handle = slots.entries?.(SLOT)[0]?.store
  // Late 0.2 makes its one instance beforehand.
  const view = handle && (slots.resolveStore?.(handle) ?? handle.create())
  return view?.getSnapshot().sessionOrderByAccount && view
}

/** Does nothing where the sidebar is not the one that it knows. Returns the disposer. */
export function keepSidebarOrder(ctx: ClientContext): () => void {
  const keepers = ((globalThis as { [KEEPERS]?: Set<unknown> })[KEEPERS] ??= new Set())
  let memory: Memory | undefined
  let view: SidebarView | undefined
  let leaveView: (() => void) | undefined
  let isChecking = false

  function check() {
    const [sessions, workspaces] = [ctx.sessions.list.getSnapshot(), ctx.workspaces.list.getSnapshot()]
    if (isChecking || keepers.values().next().value !== check) return
    if (sessions.phase !== 'ready' || workspaces.phase !== 'ready') return
    isChecking = true
    try {
      if (!view) leaveView = (view = findView(ctx))?.subscribe(check)
      if (view && keepOrder(view, (memory ??= load()), sessions, workspaces))
        localStorage.setItem(STORAGE_KEY, JSON.stringify([...memory]))
    } catch (error) {
      console.warn('dsh-housekeeping could not keep the order of the sidebar:', error)
    } finally {
      isChecking = false
    }
  }

  function lookAgain() {
    leaveView?.()
    view = undefined
    check()
  }

  keepers.add(check)
  const disposers = [
    ctx.sessions.list.subscribe(check),
    ctx.workspaces.list.subscribe(check),
    ctx.slots.subscribe?.(SLOT, lookAgain),
  ]
  check()
  return () => {
    for (const dispose of [...disposers, leaveView]) dispose?.()
    keepers.delete(check)
  }
}
