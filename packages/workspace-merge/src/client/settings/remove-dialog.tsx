import { TaskDialog, usePlugin, useRequest } from '@dsh-housekeeping/ui'
import { ROUTES } from '../../protocol.ts'
import type { Key } from '../locales.ts'

export function RemoveDialog({ seen, onClose }: { seen: { name: string; revision: string }; onClose: () => void }) {
  const { t } = usePlugin<Key>()
  const request = useRequest()
  const run = async () => (await request.run(ROUTES.remove, seen)) && onClose()
  return (
    <TaskDialog
      {...{ title: t('remove.named', { name: seen.name }), description: t('remove.text'), request, onClose }}
      confirm={{ label: t('remove'), danger: true, run }}
    />
  )
}
