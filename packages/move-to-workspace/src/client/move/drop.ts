import { shorten } from '@dsh-housekeeping/ui'
import type { RowTarget, Tools } from '@dsh-housekeeping/ui'
import { ROUTES } from '../../protocol.ts'
import type { Key } from '../locales/index.ts'
import { announceMove } from './operations.ts'

const SLOW_MS = 400

/** A drop asks nothing, so what needs a decision goes to `ask`: work to wait for, or a host that can only copy. */
export async function moveDropped(
  tools: Tools<Key>,
  { sessionId, title }: RowTarget,
  workspaceId: string,
  ask: () => void,
): Promise<void> {
  const { t, api, host, toast, explain } = tools
  const workspace = host.workspaces.getSnapshot().items.find((one) => one.workspaceId === workspaceId)
  if (!workspace || workspace.sessionIds.includes(sessionId)) return
  const wasOnScreen = host.isOnScreen(sessionId)
  let dismiss = () => {}
  const slow = setTimeout(() => (dismiss = toast({ text: t('move.underWay', { title: shorten(title) }) })), SLOW_MS)
  const moved = await api.call(ROUTES.move, { sessionId, workspaceId, keepId: true })
  clearTimeout(slow)
  dismiss()
  if (moved.ok) await announceMove(tools, moved, { title, workspace: workspace.title, wasOnScreen })
  else if (['session-active', 'host-unsupported'].includes(moved.code)) ask()
  else toast({ tone: 'error', text: explain(moved) })
}
