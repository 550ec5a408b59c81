import { shorten } from '@dsh-housekeeping/ui'
import type { Toast, Tools } from '@dsh-housekeeping/ui'
import { ROUTES, type MoveResult } from '../../protocol.ts'
import type { Key } from '../locales/index.ts'

/** Refusals that pass, so the notice keeps offering Undo. */
export const PASSING = new Set([
  'reconnect-incomplete',
  'session-active',
  'home-busy',
  'connection-lost',
  'undo-failed',
])

export interface Circumstances {
  title: string
  workspace: string
  wasOnScreen: boolean
}

/** Brings the page up to date after a move, and offers Undo. */
export async function announceMove(
  tools: Tools<Key>,
  { sessionId, moveId, copied }: MoveResult,
  { title, workspace, wasOnScreen }: Circumstances,
): Promise<void> {
  const { t, host, toast } = tools
  const open = () => host.openSession(sessionId)
  await host.ensureListed(sessionId)
  if (wasOnScreen && copied) await open()

  const actions: Toast['actions'] = []
  if (moveId) actions.push({ label: t('undo'), run: () => undoMove(tools, { moveId, movedId: sessionId }, title) })
  if (!wasOnScreen) actions.push({ label: t('move.open'), run: open, keep: actions.length > 0 })
  toast({ text: t('move.done', { title: shorten(title), workspace: shorten(workspace) }), actions })
}

export async function undoMove(
  tools: Tools<Key>,
  move: { moveId: string; movedId: string },
  title: string,
): Promise<void> {
  const { t, api, host, toast, explain } = tools
  const wasOnScreen = host.isOnScreen(move.movedId)
  const undone = await api.call(ROUTES.undo, { moveId: move.moveId })
  if (!undone.ok) {
    const retry = { label: t('undo'), run: () => undoMove(tools, move, title) }
    const text = explain(undone)
    toast({ tone: 'error', text, actions: PASSING.has(undone.code) ? [retry] : [] })
    return
  }
  await host.ensureListed(undone.sessionId)
  if (wasOnScreen && undone.sessionId !== move.movedId) await host.openSession(undone.sessionId)
  const { sessionId, renamedTo: name } = undone
  const isLost =
    name !== undefined &&
    (await host.renameSession(sessionId, name).then(
      () => false,
      () => true,
    ))
  const text = t(undone.ungrouped ? 'move.undoneUngrouped' : 'move.undone', {
    title: shorten(isLost ? title : (name ?? title)),
  })
  toast({ text: isLost ? `${text} ${t('move.nameLost', { name: shorten(name) })}` : text })
}
