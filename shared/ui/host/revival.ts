// When the host unloads a conversation, its page drops the row and disables the composer for good, even once the
// conversation is listed again. This file undoes that, through private members of either generation.
import type { ClientContext, SessionBinding } from './services.ts'

/** Where DSH 0.1 keeps a conversation's draft. It erases the item with the row. */
const draftKey = (id: string) => `dsh.conversation.chat.${id}`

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

/** Lets a conversation go on, with its draft, when its row comes back. Safe in several kits at once. Returns the disposer. */
export function reviveReturningSessions(ctx: ClientContext): () => void {
  const { sessions } = ctx
  /** Rows that have gone, with their drafts. */
  const gone = new Map<string, string | null>()
  let listed = sessions.list.getSnapshot().ids

  function check() {
    const { ids, byId, current } = sessions.list.getSnapshot()
    for (const id of listed) if (!byId[id]) gone.set(id, localStorage.getItem(draftKey(id)))
    listed = ids
    // A row can leave and return between two looks, so those in use are always checked.
    for (const id of ids) {
      if (!gone.has(id) && id !== current && !byId[id]?.retainedBy?.mainView) continue
      const draft = gone.get(id)
      gone.delete(id)
      if (draft && localStorage.getItem(draftKey(id)) === null) localStorage.setItem(draftKey(id), draft)
      const binding = sessions.binding?.(id)
      if (binding) revive(ctx, id, binding)
    }
  }

  return sessions.list.subscribe(() => {
    try {
      check()
    } catch (error) {
      console.warn('dsh-housekeeping could not reopen a conversation; reload the page:', error)
    }
  })
}
