import { Button, Dialog, ErrorState, formatBytes, formatList, formatNumber, Notice } from '@dsh-housekeeping/ui'
import { RequestProgress, shorten, usePlugin, type RowTarget } from '@dsh-housekeeping/ui'
import { useRef, useState } from 'react'
import { INCLUDED_BY_DEFAULT, type ShareRequest } from '../../share/protocol.ts'
import { own } from '../look.ts'
import { Contents, Removals } from './choices.tsx'
import type { ShareKey } from './locales.ts'
import { Preview, PREVIEW_BYTES, showRemoval } from './preview.tsx'
import { copy, save, useSharedFile, type SharedFile } from './use-shared-file.ts'

interface ShareDialogProps {
  targets: readonly RowTarget[]
  onDone?: () => void
  onClose: () => void
}

/** What the file lacks. */
function Shortfalls({ file, targets }: { file: SharedFile; targets: readonly RowTarget[] }) {
  const { t, explain } = usePlugin<ShareKey>()
  const titleOf = (id: string) => shorten(targets.find(({ sessionId }) => sessionId === id)?.title || id)
  const names = formatList(file.partial.map((name) => t('quoted', { name: shorten(name) })))
  const lines = [
    ...file.leftOut.map((one) => t('share.leftOut', { title: titleOf(one.sessionId), detail: explain(one) })),
    names && t('share.partial', { names }),
    file.missingImages > 0 && t('share.missing', { count: formatNumber(file.missingImages) }),
  ].filter(Boolean)
  return lines.length > 0 && <Notice tone="warning">{lines.join(' ')}</Notice>
}

export function ShareDialog({ targets, onDone, onClose }: ShareDialogProps) {
  const { t, toast } = usePlugin<ShareKey>()
  const frame = useRef<HTMLIFrameElement>(null)
  const [wanted, setWanted] = useState<ShareRequest>(() => ({
    sessionIds: targets.map(({ sessionId }) => sessionId),
    format: 'html',
    language: t('share.language') as ShareRequest['language'],
    include: INCLUDED_BY_DEFAULT,
    removeSecrets: true,
    words: [],
    keep: [],
  }))
  const { file, isCurrent, request, retry } = useSharedFile(wanted)
  const choice = { wanted, file, change: (changes: Partial<ShareRequest>) => setWanted({ ...wanted, ...changes }) }
  const isReady = isCurrent && wanted.turns?.length !== 0
  const shown = file && PREVIEW_BYTES[file.wanted.format]

  function finish(text: string) {
    toast({ text, tone: 'success' })
    onDone?.()
    onClose()
  }
  const onCopy = async () =>
    (await copy(file!)) ? finish(t('share.copied')) : toast({ text: t('share.notCopied'), tone: 'error' })
  const onSave = () => (save(file!), finish(t('share.saved', { name: file!.fileName })))

  const footer = (
    <>
      <div className={own('share-state')}>
        {request.running ? (
          <RequestProgress request={request} />
        ) : (
          file &&
          [
            file.fileName,
            formatBytes(file.blob.size),
            file.blob.size > shown! && t('share.cut', { size: formatBytes(shown!) }),
          ]
            .filter(Boolean)
            .join(' · ')
        )}
      </div>
      <Button onClick={onClose}>{t('cancel')}</Button>
      {wanted.format === 'md' && (
        <Button disabled={!isReady} onClick={() => void onCopy()}>
          {t('share.copy')}
        </Button>
      )}
      <Button variant="primary" disabled={!isReady} onClick={onSave}>
        {t('share.save')}
      </Button>
    </>
  )
  const title =
    targets.length === 1
      ? t('share.one', { title: shorten(targets[0]!.title || t('untitled')) })
      : t('share.many', { count: formatNumber(targets.length) })

  return (
    <Dialog title={title} width={1120} footer={footer} onClose={onClose}>
      {request.failure && <ErrorState failure={request.failure} onRetry={retry} />}
      {file && <Shortfalls file={file} targets={targets} />}
      <div className={own('share')}>
        <div className={own('share-choices')}>
          <Contents {...choice} />
          <hr />
          <Removals {...choice} onShow={(number) => showRemoval(frame.current, number)} />
        </div>
        <div aria-busy={!isCurrent} className={own('share-preview')}>
          {file && <Preview file={file} frame={frame} />}
        </div>
      </div>
    </Dialog>
  )
}
