import { Hint, Notice, TaskDialog, usePlugin, useRequest, WorkspaceChooser } from '@dsh-housekeeping/ui'
import { useCallback, useEffect, useRef, useState } from 'react'
import { ROUTES, type ImportResult, type Preview } from '../../protocol.ts'
import type { Key } from '../locales.ts'
import { asUpload, type ChosenFile } from './chosen-files.ts'
import type { DropInbox } from './drops.ts'
import { PreviewDialog } from './preview-dialog.tsx'
import { ResultDialog } from './result-dialog.tsx'
import { DropZone, LastImportNotice } from './start.tsx'

interface ImportDialogProps {
  drops: DropInbox
  onClose: () => void
}

/** Leads from choosing files, through the preview, to the result. */
export function ImportDialog({ drops, onClose }: ImportDialogProps) {
  const { t, api, host } = usePlugin<Key>()
  const [workspaceId, setWorkspaceId] = useState<string>()
  const [shown, setShown] = useState<{ preview: Preview; result?: ImportResult }>()
  const request = useRequest()
  const [unreadable, setUnreadable] = useState(false)
  const importing = useRef(false)
  const onBusy = useCallback((busy: boolean) => void (importing.current = busy), [])

  async function examine(chosen: ChosenFile[] | Promise<ChosenFile[]>) {
    setShown(undefined)
    const files = await Promise.resolve(chosen).catch(() => undefined)
    setUnreadable(!files)
    const preview = files && (await request.run(ROUTES.preview, asUpload(files)))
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
    const discard = () => void api.call(ROUTES.discard, { uploadId }, { keepalive: true })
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
    <TaskDialog
      {...{ title: t('import.title'), width: 560, request, onClose }}
      stages={{ uploading: t('stage.uploading'), working: t('stage.checking') }}
    >
      {!request.running && <DropZone onChoose={(files) => void examine(files)} />}
      {unreadable && <Notice tone="error">{t('import.unreadable')}</Notice>}
      <Hint>{t('import.chooseWorkspace')}</Hint>
      <WorkspaceChooser value={workspaceId} onChange={setWorkspaceId} />
      {!request.running && <LastImportNotice />}
    </TaskDialog>
  )
}
