import { Button, ErrorState, Hint, ProgressBar, usePlugin, WorkspaceChooser } from '@dsh-housekeeping/ui'
import { useCallback, useEffect, useRef, useState } from 'react'
import { FILE_LIST_TYPE, type ImportResult, type Preview } from '../../protocol.ts'
import type { Key } from '../locales.ts'
import { own } from '../look.ts'
import { Step } from '../step.tsx'
import { useWork } from '../use-work.ts'
import { asUpload, type ChosenFile } from './chosen-files.ts'
import type { DropInbox } from './drops.ts'
import { PreviewDialog } from './preview-dialog.tsx'
import { ResultDialog } from './result-dialog.tsx'
import { DropZone, LastImportNotice } from './start.tsx'

interface ImportDialogProps {
  drops: DropInbox
  onExport: () => void
  onClose: () => void
}

/** Leads from choosing files, through the preview, to the result. */
export function ImportDialog({ drops, onExport, onClose }: ImportDialogProps) {
  const { t, api, host } = usePlugin<Key>()
  const [workspaceId, setWorkspaceId] = useState<string>()
  const [shown, setShown] = useState<{ preview: Preview; result?: ImportResult }>()
  const { status, failure, run, cancel } = useWork()
  const importing = useRef(false)
  const onBusy = useCallback((busy: boolean) => void (importing.current = busy), [])

  async function examine(chosen: ChosenFile[] | Promise<ChosenFile[]>) {
    setShown(undefined)
    const preview = await run<Preview>('uploading', async ({ signal, onProgress }) => {
      let files: ChosenFile[]
      try {
        files = await chosen
      } catch (error) {
        return { ok: false, code: 'source-not-found', message: String(error) }
      }
      const onSent = (sent: number, total: number) => onProgress({ stage: 'uploading', percent: (100 * sent) / total })
      const headers = { 'content-type': FILE_LIST_TYPE }
      return api.upload<Preview>('preview', asUpload(files), { signal, onProgress, onSent, headers })
    })
    if (preview) setShown({ preview })
  }

  useEffect(() =>
    drops.listen(({ files, workspacePath }) => {
      if (importing.current) return
      const target = host.workspaces.getSnapshot().items.find(({ path }) => path === workspacePath)
      if (target) setWorkspaceId(target.workspaceId)
      void examine(files)
    }),
  )

  const uploadId = shown?.preview.uploadId
  useEffect(() => {
    if (uploadId === undefined) return undefined
    const discard = () => void api.post('discard', { uploadId }, { keepalive: true })
    window.addEventListener('pagehide', discard)
    return () => {
      window.removeEventListener('pagehide', discard)
      discard()
    }
  }, [api, uploadId])

  if (shown?.result) return <ResultDialog preview={shown.preview} result={shown.result} onClose={onClose} />
  if (shown) {
    const onImported = (result: ImportResult) => {
      onBusy(false)
      setShown({ ...shown, result })
    }
    const handlers = { onBusy, onImported, onClose, onBack: () => setShown(undefined) }
    return <PreviewDialog preview={shown.preview} workspaceId={workspaceId} {...handlers} />
  }
  return (
    <Step
      title={t('import.title')}
      onClose={status ? cancel : onClose}
      busy={status !== undefined}
      footer={
        <>
          <span className={own('aside')}>
            <Button variant="ghost" disabled={status !== undefined} onClick={onExport}>
              {t('export.open')}
            </Button>
          </span>
          <Button data-autofocus={status && ''} onClick={status ? cancel : onClose}>
            {t('cancel')}
          </Button>
        </>
      }
    >
      {status ? (
        <ProgressBar
          label={t(status.stage === 'uploading' ? 'stage.uploading' : 'stage.checking')}
          percent={status.percent}
        />
      ) : (
        <DropZone onChoose={(files) => void examine(files)} />
      )}
      {failure && <ErrorState failure={failure} />}
      <Hint>{t('import.chooseWorkspace')}</Hint>
      <WorkspaceChooser value={workspaceId} onChange={setWorkspaceId} />
      {!status && <LastImportNotice />}
    </Step>
  )
}
