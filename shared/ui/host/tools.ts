import type { Failure } from '@dsh-housekeeping/core/wire'
import type { Reason } from '@dsh-housekeeping/core/wording'
import type { ComponentType } from 'react'
import type { PageEntry } from '../conversations/shared-page.ts'
import type { Api } from '../requests/api.ts'
import type { Store } from '../store.ts'
import type { Translate } from '../text/messages.ts'
import type { Host } from './adapter.ts'
import type { RowMenuItem } from './row-menu-dom.ts'

export interface ToastAction {
  label: string
  /** The toast waits for this, and then goes unless `keep` is set. */
  run: () => unknown
  keep?: boolean
}

export interface Toast {
  text: string
  tone?: 'success' | 'error'
  actions?: ToastAction[]
}

/** What components and operations work with. `Key` names the plugin's own messages. */
export interface Tools<Key extends string = never> {
  t: Translate<Key>
  host: Host
  api: Api
  /** Returns a function that takes the toast away. */
  toast: (toast: Toast) => () => void
  /** A failure's cause and next step, in the user's language. */
  explain: (failure: Failure) => string
  say: (reason: Reason) => string
}

export interface SlotOptions {
  id: string
  /** The entry is there only while this is true. */
  when?: Store<boolean>
  order?: number
  /** For a keyed slot. */
  key?: string
  /** Names a `settings.section`. */
  label?: () => string
}

export interface CommandResult {
  kind: string
  text?: string
}

export interface Plugin<Key extends string = never> extends Tools<Key> {
  /** Renders a component in a list slot, if and when the host declares it. */
  slot: <Props extends object>(name: string, options: SlotOptions, component: ComponentType<Props>) => void
  /** Adds an entry to every conversation row's "…" menu. */
  rowMenuItem: (item: RowMenuItem) => void
  /** Adds to Settings → Conversations, if and when a plugin provides that page. Its `View` gets this plugin's tools. */
  addToPage: (entry: PageEntry) => void
  /** After a slash command that was typed in this tab has run. */
  onCommand: (name: string, listener: (result: CommandResult) => void) => void
}
