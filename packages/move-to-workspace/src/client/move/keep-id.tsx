import { Checkbox, Hint, usePlugin, useReply } from '@dsh-housekeeping/ui'
import { useState } from 'react'
import { ROUTES } from '../../protocol.ts'
import type { Key } from '../locales/index.ts'

const STORAGE_KEY = 'dsh-housekeeping.move-to-workspace.keep-id'

function remembered(): boolean {
  try {
    return localStorage.getItem(STORAGE_KEY) === 'true'
  } catch {
    return false
  }
}

/** The choice between copying and keeping the id, which this browser remembers, and its checkbox. */
export function useKeepId(disabled: boolean) {
  const { t, say } = usePlugin<Key>()
  const [wanted, setWanted] = useState(remembered)
  const { reply } = useReply(ROUTES.overview, {})
  const reason = reply?.ok ? reply.limits.keepId : undefined
  const keepId = wanted && reason === undefined

  function choose(checked: boolean) {
    setWanted(checked)
    try {
      localStorage.setItem(STORAGE_KEY, String(checked))
    } catch {
      // Without storage the choice lasts as long as the dialog.
    }
  }

  const checkbox = (
    <div className="dshhk-move-to-workspace-option">
      <Checkbox
        label={t('keepId.label')}
        checked={keepId}
        onChange={choose}
        disabled={disabled || reason !== undefined}
      />
      {reason !== undefined && <Hint>{t('keepId.unavailable', { reason: say(reason) })}</Hint>}
    </div>
  )
  return { keepId, checkbox }
}
