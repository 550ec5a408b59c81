import { useRequest } from '@dsh-housekeeping/ui'
import { useEffect, useState } from 'react'
import { SHARE_ROUTES, type ShareRequest, type ShareResult } from '../../share/protocol.ts'

const TYPES = { html: 'text/html;charset=utf-8', md: 'text/markdown;charset=utf-8' }

export interface SharedFile extends ShareResult {
  /** What the preview shows, and the very bytes that are saved or copied. */
  blob: Blob
  wanted: ShareRequest
}

/** Makes the file again whenever `wanted` changes. The last one stays in sight meanwhile. */
export function useSharedFile(wanted: ShareRequest) {
  const request = useRequest()
  const [file, setFile] = useState<SharedFile>()
  const [attempt, setAttempt] = useState(0)
  const { run } = request

  useEffect(() => {
    // The browser can keep blobs on disk, which it cannot do with strings.
    const pieces: Blob[] = []
    void run(SHARE_ROUTES.share, wanted, { onItem: (piece) => pieces.push(new Blob([piece])) }).then(
      (result) => result && setFile({ ...result, wanted, blob: new Blob(pieces, { type: TYPES[wanted.format] }) }),
    )
  }, [run, wanted, attempt])

  return { file, isCurrent: file?.wanted === wanted, request, retry: () => setAttempt(attempt + 1) }
}

export function save({ blob, fileName }: SharedFile): void {
  const link = Object.assign(document.createElement('a'), { href: URL.createObjectURL(blob), download: fileName })
  link.click()
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000)
}

/** Says whether the browser allowed it. */
export async function copy({ blob }: SharedFile): Promise<boolean> {
  const text = await blob.text()
  try {
    await navigator.clipboard.writeText(text)
    return true
  } catch {
    // A page that is served over plain HTTP has no `clipboard`.
    const put = (event: ClipboardEvent) => (event.preventDefault(), event.clipboardData?.setData('text/plain', text))
    document.addEventListener('copy', put)
    const isCopied = document.execCommand('copy')
    document.removeEventListener('copy', put)
    return isCopied
  }
}
