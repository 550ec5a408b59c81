import type { Failure } from '@dsh-housekeeping/core/wire'
import { CORE_WORDING, type Wording } from '@dsh-housekeeping/core/wording'
import { useMemo } from 'react'
import type { ComponentType } from 'react'
import { KitContext } from '../context.ts'
import { ignoreSecondClicks } from '../controls/double-clicks.ts'
import { createToasts } from '../controls/toasts.tsx'
import { addPageEntry, type PageEntry } from '../conversations/shared-page.ts'
import { createApi } from '../requests/api.ts'
import { addStyles } from '../styles.ts'
import { explainFailure, sayReason } from '../text/failures.ts'
import { kitMessages } from '../text/messages.ts'
import type { Translate } from '../text/messages.ts'
import { createHost } from './adapter.ts'
import { keepListInStep } from './list-sync.ts'
import { reportScreen } from './on-screen.ts'
import { followTabNotices } from './tab-notices.ts'
import { reviveReturningSessions } from './revival.ts'
import { createRowMenu } from './row-menu.tsx'
import type { ClientContext } from './services.ts'
import { keepSidebarOrder } from './sidebar-order.ts'
import type { CommandResult, Plugin, SlotOptions } from './tools.ts'

interface CommandEvents {
  on?(event: 'command/executed', listener: (sessionId: string, name: string, result: CommandResult) => unknown): unknown
}

export interface PluginDefinition<Key extends string> {
  /** The unscoped package name, as in the plugin's routes. */
  name: string
  /** `error.<code>` entries explain the plugin's own failures. */
  messages: { en: Record<Key, string>; zh: Record<NoInfer<Key>, string> }
  /** The texts of the reasons that the plugin's host half gives. */
  wording?: Wording
  /** The plugin serves `DELETE_ROUTES`, so it must know what each tab shows. */
  removes?: boolean
  /** The plugin's own rules. Their class names start with `dshhk-<name>-`. */
  styles?: string
  setUp: (plugin: Plugin<NoInfer<Key>>) => void
}

/** Gives a browser half's `inject` and `apply`. A fault in set-up is logged, since a throw would blank the whole page. */
export function definePlugin<Key extends string>(definition: PluginDefinition<Key>) {
  const guard = (step: () => void) => {
    try {
      step()
    } catch (error) {
      console.error(`dsh-housekeeping/${definition.name} could not start:`, error)
    }
  }
  return {
    inject: ['slots', 'locale'],
    // Waiting for the two lists in a child scope cannot hold up the page, as a top-level `inject` could.
    apply: (ctx: ClientContext): void =>
      guard(() => ctx.inject(['sessions', 'workspaces'], (scope) => guard(() => start(scope, definition, guard)))),
  }
}

function start<Key extends string>(
  ctx: ClientContext,
  { name, messages, wording, removes, styles, setUp }: PluginDefinition<Key>,
  guard: (step: () => void) => void,
): void {
  const namespace = `dsh-housekeeping-${name}`
  const reasons = Object.entries({ ...CORE_WORDING, ...wording })
  const dictionary = (language: 'en' | 'zh'): Record<string, string> => ({
    ...kitMessages[language],
    ...Object.fromEntries(reasons.map(([code, texts]) => [`reason.${code}`, texts[language]])),
    ...messages[language],
  })
  const dictionaries = { en: dictionary('en'), zh: dictionary('zh') }
  ctx.effect(() => ctx.locale.register(namespace, dictionaries))
  ctx.effect(() => addStyles(name, styles))

  ctx.effect(ignoreSecondClicks)

  const host = createHost(ctx)
  const api = createApi(name)
  if (removes) ctx.effect(() => reportScreen(host, api))
  // The generation that opens sessions through this service is the one that announces no new logs.
  if (ctx.sessions.open) ctx.effect(() => keepListInStep(host, (listener) => followTabNotices(ctx, listener)))
  ctx.effect(() => reviveReturningSessions(ctx))
  ctx.effect(() => keepSidebarOrder(ctx))

  function slot<Props extends object>(slotName: string, options: SlotOptions, Component: ComponentType<Props>) {
    function InKit(props: Props & { t: Translate<string> }) {
      // The host hands over a new `t` when the language changes, which redraws everything below.
      const { t } = props
      const value = useMemo(() => ({ ...plugin, t }), [t])
      return (
        <KitContext.Provider value={value}>
          <Component {...props} />
        </KitContext.Provider>
      )
    }
    const id = `${namespace}-${options.id}`
    const { order, label, key } = options
    const entry = { name: slotName, id, order, label, locale: namespace, ...(key !== undefined && { key }) }
    ctx.slots.inject(slotName, () => {
      let dispose: (() => void) | undefined
      function show(isShown: boolean) {
        if (isShown) return guard(() => (dispose ??= ctx.slots.register(entry, InKit)))
        dispose?.()
        dispose = undefined
      }
      const follow = () => show(options.when?.getSnapshot() ?? true)
      const unsubscribe = options.when?.subscribe(follow)
      follow()
      return () => {
        unsubscribe?.()
        show(false)
      }
    })
  }

  function addToPage(entry: PageEntry) {
    const View = entry.View as ComponentType<object>
    const InKit = (props: object) => (
      <KitContext.Provider value={plugin}>
        <View {...props} />
      </KitContext.Provider>
    )
    ctx.effect(() => addPageEntry({ ...entry, id: `${namespace}-${entry.id}`, View: InKit }))
  }

  const t = ctx.locale.bind(namespace)
  const { show, Toasts } = createToasts()
  const plugin: Plugin<string> = {
    t,
    host,
    api,
    toast: show,
    explain: (failure: Failure) => explainFailure(t, dictionaries.en, failure),
    say: (reason) => sayReason(t, reason),
    slot,
    addToPage,
    onCommand(command, listener) {
      ;(ctx as CommandEvents).on?.('command/executed', (_sessionId, ran, result) => ran === command && listener(result))
    },
    rowMenuItem: createRowMenu(ctx, slot),
  }
  slot('shell.overlay', { id: 'toasts' }, Toasts)
  setUp(plugin)
}
