import {
  Button,
  FolderPicker,
  ICON_FOLDER,
  Row,
  TaskDialog,
  TextInput,
  usePlugin,
  useRequest,
} from '@dsh-housekeeping/ui'
import { useState } from 'react'
import { ROUTES, type ImportResult } from '../../protocol.ts'
import type { Key } from '../locales.ts'

interface ImportDialogProps {
  onImport: (result: ImportResult) => void
  onClose: () => void
}

/** It asks for a path, because an upload would not say where the file's relative folders start. */
export function ImportDialog({ onImport, onClose }: ImportDialogProps) {
  const { t } = usePlugin<Key>()
  const request = useRequest()
  const [path, setPath] = useState('')
  const [picking, setPicking] = useState(false)

  function read(from: string): void {
    setPath(from)
    setPicking(false)
    void request.run(ROUTES.import, { path: from }).then((result) => result && onImport(result))
  }

  return (
    <TaskDialog
      {...{ title: t('import.title'), description: t('import.text'), width: 520, request, onClose }}
      confirm={{ label: t('import.next'), enabled: path.trim() !== '', run: () => read(path) }}
    >
      <Row>
        <TextInput label={t('import.path')} value={path} onChange={setPath} onEnter={() => read(path)} />
        <Button icon={ICON_FOLDER} onClick={() => setPicking(true)}>
          {t('import.browse')}
        </Button>
      </Row>
      {picking && <FolderPicker title={t('import.folder')} onPick={read} onClose={() => setPicking(false)} />}
    </TaskDialog>
  )
}
