import { Button, Notice, shorten, usePlugin } from '@dsh-housekeeping/ui'
import { clausesOf } from '../kept.ts'
import type { Kept, RepairResult } from '../protocol.ts'
import type { Key } from './locales.ts'

export function KeptLine({ kept, label }: { kept: Kept; label: 'kept.before' | 'kept.after' }) {
  const { t, say } = usePlugin<Key>()
  return <p>{t(label, { counts: clausesOf(kept).map(say).join(t('kept.separator')) })}</p>
}

const SHOWN = 20

interface Props extends RepairResult {
  busy: boolean
  /** The backups whose repair can still be undone here. */
  undoable: ReadonlySet<string>
  onUndo: (backup: string) => void
}

/** What the last click did. It stays, since the findings that it was about are gone. */
export function RepairOutcome({ repaired, failed, busy, undoable, onUndo }: Props) {
  const { t, say } = usePlugin<Key>()
  const hidden = Math.max(0, failed.length - SHOWN) + Math.max(0, repaired.length - SHOWN)
  return (
    <div className="dshhk-registry-doctor-outcome">
      {failed.slice(0, SHOWN).map(({ sessionId, title = sessionId, reason }) => (
        <Notice key={sessionId} tone="error">
          {t('repair.failed', { title: shorten(title), detail: say(reason) })}
        </Notice>
      ))}
      {repaired.slice(0, SHOWN).map(({ sessionId, title = sessionId, kept, rest, backup, isPartial }) => {
        const undo = undoable.has(backup) && (
          <Button small aria-disabled={busy} onClick={() => !busy && onUndo(backup)}>
            {t('repair.undo')}
          </Button>
        )
        return (
          <Notice key={sessionId} tone={isPartial ? 'warning' : 'success'} action={undo}>
            <strong>{t(isPartial ? 'repair.partly' : 'repair.done', { title: shorten(title) })}</strong>
            {kept && <KeptLine kept={kept} label="kept.after" />}
            {rest && <small>{t('repair.rest', { path: rest })}</small>}
          </Notice>
        )
      })}
      {hidden > 0 && <p>{t('repair.more', { repaired: repaired.length, failed: failed.length })}</p>}
    </div>
  )
}
