import { Hint, TaskDialog, usePlugin, useRequest } from '@dsh-housekeeping/ui'
import { ROUTES, type GroupList, type ListedGroup } from '../../protocol.ts'
import type { Key } from '../locales.ts'
import { RootLines } from '../root-lines.tsx'

interface GrantDialogProps {
  group: ListedGroup
  list: GroupList
  onClose: () => void
}

/** Shows the very folders that a grant is bound to. A group with a grant for some can have it widened or taken away. */
export function GrantDialog({ group: { name, revision, roots, granted }, list, onClose }: GrantDialogProps) {
  const { t } = usePlugin<Key>()
  const request = useRequest()
  const writable = roots.filter(({ readOnly }) => !readOnly)
  const choice = (allowed: boolean) => ({
    label: t(allowed ? 'grant.allow' : 'grant.stop'),
    run: async () => (await request.run(ROUTES.grant, { name, revision, allowed })) && onClose(),
  })
  const isWhole = granted.length === writable.length
  return (
    <TaskDialog
      {...{ title: t('grant.named', { name }), description: t('grant.text'), width: 520, request, onClose }}
      confirm={{ ...choice(!isWhole), focus: isWhole }}
      aside={granted.length > 0 && !isWhole ? choice(false) : undefined}
    >
      <RootLines roots={writable} granted={granted} list={list} />
      <Hint>{t('grant.limits')}</Hint>
    </TaskDialog>
  )
}
