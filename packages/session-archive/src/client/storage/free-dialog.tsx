import {
  ConversationList,
  counted,
  formatBytes,
  formatDate,
  formatList,
  formatNumber,
  TaskDialog,
  usePlugin,
  useReply,
  useRequest,
} from '@dsh-housekeeping/ui'
import { useMemo, useState } from 'react'
import { ROUTES, type UnusedAttachment } from '../../protocol.ts'
import type { Key } from '../locales.ts'
import { cx } from '../page/classes.ts'

const idOf = ({ attachmentId }: UnusedAttachment) => attachmentId

export const sizeOfAll = (attachments: readonly UnusedAttachment[]): string =>
  formatBytes(attachments.reduce((sum, { bytes }) => sum + bytes, 0))

function Thumbnail({ attachmentId }: { attachmentId: string }) {
  const { reply } = useReply(ROUTES['image-preview'], { attachmentId })
  // A browser tells the kinds of image apart by itself.
  return (
    <span className={cx('thumbnail')}>{reply?.ok && <img alt="" src={`data:image/png;base64,${reply.base64}`} />}</span>
  )
}

interface FreeDialogProps {
  unused: readonly UnusedAttachment[]
  onDone: () => void
  onClose: () => void
}

/** Shows the attachments that nothing uses, and erases those that stay ticked. */
export function FreeDialog({ unused, onDone, onClose }: FreeDialogProps) {
  const { t, toast } = usePlugin<Key>()
  const request = useRequest()
  const [ticked, setTicked] = useState<ReadonlySet<string>>(() => new Set(unused.map(idOf)))
  const chosen = useMemo(() => unused.filter((one) => ticked.has(idOf(one))), [unused, ticked])

  async function free() {
    const done = await request.run(ROUTES.free, { attachmentIds: chosen.map(idOf) })
    if (!done) return
    const reasons = Map.groupBy(done.kept, ({ because }) => because)
    const kept = [...reasons].map(([because, { length }]) => t(`free.kept.${because}`, { count: formatNumber(length) }))
    const freed = t('free.done', {
      size: formatBytes(done.bytes),
      attachments: counted(t, 'attachment', done.freed.length),
    })
    toast({ text: [freed, ...kept].join(' '), ...(kept.length > 0 && { tone: 'error' }) })
    onClose()
    onDone()
  }

  return (
    <TaskDialog
      title={t('free.title')}
      description={t('free.description')}
      width={560}
      request={request}
      confirm={{ label: t('free.confirm', { size: sizeOfAll(chosen) }), danger: true, enabled: !!chosen[0], run: free }}
      onClose={onClose}
    >
      <ConversationList
        label={t('free.title')}
        items={unused}
        itemKey={idOf}
        maxHeight="40vh"
        rowHeight={60}
        ticked={ticked}
        onTick={setTicked}
        disabled={request.running}
        summary={({ length }) => t('count.selected', { count: formatNumber(length) })}
      >
        {({ attachmentId, kind, names, bytes, createdAt }) => ({
          title: names[0]
            ? formatList(names)
            : t(`free.${kind}`, { id: attachmentId.replace('sha256:', '').slice(0, 8) }),
          detail: `${formatBytes(bytes)} · ${formatDate(createdAt)}`,
          after: kind === 'image' && <Thumbnail attachmentId={attachmentId} />,
        })}
      </ConversationList>
    </TaskDialog>
  )
}
