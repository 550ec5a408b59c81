import { Button, counted, formatDate, Hint, Icon, Notice, Row, usePlugin, useReply } from '@dsh-housekeeping/ui'
import { useRef, useState, type ChangeEvent } from 'react'
import { ROUTES } from '../../protocol.ts'
import type { Key } from '../locales.ts'
import { ICON_IMPORT, own } from '../look.ts'
import { fromInput, type ChosenFile } from './chosen-files.ts'
import { UndoDialog } from './undo-dialog.tsx'

export function DropZone({ onChoose }: { onChoose: (files: ChosenFile[]) => void }) {
  const { t } = usePlugin<Key>()
  const fileInput = useRef<HTMLInputElement>(null)
  const folderInput = useRef<HTMLInputElement>(null)

  function chosen({ target }: ChangeEvent<HTMLInputElement>) {
    if (target.files?.length) onChoose(fromInput(target.files))
    target.value = ''
  }

  return (
    <div className={own('zone')}>
      <Icon path={ICON_IMPORT} size={22} />
      <Hint>{t('import.drop')}</Hint>
      <Row>
        <Button data-autofocus onClick={() => fileInput.current?.click()}>
          {t('import.chooseFiles')}
        </Button>
        <Button onClick={() => folderInput.current?.click()}>{t('import.chooseFolder')}</Button>
      </Row>
      <input ref={fileInput} type="file" hidden multiple accept=".zip,.jsonl,.zstd,.zst" onChange={chosen} />
      <input ref={folderInput} type="file" hidden {...{ webkitdirectory: '' }} onChange={chosen} />
    </div>
  )
}

/** Keeps Undo within reach after the result was closed, and for imports by command or script. */
export function LastImportNotice() {
  const { t } = usePlugin<Key>()
  const [undoing, setUndoing] = useState(false)
  const { reply, retry } = useReply(ROUTES['last-import'], {})
  const last = reply?.ok && reply.last
  if (!last) return null

  const action = (
    <Button small onClick={() => setUndoing(true)}>
      {t('undo')}
    </Button>
  )
  const close = () => setUndoing(false)
  const conversations = counted(t, 'conversation', last.conversations)
  return (
    <>
      <Notice action={action}>{t('import.last', { conversations, date: formatDate(last.at) })}</Notice>
      {undoing && <UndoDialog importId={last.importId} onUndone={() => (close(), retry())} onClose={close} />}
    </>
  )
}
