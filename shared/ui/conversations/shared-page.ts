// Settings has one Conversations page, whichever plugins are installed. One plugin provides it and the others add to it.
import type { ComponentType } from 'react'
import type { RowTarget } from '../host/row-menu-dom.ts'
import { createStore, type Store, type WritableStore } from '../store.ts'

type Shelf = 'active' | 'archived' | 'trash'

export interface PageTarget extends RowTarget {
  /** Tells apart two conversations of one id in the trash. */
  itemId?: string | undefined
}

export interface ActionDialogProps {
  /** At least one, and exactly one unless the action has `many`. */
  targets: readonly PageTarget[]
  /** Call it once something was done, which clears the ticks. */
  onDone: () => void
  onClose: () => void
}

interface Placed {
  /** Unique within the plugin. */
  id: string
  order: number
}

/** In a row's menu, and with `many` among the buttons of a selection. */
export interface PageAction extends Placed {
  kind: 'action'
  label: () => string
  icon: string
  on: readonly Shelf[]
  many?: boolean
  View: ComponentType<ActionDialogProps>
}

/** `header`: beside the page's title. `notice`: above the tabs. */
export interface PagePart extends Placed {
  kind: 'header' | 'notice'
  View: ComponentType
}

/** After the page's own tabs. */
export interface PageTab extends Placed {
  kind: 'tab'
  label: () => string
  View: ComponentType
}

/** The page itself. */
export interface PageProvider extends Placed {
  kind: 'page'
  /** All that is below the title, for a dialog: a plugin cannot open Settings. */
  View: ComponentType
  /** Moves conversations to the trash and tells the user how that went. */
  moveToTrash: (targets: readonly RowTarget[]) => Promise<void>
}

/** A kit ignores a `kind` that it does not know. */
export type PageEntry = PageAction | PagePart | PageTab | PageProvider

// Kits of all versions rely on this name and on the shapes above.
const ENTRIES = Symbol.for('dsh-housekeeping.conversations-page')

export const pageEntries = (): WritableStore<readonly PageEntry[]> =>
  ((globalThis as { [ENTRIES]?: WritableStore<readonly PageEntry[]> })[ENTRIES] ??= createStore<readonly PageEntry[]>(
    [],
  ))

/** Returns the function that takes it away again. */
export function addPageEntry(entry: PageEntry): () => void {
  const entries = pageEntries()
  entries.set([...entries.getSnapshot(), entry].sort((left, right) => left.order - right.order))
  return () => entries.set(entries.getSnapshot().filter((other) => other !== entry))
}

const derived = <Value>(pick: (entries: readonly PageEntry[]) => Value): Store<Value> => ({
  getSnapshot: () => pick(pageEntries().getSnapshot()),
  subscribe: (listener) => pageEntries().subscribe(listener),
})

/** Undefined while no plugin provides it. */
export const conversationsPage = derived((entries) => entries.find((entry) => entry.kind === 'page'))

/** For the `when` of a page that stands in for it. */
export const withoutConversationsPage = derived(() => conversationsPage.getSnapshot() === undefined)
