// What the page keeps of a conversation outside its log: the draft above all.
import { bindingInUse, type ClientContext, type SessionBinding } from './services.ts'

/** The page's stored items, each with its key up to the id. It erases them with the row. */
export type StoredItems = [prefix: string, value: string][]

export interface Draft {
  stored: StoredItems
  /** What this tab has in the composer. Tabs share the stored items, so those may be another's. */
  typed?: { draft?: string; imageIds?: readonly string[] } | undefined
}

const ITEM = /^(dsh\.conversation(?:\.[a-z]+)?\.)(.+)$/

export function storedItems(): Map<string, StoredItems> {
  const byId = new Map<string, StoredItems>()
  for (const key of Object.keys(localStorage)) {
    const [, prefix, id] = ITEM.exec(key) ?? []
    if (prefix && id) byId.set(id, [...(byId.get(id) ?? []), [prefix, localStorage.getItem(key)!]])
  }
  return byId
}

const hasText = (items: StoredItems) => items.some(([, value]) => /"draft":"[^"]/.test(value))

export function createDrafts(ctx: ClientContext) {
  const composerOf = (binding: SessionBinding | undefined) =>
    binding && ctx.get('conversation')?.input?.for(binding.ctx)

  return {
    /** The conversations for which this browser has stored some text. */
    ids: (): string[] => [...storedItems()].flatMap(([id, items]) => (hasText(items) ? id : [])),

    read: (id: string): Draft => ({
      stored: storedItems().get(id) ?? [],
      typed: composerOf(bindingInUse(ctx.sessions, id))?.state.getSnapshot(),
    }),

    /** `draft` is what `read` gave for `fromId`. */
    hand({ stored, typed }: Draft, fromId: string, toId: string): void {
      const { draft, imageIds = [] } = typed ?? {}
      for (const [prefix, value] of hasText(stored) ? stored : []) {
        localStorage.setItem(prefix + toId, value)
        localStorage.removeItem(prefix + fromId)
      }
      if (!draft && imageIds.length === 0) return
      const [from, to] = [composerOf(bindingInUse(ctx.sessions, fromId)), composerOf(ctx.sessions.binding?.(toId))]
      if (!to?.setDraft) return
      to.setDraft(draft ?? '')
      from?.setDraft?.('')
      if (imageIds.length > 0 && to.addImages?.(imageIds)) for (const id of imageIds) from?.removeImage?.(id)
    },
  }
}

export type Drafts = ReturnType<typeof createDrafts>
