import type { Failure } from '@dsh-housekeeping/core/wire'
import { useState } from 'react'

/** Runs a dialog's one request at a time, and keeps its failure to show. */
export function useSubmit() {
  const [busy, setBusy] = useState(false)
  const [failure, setFailure] = useState<Failure>()
  function submit(request: () => Promise<Failure | undefined>): void {
    if (busy) return
    setBusy(true)
    void request()
      .then(setFailure)
      .finally(() => setBusy(false))
  }
  return { busy, failure, submit }
}
