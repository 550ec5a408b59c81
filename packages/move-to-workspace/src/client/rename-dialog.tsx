import { Button, Dialog, Notice, TextInput, usePlugin } from '@dsh-housekeeping/ui'
import type { RowTarget } from '@dsh-housekeeping/ui'
import { useState } from 'react'
import type { Key } from './locales/index.ts'

export function RenameDialog({ target, onClose }: { target: RowTarget; onClose: () => void }) {
  const { t, host } = usePlugin<Key>()
  const [text, setText] = useState(target.title)
  const [problem, setProblem] = useState<string>()
  const [saving, setSaving] = useState(false)
  const title = text.trim()

  async function save() {
    if (saving) return
    if (!title) return setProblem(t('rename.empty'))
    setSaving(true)
    try {
      await host.renameSession(target.sessionId, title)
      onClose()
    } catch (error) {
      setProblem(t('rename.failed', { detail: error instanceof Error ? error.message : String(error) }))
      setSaving(false)
    }
  }

  const footer = (
    <>
      <Button onClick={onClose}>{t('cancel')}</Button>
      <Button variant="primary" disabled={saving || !title} onClick={() => void save()}>
        {t('rename.confirm')}
      </Button>
    </>
  )
  return (
    <Dialog title={t('rename.title')} onClose={onClose} busy={saving} footer={footer}>
      <TextInput
        label={t('rename.field')}
        value={text}
        readOnly={saving}
        aria-invalid={problem !== undefined}
        onFocus={(event) => event.target.select()}
        onChange={(value) => {
          setText(value)
          setProblem(undefined)
        }}
        onEnter={() => void save()}
      />
      {problem && <Notice tone="error">{problem}</Notice>}
    </Dialog>
  )
}
