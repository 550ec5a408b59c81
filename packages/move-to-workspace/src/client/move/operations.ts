import type { Failure } from '@dsh-housekeeping/core/http/wire'
import { shorten } from '@dsh-housekeeping/ui'
import type { RequestOptions, RowTarget, Toast, Tools, Workspace } from '@dsh-housekeeping/ui'
import type { MoveRequest, MoveResult, UndoRequest, UndoResult } from '../../protocol.ts'
import type { Key } from '../locales.ts'

/** Refusals that pass, so the notice keeps offering Undo. */
const PASSING = new Set(['session-active', 'home-busy', 'connection-lost', 'undo-failed'])

/** Moves the conversation, brings the page up to date and announces it. Resolves to the failure, if there is one. */
export async function moveConversation(
  tools: Tools<Key>,
  { sessionId, title }: RowTarget,
  workspace: Workspace,
  options: RequestOptions,
): Promise<Failure | undefined> {
  const { t, api, host, toast } = tools
  // Asked first, because the host leaves a conversation as soon as it is archived.
  const wasOnScreen = host.isOnScreen(sessionId)
  const request: MoveRequest = { sessionId, workspaceId: workspace.workspaceId }
  const moved = await api.post<MoveResult>('move', request, options)
  if (!moved.ok) return moved

  const open = () => host.openSession(moved.sessionId)
  await host.ensureListed(moved.sessionId)
  if (wasOnScreen) await open()

  const actions: Toast['actions'] = []
  if (moved.moveId) actions.push({ label: t('undo'), run: () => undoMove(tools, moved, title) })
  if (!wasOnScreen) actions.push({ label: t('move.open'), run: open, keep: actions.length > 0 })
  toast({ text: t('move.done', { title: shorten(title), workspace: shorten(workspace.title) }), actions })
  return undefined
}

async function undoMove(tools: Tools<Key>, moved: MoveResult, title: string): Promise<void> {
  const { t, api, host, toast, explain } = tools
  const wasOnScreen = host.isOnScreen(moved.sessionId)
  const undone = await api.post<UndoResult>('undo', { moveId: moved.moveId } satisfies Partial<UndoRequest>)
  if (!undone.ok) {
    const retry = { label: t('undo'), run: () => undoMove(tools, moved, title) }
    toast({ tone: 'error', text: explain(undone), actions: PASSING.has(undone.code) ? [retry] : [] })
    return
  }
  await (wasOnScreen ? host.openSession(undone.sessionId) : host.ensureListed(undone.sessionId))
  toast({ text: t('move.undone', { title: shorten(title) }) })
}
