import {
  afterPageStart,
  Button,
  formatNumber,
  Icon,
  Notice,
  Select,
  shorten,
  usePlugin,
  useReply,
  useStore,
} from '@dsh-housekeeping/ui'
import { useEffect, useState } from 'react'
import { ROUTES, type MissingFolder } from '../../protocol.ts'
import { ICON_MISSING } from '../icons.ts'
import type { Key } from '../locales/index.ts'
import { ReconnectDialog } from './dialog.tsx'
import { dismiss, dismissed, forgetFound } from './dismissed.ts'
import { ReconnectManyDialog } from './many-dialog.tsx'

/** Folders are renamed in another window, so this looks again when the user comes back, and never polls. */
function useMissingFolders(paused = false) {
  const { t, host } = usePlugin<Key>()
  const paths = useStore(host.workspaces, (list) => list.items.map(({ path, title }) => path + title).join('\n'))
  const { reply } = useReply(ROUTES.overview, {}, { revision: paths, paused, onFocus: true })
  const [folder, open] = useState<MissingFolder>()
  const [isMany, setMany] = useState(false)
  const hidden = useStore(dismissed)
  useEffect(() => (reply?.ok ? forgetFound(reply.missing) : undefined), [reply])

  const missing = reply?.ok ? reply.missing.filter(({ workspaceId }) => !hidden.includes(workspaceId)) : []
  function onClose() {
    open(undefined)
    setMany(false)
  }
  function onDismiss() {
    dismiss(missing)
    onClose()
  }
  const switcher = (disabled: boolean) =>
    missing.length > 1 && (
      <Select
        label={t('reconnect.which')}
        options={missing.map(({ path, title }) => ({ value: path, label: title }))}
        value={folder?.path ?? ''}
        onChange={(value) => open(missing.find(({ path }) => path === value))}
        disabled={disabled}
      />
    )
  const dialog = isMany ? (
    <ReconnectManyDialog onClose={onClose} />
  ) : (
    folder && (
      <ReconnectDialog key={folder.path} {...{ folder, switcher, onDismiss, onClose }} onMany={() => setMany(true)} />
    )
  )
  return { missing, open, dialog }
}

export function SidebarNotice({ wide }: { wide: boolean }) {
  const { t } = usePlugin<Key>()
  const [starting, setStarting] = useState(true)
  useEffect(() => void afterPageStart().then(() => setStarting(false)), [])
  const { missing, open, dialog } = useMissingFolders(starting)
  const [first] = missing
  const label =
    missing.length > 1
      ? t('reconnect.more', { count: formatNumber(missing.length) })
      : t('reconnect.notice', { workspace: first?.title ?? '' })
  return (
    <>
      {first && (
        <button
          type="button"
          className="dshhk-move-to-workspace-missing"
          data-wide={wide || undefined}
          aria-label={label}
          title={label}
          onClick={() => open(first)}
        >
          <Icon path={ICON_MISSING} />
          {wide && <span>{label}</span>}
        </button>
      )}
      {dialog}
    </>
  )
}

export function PageNotice() {
  const { t } = usePlugin<Key>()
  const { missing, open, dialog } = useMissingFolders()
  const [first] = missing
  return (
    <>
      {first && (
        <Notice
          action={
            <Button small onClick={() => open(first)}>
              {t('reconnect.action')}
            </Button>
          }
        >
          {missing.length > 1
            ? t('reconnect.more', { count: formatNumber(missing.length) })
            : t('reconnect.notice', { workspace: shorten(first.title) })}
        </Notice>
      )}
      {dialog}
    </>
  )
}
