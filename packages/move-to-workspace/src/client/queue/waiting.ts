// The host tells tabs nothing of moves that wait, so a tab asks whenever there may be news.
import { afterPageStart, createStore, shorten } from '@dsh-housekeeping/ui'
import type { Plugin, Tools } from '@dsh-housekeeping/ui'
import { COMMAND, ROUTES, type QueuedMove } from '../../protocol.ts'
import type { Key } from '../locales/index.ts'
import { nameOf } from '../move/destination.ts'
import { announceMove, type Circumstances } from '../move/operations.ts'

const WHILE_WAITING_MS = 700
/** Another tab can ask for the move of a conversation that is running here. */
const WHILE_RUNNING_MS = 3000

/** The moves that wait, or have failed. */
export const waitingMoves = createStore<readonly QueuedMove[]>([])

let askNow = () => {}

export const workspaceOf = ({ host }: Tools<Key>, { path }: QueuedMove): string =>
  host.workspaces.getSnapshot().items.find((workspace) => workspace.path === path)?.title ?? nameOf(path)

export async function cancelQueued({ t, api, toast, explain }: Tools<Key>, sessionId: string): Promise<void> {
  const reply = await api.call(ROUTES.unqueue, { sessionId })
  if (!reply.ok) toast({ tone: 'error', text: explain(reply) })
  else if (!reply.cancelled) toast({ tone: 'error', text: t('queue.tooLate') })
  askNow()
}

export function announceQueued(
  tools: Tools<Key>,
  sessionId: string,
  { title, workspace, wasOnScreen }: Circumstances,
): void {
  askNow()
  // On screen, the conversation says so itself.
  if (wasOnScreen) return
  tools.toast({
    text: tools.t('queue.added', { title: shorten(title), workspace: shorten(workspace) }),
    actions: [{ label: tools.t('queue.cancel'), run: () => cancelQueued(tools, sessionId) }],
  })
}

/** Keeps `waitingMoves` current, and tells the user what becomes of them. Returns the disposer. */
export function watchQueue(tools: Plugin<Key>): () => void {
  const { t, api, host, toast, explain } = tools
  const stopped = new AbortController()
  const told = new Set<string>()
  /** Conversations whose outcome this tab is to announce. */
  const expected = new Set<string>()
  let timer: ReturnType<typeof setTimeout> | undefined
  let asked = 0

  const isRunningOnScreen = () => host.onScreenIds().some((id) => host.sessions.getSnapshot().byId[id]?.running)

  async function tell(move: QueuedMove) {
    const { sessionId, moved, failure } = move
    const id = moved?.sessionId ?? sessionId
    await host.ensureListed(id)
    const title = host.sessions.getSnapshot().byId[id]?.displayTitle ?? t('untitled')
    const wasOnScreen = host.isOnScreen(id) || host.isOnScreen(sessionId)
    if (moved) await announceMove(tools, moved, { title, workspace: workspaceOf(tools, move), wasOnScreen })
    if (failure && !wasOnScreen)
      toast({ tone: 'error', text: t('queue.failedNamed', { title: shorten(title), reason: explain(failure) }) })
  }

  async function ask() {
    clearTimeout(timer)
    const turn = ++asked
    const reply = await api.call(ROUTES.queued, {}, stopped)
    if (turn !== asked || stopped.signal.aborted) return
    for (const move of reply.ok ? reply.moves : []) {
      const { sessionId, moved, movedAt, failure } = move
      const key = `${sessionId} ${movedAt}`
      if (moved && told.has(key)) continue
      if (moved) told.add(key)
      if (!moved && !failure) expected.add(sessionId)
      else if (expected.delete(sessionId)) void tell(move)
    }
    if (reply.ok) waitingMoves.set(reply.moves.filter(({ moved }) => !moved))
    const isWaiting = waitingMoves.getSnapshot().some(({ failure }) => !failure)
    if (isWaiting || isRunningOnScreen())
      timer = setTimeout(() => void ask(), isWaiting && reply.ok ? WHILE_WAITING_MS : WHILE_RUNNING_MS)
  }

  let isStarting = true
  let seen = ''
  function askIfScreenChanged() {
    const now = `${host.onScreenIds().join()} ${isRunningOnScreen()}`
    if (!isStarting && now !== seen) askNow()
    seen = now
  }

  askNow = () => void ask()
  tools.onCommand(COMMAND, () => {
    for (const id of host.onScreenIds()) expected.add(id)
    askNow()
  })
  addEventListener('focus', askNow, stopped)
  const unsubscribe = host.sessions.subscribe(askIfScreenChanged)
  void afterPageStart().then(() => {
    isStarting = false
    askNow()
  })
  return () => {
    stopped.abort()
    unsubscribe()
    clearTimeout(timer)
  }
}
