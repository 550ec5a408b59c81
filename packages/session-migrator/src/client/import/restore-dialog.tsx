import { FolderPicker, Hint, TaskDialog, usePlugin, useRequest } from '@dsh-housekeeping/ui'
import { useEffect, useState } from 'react'
import { ROUTES, type Preview } from '../../protocol.ts'
import type { Key } from '../locales.ts'
import { PreviewDialog } from './preview-dialog.tsx'
import { ResultDialog, type Finished } from './result-dialog.tsx'
import { useDiscard } from './use-discard.ts'

interface RestoreProps {
  from: string
  onBack: () => void
  onClose: () => void
}

function RestoreFrom({ from, onBack, onClose }: RestoreProps) {
  const { t } = usePlugin<Key>()
  const [preview, setPreview] = useState<Preview>()
  const [finished, setFinished] = useState<Finished>()
  const request = useRequest()
  const { run } = request
  useEffect(() => void run(ROUTES['restore-preview'], { from }).then(setPreview), [run, from])
  useDiscard(preview?.uploadId)

  if (finished) return <ResultDialog finished={finished} onClose={onClose} />
  if (preview) return <PreviewDialog mode="restore" onImported={setFinished} {...{ preview, onBack, onClose }} />
  return (
    <TaskDialog
      {...{ title: t('restore.title'), width: 600, request: { ...request, cancel: onClose }, onClose }}
      stages={{ working: t('stage.checking') }}
      aside={{ label: t('restore.back'), run: onBack }}
    >
      <Hint>{from}</Hint>
    </TaskDialog>
  )
}

/** Leads from a backup folder, through the preview of an import, to the result. Without `from` it asks for one. */
export function RestoreDialog({ from, onClose }: { from: string | undefined; onClose: () => void }) {
  const { t } = usePlugin<Key>()
  const [folder, setFolder] = useState(from)
  if (folder === undefined) return <FolderPicker title={t('restore.folder')} onPick={setFolder} onClose={onClose} />
  return <RestoreFrom from={folder} onBack={() => setFolder(undefined)} onClose={onClose} />
}
