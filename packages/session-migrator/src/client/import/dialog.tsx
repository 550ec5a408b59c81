import { Hint, Notice, TaskDialog, usePlugin, useRequest, WorkspaceChooser } from '@dsh-housekeeping/ui'
import { useCallback, useEffect, useRef, useState } from 'react'
import { ROUTES, type FolderMap, type Preview } from '../../protocol.ts'
import type { Key } from '../locales.ts'
import { asUpload, type ChosenFile } from './chosen-files.ts'
import type { DropInbox } from './drops.ts'
import { PreviewDialog } from './preview-dialog.tsx'
import { ResultDialog, type Finished } from './result-dialog.tsx'
import { DropZone, LastImportNotice } from './start.tsx'
import { useDiscard } from './use-discard.ts'

interface Shown {
  preview: Preview
  workspaceId?: string | undefined
  map?: FolderMap
  finished?: Finished
}

/** Leads from choosing files, through the preview, to the result. */
export function ImportDialog({ drops, onClose }: { drops: DropInbox; onClose: () => void }) {
  const { t, host } = usePlugin<Key>()
  /** A workspace's id, or `newFolder`. */
  const [target, setTarget] = useState<string>()
  const [newFolder, setNewFolder] = useState<string>()
  const [shown, setShown] = useState<Shown>()
  const request = useRequest()
  const [unreadable, setUnreadable] = useState(false)
  const importing = useRef(false)
  const onBusy = useCallback((busy: boolean) => void (importing.current = busy), [])

  async function examine(chosen: ChosenFile[] | Promise<ChosenFile[]>, into: string | undefined) {
    setShown(undefined)
    setTarget(into)
    const files = await Promise.resolve(chosen).catch(() => undefined)
    setUnreadable(!files)
    const preview = files && (await request.run(ROUTES.preview, asUpload(files)))
    if (!preview) return
    if (into === undefined || into !== newFolder) return setShown({ preview, workspaceId: into })
    const map = Object.fromEntries(preview.folders.map(({ path }) => [path, into]))
    const mapped = await request.run(ROUTES.remap, { uploadId: preview.uploadId, map })
    if (mapped) setShown({ preview: mapped, map })
  }

  async function pickFolder(path: string) {
    // A host that cannot list folders cannot tell either. The preview then shows that it was not found.
    await host.listFolder(path).catch((error: Error) => /ENOENT|ENOTDIR/.test(error.message) && Promise.reject(error))
    setNewFolder(path)
    setTarget(path)
  }

  useEffect(() =>
    drops.listen(({ files, workspaceIn }) => {
      if (!importing.current)
        void examine(files, workspaceIn(host.workspaces.getSnapshot().items)?.workspaceId ?? target)
    }),
  )
  useDiscard(shown?.preview.uploadId)

  if (shown?.finished) return <ResultDialog finished={shown.finished} onClose={onClose} />
  if (shown) {
    const onImported = (finished: Finished) => {
      onBusy(false)
      setShown({ ...shown, finished })
    }
    return (
      <PreviewDialog mode="import" {...shown} {...{ onBusy, onImported, onClose }} onBack={() => setShown(undefined)} />
    )
  }
  return (
    <TaskDialog
      {...{ title: t('import.title'), width: 600, request, onClose }}
      stages={{ uploading: t('stage.uploading'), working: t('stage.checking') }}
    >
      {!request.running && <DropZone onChoose={(files) => void examine(files, target)} />}
      {unreadable && <Notice tone="error">{t('import.unreadable')}</Notice>}
      <Hint>{t('import.chooseWorkspace')}</Hint>
      <WorkspaceChooser value={target} onChange={setTarget} newFolder={{ path: newFolder, onPick: pickFolder }} />
      {!request.running && <LastImportNotice />}
    </TaskDialog>
  )
}
