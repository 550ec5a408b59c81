import { Button, counted, Dialog, ListRow, Notice, Tag, usePlugin, useStore, VirtualList } from '@dsh-housekeeping/ui'
import { useMemo, useState } from 'react'
import type { ConversationPreview, ImportResult, Preview } from '../../protocol.ts'
import type { Key } from '../locales.ts'
import { own } from '../look.ts'
import { keyOf } from './conversation-list.tsx'
import { Remarks } from './remarks.tsx'
import { undoAction, undoImport } from './undo.ts'

/** Says what became of each conversation of the preview. */
export function ResultDialog({
  preview,
  result,
  onClose,
}: {
  preview: Preview
  result: ImportResult
  onClose: () => void
}) {
  const tools = usePlugin<Key>()
  const { t, host, toast } = tools
  const { importId, conversations } = result
  const workspaces = useStore(host.workspaces, (list) => list.items)
  const imported = useMemo(() => new Map(conversations.map((item) => [item.key, item])), [conversations])
  const [undoing, setUndoing] = useState(false)
  const first = conversations.find(({ archived }) => !archived)
  const done = t('import.done', { conversations: counted(t, 'conversation', conversations.length) })

  async function open(sessionId: string) {
    onClose()
    await host.ensureListed(sessionId)
    await host.openSession(sessionId)
    toast({ text: done, actions: undoAction(tools, importId) })
  }

  async function undo(id: string) {
    setUndoing(true)
    if (await undoImport(tools, id)) onClose()
    else setUndoing(false)
  }

  function row({ key, id, title, problem, alreadyHere }: ConversationPreview) {
    const name = title ?? (problem ? id : t('untitled'))
    const item = imported.get(key)
    if (!item) {
      const outcome = problem ? 'tag.failed' : alreadyHere ? (`tag.${alreadyHere}` as const) : 'tag.skipped'
      return (
        <ListRow title={name} detail={t('result.notImported')} after={<Tag>{t(outcome)}</Tag>}>
          <Remarks missing={[]} adjustments={[]} problem={problem} />
        </ListRow>
      )
    }
    const workspace = workspaces.find(({ workspaceId }) => workspaceId === item.workspaceId)?.title ?? ''
    const detail = [
      t('result.in', { workspace }),
      ...(item.cloned ? [t('result.cloned')] : []),
      ...(item.archived ? [t('tag.archived')] : []),
    ]
    return (
      <ListRow title={name} detail={detail.join(' · ')} after={<Tag>{t('tag.imported')}</Tag>}>
        <Remarks missing={item.missing} adjustments={item.adjustments} />
      </ListRow>
    )
  }

  return (
    <Dialog
      width={560}
      title={t('import.title')}
      onClose={onClose}
      footer={
        <>
          {importId && (
            <span className={own('aside')}>
              <Button variant="ghost" disabled={undoing} onClick={() => void undo(importId)}>
                {t('undo')}
              </Button>
            </span>
          )}
          <Button onClick={onClose}>{t('done')}</Button>
          {first && (
            <Button variant="primary" data-autofocus disabled={undoing} onClick={() => void open(first.sessionId)}>
              {t('import.open')}
            </Button>
          )}
        </>
      }
    >
      <Notice tone="success">{done}</Notice>
      <VirtualList
        label={t('conversations')}
        items={preview.conversations}
        itemKey={keyOf}
        rowHeight={52}
        maxHeight="45vh"
      >
        {row}
      </VirtualList>
    </Dialog>
  )
}
