// A stand-in for DSH 0.2's page that refuses what the real one refuses. It follows, in deepseek-ai/deepseek-harness:
//   packages/client/web/src/platform.ts                               what a bundle may require
//   docs/subsystems/slots.md                                          slots.inject and slots.register
//   packages/client/ui-workspace/src/client/contract/slots.ts         the row menu's slot
//   packages/client/ui-sidebar/src/client/contract/slots.ts           the footer's slot
//   packages/client/ui-tool/src/client/contract/slots.ts              the keyed slot of tool cards
//   packages/api/session-controller/src/client/sessions/session.ts    `removed`, which nothing clears, and resync
//   packages/client/ui-workspace/src/client/navigation.ts             uiWorkspace
//   packages/api/session-controller/src/client/contract/sessions.ts   sessions: no open(), no current
//   packages/api/workspace-controller/src/client/service.ts           workspaces: no folder picking
//   packages/api/session-controller/src/client/sessions/manager.ts    which projections outlast a removal
//   packages/client/ui-workspace/src/client/stores.ts                 the sidebar's stored order
//   packages/client/ui-context-menu/src/client/types.ts               contextMenus
import * as React from 'react'
import * as ReactDOM from 'react-dom'
import { createRoot } from 'react-dom/client'
import * as jsxRuntime from 'react/jsx-runtime'

const MENU = 'sidebar.workspaces.session.menu.item'
const HEADER = 'conversation.session.header.actions'
const FOOTER = 'sidebar.footer.action'
const TOOL_VIEW = 'tool.call.toolview'
const MODULES = { react: React, 'react/jsx-runtime': jsxRuntime, 'react-dom': ReactDOM }

/** A class, as upstream's is: its methods fail when called unbound. */
class Observable {
  listeners = new Set()
  constructor(value) {
    this.value = value
  }
  getSnapshot() {
    return this.value
  }
  subscribe(listener) {
    this.listeners.add(listener)
    return () => this.listeners.delete(listener)
  }
  set(change) {
    this.value = { ...this.value, ...change }
    for (const listener of this.listeners) listener()
  }
}
const useObservable = (source) =>
  React.useSyncExternalStore(
    (listener) => source.subscribe(listener),
    () => source.getSnapshot(),
  )

const sessions = new Observable({ ids: [], byId: {}, phase: 'ready' })
const workspaces = new Observable({ items: [], archivedSessionIds: [], pinnedSessionIds: [], phase: 'ready' })
const slots = new Observable(
  Object.fromEntries([MENU, HEADER, FOOTER, TOOL_VIEW, 'shell.overlay', 'settings.section'].map((name) => [name, []])),
)
const extras = new Observable({ footer: false, toolCalls: [] })
const bindings = new Map()
const dictionaries = new Map()
const translators = new Map()

const remoteListeners = new Set()
const contributions = new Set()
const projectionStores = new Map()
const joining = (set, member) => (set.add(member), () => set.delete(member))

const sidebar = Object.assign(new Observable({ orderBy: 'updated', groupExpansion: {}, sessionOrderByAccount: {} }), {
  actions: {
    setGroupExpanded: (key, isOpen) =>
      sidebar.set({ groupExpansion: { ...sidebar.value.groupExpansion, [key]: isOpen } }),
    syncSessionOrders(orders) {
      if (sidebar.value.orderBy !== 'manual') return
      sidebar.set({ sessionOrderByAccount: { ...sidebar.value.sessionOrderByAccount, ...orders } })
    },
  },
})

/** That of a conversation with subagents, which no removal drops. A cached value never replaces one that it has. */
function projectionStore(id, values) {
  const store = {
    values: () => values,
    clear: () => (values = {}),
    applyCached: (cached) => (values = { ...cached, ...values }),
  }
  projectionStores.set(id, store)
  return store
}

function send(event, payload) {
  if (event === 'api-session/added') projectionStores.get(payload.sessionId)?.applyCached(payload.projections.values)
  for (const [wanted, listener] of remoteListeners) if (wanted === event) listener(payload)
}

function show(onScreen, rows = Object.values(sessions.value.byId)) {
  const retained = rows.map((row) => [row.id, { ...row, retainedBy: row.id === onScreen ? { mainView: 1 } : {} }])
  sessions.set({ ids: rows.map((row) => row.id), byId: Object.fromEntries(retained) })
}

/** Only a conversation in use has one. */
function binding(id) {
  if (!sessions.value.byId[id]?.retainedBy.mainView) return undefined
  const session = { removed: false, resyncs: 0, resync: async () => session.resyncs++ }
  return bindings.get(id) ?? bindings.set(id, { session }).get(id)
}

/** What `api-session/removed` does to the conversation on screen: it leaves `ids`, and its binding stays. */
function unload(id) {
  binding(id).session.removed = true
  sessions.set({ ids: sessions.value.ids.filter((other) => other !== id) })
}

function bind(namespace) {
  const translate = (key, params = {}) =>
    (dictionaries.get(namespace)?.en[key] ?? key).replace(/\{(\w+)\}/g, (whole, name) => params[name] ?? whole)
  return translators.get(namespace) ?? translators.set(namespace, translate).get(namespace)
}

