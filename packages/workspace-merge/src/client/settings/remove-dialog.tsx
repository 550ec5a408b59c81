import type { Failure } from '@dsh-housekeeping/core/wire'
import { Button, Dialog, ErrorState, usePlugin } from '@dsh-housekeeping/ui'
import type { Key } from '../locales.ts'
import { useSubmit } from './use-submit.ts'

interface RemoveDialogProps {
  name: string
  onRemove: () => Promise<Failure | undefined>
  onClose: () => void
}

export function RemoveDialog({ name, onRemove, onClose }: RemoveDialogProps) {
  const { t } = usePlugin<Key>()
  const { busy, failure, submit } = useSubmit()
  const footer = (
    <>
      <Button data-autofocus onClick={onClose}>
        {t('cancel')}
      </Button>
      <Button variant="danger" disabled={busy} onClick={() => submit(onRemove)}>
        {t('remove')}
      </Button>
    </>
  )
  return (
    <Dialog title={t('remove.named', { name })} description={t('remove.text')} {...{ busy, footer, onClose }}>
      {failure && <ErrorState failure={failure} />}
    </Dialog>
  )
}
