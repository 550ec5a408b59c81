import { Button, ErrorState, Hint, ProgressBar, toggled, usePlugin, WorkspaceChooser } from '@dsh-housekeeping/ui'
import { useEffect, useState } from 'react'
import type { ImportRequest, ImportResult, Preview } from '../../protocol.ts'
import type { Key } from '../locales.ts'
import { own } from '../look.ts'
import { Step } from '../step.tsx'
import { useWork } from '../use-work.ts'
import { counted } from '../wording.ts'
import { ConversationList, keyOf } from './conversation-list.tsx'
import { FolderMap } from './folder-map.tsx'

interface PreviewDialogProps {
  preview: Preview
  /** The workspace that the user chose or dropped on. It beats any suggestion. */
  workspaceId: string | undefined
  onBusy: (busy: boolean) => void
  onImported: (result: ImportResult) => void
  onBack: () => void
  onClose: () => void
}

export function PreviewDialog({ preview, workspaceId, onBusy, onImported, onBack, onClose }: PreviewDialogProps) {
  const { t, api } = usePlugin<Key>()
  const { uploadId, conversations, folders, unreadable } = preview
  const [skipped, setSkipped] = useState(() => new Set(conversations.filter((item) => item.alreadyHere).map(keyOf)))
  const [targets, setTargets] = useState(
    () => new Map(folders.map((item) => [item.path, workspaceId ?? item.workspaceId])),
  )
  const { status, failure, run, cancel } = useWork()
  const busy = status !== undefined
  // Once the logs are being put in place, the import finishes whatever the browser does.
  const canCancel = status?.stage !== 'sessions'
  useEffect(() => onBusy(busy), [onBusy, busy])

  const chosen = conversations.flatMap(({ key, folder, problem }) => {
    const target = targets.get(folder)
    return problem || skipped.has(key) || target === undefined ? [] : [{ key, workspaceId: target }]
  })
  const setTarget = (folder: string, id: string | undefined) => setTargets((old) => new Map(old).set(folder, id))

  async function start() {
    if (busy || chosen.length === 0) return
    const request: ImportRequest = { uploadId, conversations: chosen }
    const result = await run('parsing', (options) => api.post<ImportResult>('import', request, options))
    if (result) onImported(result)
  }

  const stop = () => (busy ? canCancel && cancel() : onClose())
  const only = folders.length === 1 ? folders[0] : undefined
  const stageLabel =
    status?.stage === 'attachments' ? 'stage.attachments' : canCancel ? 'stage.writing' : 'stage.finishing'

  return (
    <Step
      title={t('import.title')}
      onClose={stop}
      busy
      footer={
        <>
          <span className={own('aside')}>
            <Button variant="ghost" disabled={busy} onClick={onBack}>
              {t('import.back')}
            </Button>
          </span>
          <Button disabled={!canCancel} onClick={stop}>
            {t('cancel')}
          </Button>
          <Button variant="primary" data-autofocus disabled={busy || chosen.length === 0} onClick={() => void start()}>
            {conversations.length > 1 && chosen.length > 0
              ? t('import.confirmMany', { conversations: counted(t, 'conversation', chosen.length) })
              : t('import.confirm')}
          </Button>
        </>
      }
    >
      {unreadable.length > 0 && (
        <div className={own('scroll')}>
          {unreadable.map((problem, index) => (
            <ErrorState key={index} failure={{ ok: false, ...problem }} />
          ))}
        </div>
      )}
      <ConversationList
        conversations={conversations}
        skipped={skipped}
        unmapped={new Set(only ? [] : [...targets.keys()].filter((folder) => targets.get(folder) === undefined))}
        onSkip={(keys, skip) => setSkipped(toggled(skipped, keys, skip))}
        disabled={busy}
      />
      {only ? (
        <>
          <Hint>{only.path ? t('import.from', { folder: only.path }) : t('import.into')}</Hint>
          <WorkspaceChooser
            value={targets.get(only.path)}
            onChange={(id) => setTarget(only.path, id)}
            onSubmit={() => void start()}
            disabled={busy}
          />
        </>
      ) : (
        <FolderMap folders={folders} targets={targets} onChange={setTarget} disabled={busy} />
      )}
      {status && <ProgressBar label={t(stageLabel)} percent={status.percent} />}
      {failure && <ErrorState failure={failure} />}
    </Step>
  )
}
