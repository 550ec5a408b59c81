// When a copy takes a conversation's place, or its Undo gives that back, every tab goes along with its draft.
import { isConversation } from '@dsh-housekeeping/ui'
import type { Tools } from '@dsh-housekeeping/ui'
import { familyOf } from '../../kinship.ts'

type Host = Tools['host']

/** One row goes and the other comes within this time, in either order. */
const HANDOVER_MS = 30_000
/** The page may leave a conversation just before it tells us that it is archived. */
const JUST_LEFT_MS = 500

interface Departure {
  at: number
  wasShown: boolean
  /** Read at once if the row is gone, since the page then erases it. */
  draft: ReturnType<Host['drafts']['read']> | undefined
}

export function followCopies(host: Host): () => void {
  const departed = new Map<string, Departure>()
  const arrived = new Map<string, number>()
  const shownAt = new Map<string, number>()
  let onScreen: string[] = []
  let visible: Set<string> | undefined

  /** For a browser that was closed during the move. */
  function collectDrafts(rows: ReadonlySet<string>) {
    const drafted = host.drafts.ids()
    for (const from of drafted.filter((id) => !rows.has(id) && familyOf(id))) {
      const kin = [...rows].filter((id) => familyOf(id) === familyOf(from))
      if (kin.length === 1 && !drafted.includes(kin[0]!)) host.drafts.hand(host.drafts.read(from), from, kin[0]!)
    }
  }

  function handOver(from: string, { wasShown, draft = host.drafts.read(from) }: Departure, to: string) {
    const { byId } = host.sessions.getSnapshot()
    const hasMovedOn = host.onScreenIds().some((id) => id !== from && id !== to && byId[id] && isConversation(byId[id]))
    host.drafts.hand(draft, from, to)
    if (wasShown && !hasMovedOn) void host.openSession(to)
  }

  function check() {
    const [{ ids, byId, phase }, workspaces] = [host.sessions.getSnapshot(), host.workspaces.getSnapshot()]
    if (phase !== 'ready' || workspaces.phase !== 'ready') return
    const now = performance.now()
    for (const id of onScreen) shownAt.set(id, now)
    onScreen = host.onScreenIds()
    const archived = new Set(workspaces.archivedSessionIds)
    const [before, rows] = [
      visible,
      new Set(ids.filter((id) => !archived.has(id) && byId[id] && isConversation(byId[id]))),
    ]
    visible = rows
    if (!before) return collectDrafts(rows)

    let families: Set<string | undefined> | undefined
    for (const id of before) {
      if (rows.has(id) || !familyOf(id)) continue
      const wasShown = now - (shownAt.get(id) ?? -Infinity) < JUST_LEFT_MS
      const isOriginalListed = () =>
        (families ??= new Set([...archived, ...arrived.keys()].map(familyOf))).has(familyOf(id))
      const isErased = !archived.has(id) && (wasShown || isOriginalListed())
      departed.set(id, { at: now, wasShown, draft: isErased ? host.drafts.read(id) : undefined })
    }
    // A row that merely returns has taken nobody's place.
    for (const id of rows) if (!before.has(id) && !departed.delete(id)) arrived.set(id, now)
    for (const [id, at] of arrived) if (now - at > HANDOVER_MS || !rows.has(id)) arrived.delete(id)

    const successors = new Map(Array.from(arrived.keys(), (id) => [familyOf(id), id]))
    for (const [id, departure] of departed) {
      const to = successors.get(familyOf(id))
      if (to === undefined && now - departure.at <= HANDOVER_MS) continue
      departed.delete(id)
      if (to !== undefined && arrived.delete(to)) handOver(id, departure, to)
    }
  }

  function checkSafely() {
    try {
      check()
    } catch (error) {
      console.warn('dsh-housekeeping could not follow a conversation to its copy:', error)
    }
  }

  const disposers = [host.sessions.subscribe(checkSafely), host.workspaces.subscribe(checkSafely)]
  checkSafely()
  return () => disposers.forEach((dispose) => dispose())
}
