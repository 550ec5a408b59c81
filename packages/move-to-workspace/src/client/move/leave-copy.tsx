import type { Reason } from '@dsh-housekeeping/core/wording'
import { Checkbox, Hint, usePlugin, useReply } from '@dsh-housekeeping/ui'
import { useState } from 'react'
import { ROUTES } from '../../protocol.ts'
import type { Key } from '../locales/index.ts'

/** The choice to leave a copy, and its checkbox. It is made for the user where the id cannot be kept. */
export function useLeaveCopy(disabled: boolean, ownLimit?: Reason) {
  const { t, say } = usePlugin<Key>()
  const [wanted, setWanted] = useState(false)
  const { reply } = useReply(ROUTES.overview, {})
  const limit = ownLimit ?? (reply?.ok ? reply.limits.keepId : undefined)
  const keepId = !wanted && limit === undefined
  const checkbox = (
    <div className="dshhk-move-to-workspace-option">
      <Checkbox
        label={t('copy.label')}
        checked={!keepId}
        onChange={setWanted}
        disabled={disabled || limit !== undefined}
      />
      {limit !== undefined && <Hint>{t('copy.only', { reason: say(limit) })}</Hint>}
    </div>
  )
  return { keepId, checkbox }
}
