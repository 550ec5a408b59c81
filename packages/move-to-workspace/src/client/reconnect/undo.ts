import { counted, shorten } from '@dsh-housekeeping/ui'
import type { Tools } from '@dsh-housekeeping/ui'
import { ROUTES } from '../../protocol.ts'
import type { Key } from '../locales/index.ts'
import { PASSING } from '../move/operations.ts'

/** `ids` are oldest first. Stops at a failure, and offers to go on from there. */
export async function undoReconnects(tools: Tools<Key>, ids: readonly string[]): Promise<void> {
  const { t, api, toast, explain } = tools
  const left = [...ids]
  let text = t('reconnect.allUndone', { folders: counted(t, 'folder', ids.length) })
  let stayed = 0
  while (left.length > 0) {
    const undone = await api.call(ROUTES['undo-reconnect'], { reconnectId: left.at(-1)! })
    if (!undone.ok) {
      const retry = { label: t('undo'), run: () => undoReconnects(tools, left) }
      const count = ids.length - left.length
      const partly = count > 0 ? `${t('reconnect.allUndone', { folders: counted(t, 'folder', count) })} ` : ''
      toast({ tone: 'error', text: partly + explain(undone), actions: PASSING.has(undone.code) ? [retry] : [] })
      return
    }
    left.pop()
    stayed += undone.stayed
    if (ids.length === 1) text = t('reconnect.undone', { workspace: shorten(undone.title), path: undone.path })
  }
  const rest = stayed > 0 && t('reconnect.stayed', { conversations: counted(t, 'conversation', stayed) })
  toast({ text: rest ? `${text} ${rest}` : text })
}