const double = {
  react: React.version,
  /** What the host stores. The page learns of it by `sessions.refresh()`. */
  stored: [],
  /** What the native chooser gives; undefined where there is none. */
  picked: undefined,
  folders: [],
  refreshes: 0,
  workspaces,
  /** Draws the sidebar's footer, and tool calls from their owner props. */
  extras,
  slots,
  show,
  unload,
  sidebar,
  projectionStore,
  /** Delivers an event of the host's. */
  send,
  contextMenu: (kind, value) => [...contributions].flatMap((one) => (one.target === kind ? one.resolve(value) : [])),
  onScreen: () => sessions.value.ids.find((id) => sessions.value.byId[id].retainedBy.mainView),
  registrations: () => Object.values(slots.value).flat().length + dictionaries.size,
  uninstall: {},
  services: {
    remote: { $on: (event, listener) => joining(remoteListeners, [event, listener]) },
    contextMenus: { register: (contribution) => joining(contributions, contribution) },
    slots: {
      entries: (name) => (name === 'sidebar.workspaces' ? [{ store: { create: () => sidebar } }] : []),
      register({ name, id: listId, key, order = 0, locale, label }, Component) {
        const id = name === TOOL_VIEW ? key : listId
        if (!slots.value[name]) throw new Error(`slot ${name} is not declared`)
        if (!id || slots.value[name].some((entry) => entry.id === id)) throw new Error(`${name}: bad or repeated id`)
        const entry = { id, order, locale, label, Component }
        slots.set({ [name]: [...slots.value[name], entry].sort((a, b) => a.order - b.order) })
        return () => slots.set({ [name]: slots.value[name].filter((other) => other !== entry) })
      },
    },
    locale: {
      bind,
      register(namespace, languages) {
        if (dictionaries.has(namespace)) throw new Error(`locale namespace ${namespace} is taken`)
        dictionaries.set(namespace, languages)
        return () => dictionaries.delete(namespace)
      },
    },
    sessions: {
      list: sessions,
      binding,
      manager: { projectionStores },
      async refresh() {
        double.refreshes++
        show(double.onScreen(), double.stored)
      },
    },
    workspaces: {
      list: workspaces,
      async create({ path }) {
        if (!double.folders.includes(path)) throw new Error(`workspace create failed: ENOENT: realpath '${path}'`)
        const workspace = { workspaceId: path, title: path.split('/').at(-1), path, sessionIds: [] }
        workspaces.set({ items: [...workspaces.value.items, workspace] })
        return workspace
      },
    },
  },
}

const uiWorkspace = {
  openSession(id) {
    if (!sessions.value.byId[id]) throw new Error(`unknown session ${id}`)
    show(id)
  },
  async pickDirectory() {
    if (double.picked === undefined) throw new Error('directory picker failed: no native chooser')
    return double.picked
  },
  listDirectory: () => Promise.reject(new Error('directory browse failed: not available')),
}

function createContext(injected, disposers) {
  const effect = (start) => disposers.push(start())
  const own = {
    effect,
    on() {},
    get: (name) => double.services[name],
    inject(names, run) {
      if (names.every((name) => double.services[name])) run(createContext([...injected, ...names], disposers))
    },
  }
  return new Proxy(own, {
    get(_, name) {
      if (name in own) return own[name]
      if (!injected.includes(name)) throw new Error(`cannot get property "${String(name)}" without inject`)
      if (name !== 'slots') return double.services[name]
      return { ...double.services.slots, inject: (slot, register) => slots.value[slot] && effect(register) }
    },
  })
}

function load({ id, factory }) {
  const { inject, apply } = factory((name) => {
    if (!MODULES[name]) throw new Error(`cannot require ${name}`)
    return MODULES[name]
  })
  const disposers = []
  delete double.services.uiWorkspace
  apply(createContext(inject, disposers))
  // It is often not ready while plugins start.
  double.services.uiWorkspace = uiWorkspace
  double.uninstall[id] = () => disposers.toReversed().forEach((dispose) => dispose())
}

/** Each entry has a root of its own, as from docs/upgrade-guide/v0.2.3-alpha.2/list-item-roots. */
function Slot({ name, only, ...props }) {
  const entries = useObservable(slots)[name].filter(({ id }) => only === undefined || id === only)
  return entries.map(({ id, locale, Component }) => (
    <div key={id} data-slot-item={`${name} ${id}`} style={{ display: 'contents' }}>
      <Component {...props} t={locale && bind(locale)} />
    </div>
  ))
}

/** With the props and markup of a 0.1 row, so a kit that also took its DOM path here would show its items twice. */
function Menu({ node }) {
  const state = React.useState(false)
  return (
    <li>
      <button onClick={() => state[1](true)}>{node.title}</button>
      {state[0] && <Popup items={[]} onClose={() => state[1](false)} node={node} state={state} />}
    </li>
  )
}

function Popup({ node, state }) {
  return ReactDOM.createPortal(
    <div role="menu">
      <div role="presentation">
        <div>
          <button role="menuitem">
            <span />
            <span>Fork session</span>
          </button>
        </div>
        <Slot
          name={MENU}
          sessionId={node.id}
          displayTitle={node.named ? node.title : ''}
          useMenuOpenState={() => state}
        />
      </div>
    </div>,
    document.body,
  )
}

function Shell() {
  const { ids, byId } = useObservable(sessions)
  const { archivedSessionIds } = useObservable(workspaces)
  const { footer, toolCalls } = useObservable(extras)
  const onScreen = double.onScreen()
  return (
    <>
      <nav>
        {ids
          .filter((id) => !archivedSessionIds.includes(id))
          .map((id) => (
            <Menu
              key={id}
              node={{ id, title: byId[id].displayTitle, named: byId[id].title !== undefined }}
              onFork={show}
            />
          ))}
      </nav>
      <header>{onScreen && <Slot name={HEADER} sessionId={onScreen} />}</header>
      {toolCalls.map((call) => (
        <Slot key={call.callId} name={TOOL_VIEW} only={call.toolName} sessionId={onScreen} {...call} />
      ))}
      {footer && <Slot name={FOOTER} wide />}
      <Slot name="settings.section" close={() => {}} />
      <Slot name="shell.overlay" />
    </>
  )
}

Object.assign(window, { double, __ModuleLoader__: { load } })
createRoot(document.getElementById('root')).render(<Shell />)
