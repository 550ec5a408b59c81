import { usePlugin } from '@dsh-housekeeping/ui'
import { useEffect, useRef, useState, type RefObject } from 'react'
import type { ShareKey } from './locales.ts'
import type { SharedFile } from './use-shared-file.ts'

/** More than this would freeze the tab. */
export const PREVIEW_BYTES = { html: 12e6, md: 1e6 }

const REMOVAL = /\\?\[(?:removed: |已移除：)[^\]\n]{1,20}#(\d+)\\?\]/g
const SOURCE_STYLES = 'white-space:pre-wrap;overflow-wrap:anywhere;font-size:13px;margin:16px'

const sourceView = (markdown: string) =>
  `<meta name="color-scheme" content="light dark"><body style="background:Canvas"><pre style="${SOURCE_STYLES}">` +
  markdown.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replace(REMOVAL, '<mark data-removal="$1">$&</mark>')

/** Goes to the next place of a removal, and unfolds what is around it. */
export function showRemoval(frame: HTMLIFrameElement | null, number: number): void {
  const page = frame?.contentDocument
  const marks = [...(page?.querySelectorAll<HTMLElement>(`[data-removal="${number}"]`) ?? [])]
  const last = page?.querySelector<HTMLElement>('mark[style]')
  const mark = marks[(marks.indexOf(last!) + 1) % marks.length]
  last?.removeAttribute('style')
  for (let fold = mark?.closest('details'); fold; fold = fold.parentElement?.closest('details')) fold.open = true
  mark?.setAttribute('style', 'outline:2px solid Highlight')
  mark?.scrollIntoView({ block: 'center' })
}

export function Preview({ file, frame }: { file: SharedFile; frame: RefObject<HTMLIFrameElement> }) {
  const { t } = usePlugin<ShareKey>()
  const [source, setSource] = useState<string>()
  const scrolled = useRef(0)

  useEffect(() => {
    let isWanted = true
    const { format } = file.wanted
    void file.blob
      .slice(0, PREVIEW_BYTES[format])
      .text()
      .then((text) => {
        scrolled.current = frame.current?.contentWindow?.scrollY ?? 0
        if (isWanted) setSource(format === 'md' ? sourceView(text) : text)
      })
    return () => void (isWanted = false)
  }, [file, frame])

  function prepare({ contentDocument: page, contentWindow, parentElement }: HTMLIFrameElement) {
    contentWindow?.scrollTo(0, scrolled.current)
    // In a frame, a link to a part of the file would load DSH.
    page?.addEventListener('click', (event) => {
      const address = (event.target as Element).closest('a')?.getAttribute('href')
      if (address) event.preventDefault()
      if (address?.startsWith('#')) page.querySelector(address)?.scrollIntoView()
    })
    page?.addEventListener('keydown', ({ key }) => {
      if (key === 'Escape') parentElement?.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }))
    })
  }

  return (
    source !== undefined && (
      // Without `allow-scripts` nothing in it can run. The same origin only lets this page reach in.
      <iframe
        ref={frame}
        title={t('share.preview')}
        sandbox="allow-same-origin"
        srcDoc={source}
        onLoad={({ currentTarget }) => prepare(currentTarget)}
      />
    )
  )
}
