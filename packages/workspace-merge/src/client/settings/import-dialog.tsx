import { Button, Dialog, ErrorState, FolderPicker, ICON_FOLDER, Row, TextInput, usePlugin } from '@dsh-housekeeping/ui'
import { useState } from 'react'
import type { ImportResult } from '../../protocol.ts'
import type { Key } from '../locales.ts'
import { useSubmit } from './use-submit.ts'

interface ImportDialogProps {
  onImport: (result: ImportResult) => void
  onClose: () => void
}

/** It asks for a path, because an upload would not say where the file's relative folders start. */
export function ImportDialog({ onImport, onClose }: ImportDialogProps) {
  const { t, api } = usePlugin<Key>()
  const { busy, failure, submit } = useSubmit()
  const [path, setPath] = useState('')
  const [picking, setPicking] = useState(false)

  function read(from: string): void {
    setPath(from)
    setPicking(false)
    submit(async () => {
      const reply = await api.post<ImportResult>('import', { path: from })
      if (!reply.ok) return reply
      onImport(reply)
      return undefined
    })
  }

  const footer = (
    <>
      <Button onClick={onClose}>{t('cancel')}</Button>
      <Button variant="primary" disabled={busy || path.trim() === ''} onClick={() => read(path)}>
        {t('import.next')}
      </Button>
    </>
  )
  return (
    <Dialog title={t('import.title')} description={t('import.text')} width={520} {...{ busy, footer, onClose }}>
      <Row>
        <TextInput label={t('import.path')} value={path} onChange={setPath} onEnter={() => read(path)} />
        <Button icon={ICON_FOLDER} onClick={() => setPicking(true)}>
          {t('import.browse')}
        </Button>
      </Row>
      {failure && <ErrorState failure={failure} />}
      {picking && <FolderPicker title={t('import.folder')} onPick={read} onClose={() => setPicking(false)} />}
    </Dialog>
  )
}
