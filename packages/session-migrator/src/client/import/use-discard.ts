import { usePlugin } from '@dsh-housekeeping/ui'
import { useEffect } from 'react'
import { ROUTES } from '../../protocol.ts'

/** Lets the host drop what it keeps for a preview, once the dialog or the page has gone. */
export function useDiscard(uploadId: string | undefined): void {
  const { api } = usePlugin()
  useEffect(() => {
    if (uploadId === undefined) return undefined
    const discard = () => void api.call(ROUTES.discard, { uploadId }, { keepalive: true })
    window.addEventListener('pagehide', discard)
    return () => {
      window.removeEventListener('pagehide', discard)
      discard()
    }
  }, [api, uploadId])
}
