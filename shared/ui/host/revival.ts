// When the host unloads a conversation, its page drops the row and disables the composer for good, even once the
// conversation is listed again. This file undoes that, through private members of either generation.
import { storedItems, type StoredItems } from './drafts.ts'
import { bindingInUse, type AddedRow, type ClientContext, type SessionBinding } from './services.ts'

function revive(ctx: ClientContext, id: string, { session, ctx: scope }: SessionBinding): void {
  if (session.removed !== true || !session.resync) return
  session.removed = false
  // The page made a new store for the row, so the conversation's own would never hear of another change.
  const stores = ctx.sessions.manager?.projectionStores
  if (stores instanceof Map && session.projections) stores.set(id, session.projections)
  session.projections?.clear?.()
  session.resync().catch(console.warn)

  // On 0.2 the files in a draft were uploaded to the agent that has gone.
  const conversation = ctx.get('conversation')
  const files = conversation?.rebindDraftFiles && conversation.input?.for(scope).state.getSnapshot().attachmentIds
  const uploadImages = session.getSnapshot?.().subagent === null
  if (files?.length) conversation?.rebindDraftFiles?.(id, files, uploadImages)
}

/**
 * DSH 0.2 keeps the projections of a removed conversation that has subagents, and of the subagents, whether or not it is
 * in use. Their values outrank those that come with the new row, the old folder among them.
 */
function renewProjections({ sessions, remote }: ClientContext): () => void {
  const removed = new Set<string>()
  function renew({ sessionId, projections }: AddedRow) {
    const stores = sessions.manager?.projectionStores
    if (!removed.delete(sessionId) || projections?.kind !== 'cached' || !(stores instanceof Map)) return
    const store = stores.get(sessionId) as { clear?(): void; applyCached?(values: object): void } | undefined
    if (!store?.applyCached) return
    store.clear?.()
    store.applyCached(projections.values)
  }
  const disposers = [remote.$on('api-session/removed', (id) => removed.add(id)), remote.$on('api-session/added', renew)]
  return () => disposers.forEach((dispose) => dispose())
}

/** Lets a conversation go on, with its draft, when its row comes back. Safe in several kits at once. Returns the disposer. */
export function reviveReturningSessions(ctx: ClientContext): () => void {
  const { sessions } = ctx
  /** Rows that have gone, with their drafts. */
  const gone = new Map<string, StoredItems>()
  let listed = sessions.list.getSnapshot().ids

  function check() {
    const { ids, byId, current } = sessions.list.getSnapshot()
    let stored: Map<string, StoredItems> | undefined
    for (const id of listed) if (!byId[id]) gone.set(id, (stored ??= storedItems()).get(id) ?? [])
    listed = ids
    // A row can leave and return between two looks, so those in use are always checked.
    for (const id of ids) {
      if (!gone.has(id) && id !== current && !byId[id]?.retainedBy?.mainView) continue
      for (const [prefix, value] of gone.get(id) ?? [])
        if (localStorage.getItem(prefix + id) === null) localStorage.setItem(prefix + id, value)
      gone.delete(id)
      const binding = bindingInUse(sessions, id)
      if (binding) revive(ctx, id, binding)
    }
  }

  if (!sessions.open) ctx.inject(['remote'], (scope) => scope.effect(() => renewProjections(scope)))
  return sessions.list.subscribe(() => {
    try {
      check()
    } catch (error) {
      console.warn('dsh-housekeeping could not reopen a conversation; reload the page:', error)
    }
  })
}
