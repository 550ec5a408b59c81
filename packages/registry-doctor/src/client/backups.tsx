import { Button, counted, formatBytes, formatDate, Hint, TaskDialog, usePlugin, useRequest } from '@dsh-housekeeping/ui'
import { useRef, useState } from 'react'
import { ROUTES, type Backup } from '../protocol.ts'
import type { Key } from './locales.ts'

const FIRST_ROWS = 5
const MORE_ROWS = 100

const sizeOf = (backups: readonly Backup[]) => formatBytes(backups.reduce((sum, { bytes }) => sum + bytes, 0))

function RemoveDialog({ backups, onClose }: { backups: readonly Backup[]; onClose: () => void }) {
  const { t } = usePlugin<Key>()
  const request = useRequest()
  const run = async () =>
    (await request.run(ROUTES['remove-backups'], { names: backups.map(({ name }) => name) })) && onClose()
  return (
    <TaskDialog
      title={t('backups.confirm', { backups: counted(t, 'backups', backups.length), size: sizeOf(backups) })}
      description={t('backups.warning')}
      request={request}
      confirm={{ label: t('backups.remove'), danger: true, run }}
      onClose={onClose}
    />
  )
}

interface Props {
  backups: readonly Backup[]
  busy: boolean
  onUndo: (name: string) => void
  onChanged: () => Promise<unknown>
}

export function Backups({ backups, busy, onUndo, onChanged }: Props) {
  const { t } = usePlugin<Key>()
  const [shown, setShown] = useState(FIRST_ROWS)
  const [removing, setRemoving] = useState<readonly Backup[]>()
  const heading = useRef<HTMLHeadingElement>(null)

  function nameOf({ title, sessionIds: { length } }: Backup): string {
    if (title === undefined) return length > 0 ? counted(t, 'backups.conversations', length) : t('backups.files')
    return length > 1 ? t('backups.andMore', { title, count: length - 1 }) : title
  }

  async function close() {
    setRemoving(undefined)
    await onChanged()
    // The button that opened the dialog may have gone with its row.
    if (document.activeElement === document.body) heading.current?.focus()
  }

  return (
    <section className="dshhk-registry-doctor-backups">
      <header>
        <h3 ref={heading} tabIndex={-1}>
          {t('backups.title')}
        </h3>
        {backups.length > 1 && (
          <Button small variant="ghost" onClick={() => setRemoving(backups)}>
            {t('backups.removeAll', { size: sizeOf(backups) })}
          </Button>
        )}
      </header>
      {backups.length === 0 && <Hint>{t('backups.none')}</Hint>}
      <ul aria-label={t('backups.title')}>
        {backups.slice(0, shown).map((backup) => (
          <li key={backup.name}>
            <span title={backup.path}>
              {nameOf(backup)}
              <small>
                {[
                  backup.createdAt > 0 ? formatDate(backup.createdAt) : backup.name,
                  formatBytes(backup.bytes),
                  backup.isUndone && t('backups.undone'),
                ]
                  .filter(Boolean)
                  .join(' · ')}
              </small>
            </span>
            {backup.canUndo && (
              <Button small variant="ghost" aria-disabled={busy} onClick={() => !busy && onUndo(backup.name)}>
                {t('backups.undo')}
              </Button>
            )}
            <Button small variant="ghost" onClick={() => setRemoving([backup])}>
              {t('backups.remove')}
            </Button>
          </li>
        ))}
      </ul>
      {backups.length > shown && (
        <Button small variant="ghost" onClick={() => setShown(shown + MORE_ROWS)}>
          {t('more', { count: backups.length - shown })}
        </Button>
      )}
      {removing && <RemoveDialog backups={removing} onClose={() => void close()} />}
    </section>
  )
}
