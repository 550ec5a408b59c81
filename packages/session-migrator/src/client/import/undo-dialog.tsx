import {
  BusyState,
  counted,
  createStore,
  ErrorState,
  Hint,
  ListRow,
  sessionKey,
  Tag,
  TaskDialog,
  usePlugin,
  useReply,
  useRequest,
  VirtualList,
} from '@dsh-housekeeping/ui'
import { ROUTES } from '../../protocol.ts'
import type { Key } from '../locales.ts'
import { useNames } from './remarks.tsx'

/** The import that a toast's Undo asks about, once its dialog has gone. */
export const undoAsked = createStore<string | undefined>(undefined)

interface UndoDialogProps {
  importId: string
  onUndone: () => void
  onClose: () => void
}

/** Names what an Undo takes away, before it does. */
export function UndoDialog({ importId, onUndone, onClose }: UndoDialogProps) {
  const { t, host, toast, say } = usePlugin<Key>()
  const names = useNames()
  const { reply } = useReply(ROUTES['undo-plan'], { importId })
  const request = useRequest()
  const plan = reply?.ok ? reply : undefined
  const removed = plan?.conversations.filter((item) => item.removed).length ?? 0
  const reverted = (plan?.conversations.length ?? 0) - removed

  async function undo() {
    const undone = await request.run(ROUTES.undo, { importId })
    if (!undone) return
    await host.refreshSessions()
    toast(
      undone.left ? { tone: 'error', text: t('undo.untidy', { detail: say(undone.left) }) } : { text: t('undo.done') },
    )
    onUndone()
  }

  return (
    <TaskDialog
      {...{ title: t('undo.title'), request, onClose }}
      confirm={{ label: t('undo.confirm'), danger: true, enabled: !!plan, run: undo }}
    >
      {!reply && <BusyState />}
      {reply && !reply.ok && <ErrorState failure={reply} />}
      {plan && (
        <>
          {removed > 0 && <Hint>{t('undo.removes', { conversations: counted(t, 'conversation', removed) })}</Hint>}
          {reverted > 0 && <Hint>{t('undo.reverts', { conversations: counted(t, 'conversation', reverted) })}</Hint>}
          <VirtualList
            label={t('conversations')}
            items={plan.conversations}
            itemKey={sessionKey}
            rowHeight={34}
            maxHeight="30vh"
          >
            {(item) => (
              <ListRow
                title={item.title ?? t('untitled')}
                after={<Tag>{t(item.removed ? 'undo.removed' : 'undo.reverted')}</Tag>}
              />
            )}
          </VirtualList>
          {plan.workspaces.length > 0 && <Hint>{t('undo.workspaces', { names: names(plan.workspaces) })}</Hint>}
          {plan.keepsGroups && <Hint>{t('undo.groups')}</Hint>}
        </>
      )}
    </TaskDialog>
  )
}
