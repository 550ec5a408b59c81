import { Button, formatDate, Hint, Icon, Notice, Row, usePlugin } from '@dsh-housekeeping/ui'
import { useEffect, useRef, useState, type ChangeEvent } from 'react'
import type { LastImport } from '../../protocol.ts'
import type { Key } from '../locales.ts'
import { ICON_IMPORT, own } from '../look.ts'
import { counted } from '../wording.ts'
import { fromInput, type ChosenFile } from './chosen-files.ts'
import { undoImport } from './undo.ts'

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
  const tools = usePlugin<Key>()
  const { t, api } = tools
  const [last, setLast] = useState<LastImport['last']>()
  const [undoing, setUndoing] = useState(false)
  useEffect(() => {
    const asking = new AbortController()
    void api.get<LastImport>('last-import', { signal: asking.signal }).then((reply) => reply.ok && setLast(reply.last))
    return () => asking.abort()
  }, [api])
  if (!last) return null

  async function undo(importId: string) {
    setUndoing(true)
    if (await undoImport(tools, importId)) setLast(undefined)
    setUndoing(false)
  }

  const action = (
    <Button small disabled={undoing} onClick={() => void undo(last.importId)}>
      {t('undo')}
    </Button>
  )
  const conversations = counted(t, 'conversation', last.conversations)
  return <Notice action={action}>{t('import.last', { conversations, date: formatDate(last.at) })}</Notice>
}
