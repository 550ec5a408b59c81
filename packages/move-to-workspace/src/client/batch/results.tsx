import type { ItemResult } from '@dsh-housekeeping/core/wire'
import { ResultsDialog, usePlugin, type RowTarget } from '@dsh-housekeeping/ui'
import { useState } from 'react'
import type { BatchResult, Moved } from '../../protocol.ts'
import type { Key } from '../locales/index.ts'

/** `show` awaits a batch and follows the conversation on screen to its copy. From then on `dialog` has the results. */
export function useMoveResults(title: string, targets: readonly RowTarget[], onClose: () => void) {
  const { t, host } = usePlugin<Key>()
  const [results, setResults] = useState<ItemResult<Moved>[]>()

  async function show(moving: Promise<BatchResult<Moved> | undefined>): Promise<boolean> {
    const shown = host.onScreenIds()
    const { sessions } = (await moving) ?? {}
    if (!sessions) return false
    setResults(sessions)
    for (const one of sessions)
      if (one.ok && one.copied && shown.includes(one.sessionId)) await host.openSession(one.movedId)
    return true
  }

  const tagOf = ({ alreadyInPlace }: Moved) => t(alreadyInPlace ? 'batch.inPlace' : 'batch.moved')
  return { show, dialog: results && <ResultsDialog {...{ title, results, targets, tagOf, onClose }} /> }
}
