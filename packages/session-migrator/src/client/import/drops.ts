// DSH's composer takes every file that is dropped anywhere on the page. We take a drop only on our own dialog or
// sidebar button, or, away from the composer, when every file has the name of an export.
import { own } from '../look.ts'
import { fromDrop, type ChosenFile } from './chosen-files.ts'

export interface Drop {
  files: Promise<ChosenFile[]>
  /** The folder of the workspace that it was dropped on. */
  workspacePath: string | undefined
}

/** Holds the drop that opens the dialog until the dialog is there to take it. */
export class DropInbox {
  #waiting: Drop | undefined
  #listener: ((drop: Drop) => void) | undefined

  put(drop: Drop): void {
    this.#waiting = this.#listener ? undefined : drop
    this.#listener?.(drop)
  }

  /** Returns the disposer. */
  listen(listener: (drop: Drop) => void): () => void {
    this.#listener = listener
    if (this.#waiting) this.put(this.#waiting)
    return () => (this.#listener = undefined)
  }
}

const EXPORT_NAME = /^(dsh-(session|conversations)-[^.]*(\.zip)?|session(\.v\d+)?( \(\d+\))?\.jsonl(\.zstd)?)$/i
const COMPOSER = '[data-composer-card], [data-composer-seat], textarea, [contenteditable]'
const ENTRY = `.${own('entry')}`
const WORKSPACE = '[role=option][title]'
const OVER = 'data-dshhk-migrator-over'
const DRAG_EVENTS = ['dragenter', 'dragover', 'dragleave', 'drop'] as const

const closest = ({ target }: DragEvent, selector: string) =>
  target instanceof Element ? target.closest(selector) : null

const filesOf = ({ dataTransfer }: DragEvent) => (dataTransfer?.types.includes('Files') ? dataTransfer : undefined)

/** Returns the disposer. */
export function watchDrops({ isDialogOpen, onDrop }: { isDialogOpen: () => boolean; onDrop: (drop: Drop) => void }) {
  let highlighted: Element | null = null
  function highlight(element: Element | null) {
    if (element !== highlighted) highlighted?.removeAttribute(OVER)
    element?.setAttribute(OVER, '')
    highlighted = element
  }

  function intercept(event: DragEvent) {
    const transfer = filesOf(event)
    if (!transfer) return
    const isDrop = event.type === 'drop'
    const names = Array.from(transfer.files, ({ name }) => name)
    const isExport =
      isDrop && !closest(event, COMPOSER) && names.length > 0 && names.every((name) => EXPORT_NAME.test(name))
    const entry = closest(event, ENTRY)
    if (!entry && !isDialogOpen() && !isExport) return
    event.preventDefault()
    event.stopPropagation()
    transfer.dropEffect = 'copy'
    const workspace = isDialogOpen() ? closest(event, WORKSPACE) : null
    const target = entry ?? workspace ?? document.querySelector(`.${own('zone')}`)
    highlight(isDrop || event.type === 'dragleave' ? null : target)
    if (!isDrop) return
    // The composer shows its own invitation until it hears that the drag is over.
    window.dispatchEvent(new Event('dragend'))
    onDrop({ files: fromDrop(transfer), workspacePath: workspace?.getAttribute('title') ?? undefined })
  }

  /** Names are hidden until the drop, and no drop comes while the composer says that it can take nothing. */
  function allowArchives(event: DragEvent) {
    const transfer = filesOf(event)
    if (!transfer || closest(event, COMPOSER)) return
    if (!Array.from(transfer.items).every(({ type }) => type === '' || /zip|json|zstd/.test(type))) return
    event.preventDefault()
    transfer.dropEffect = 'copy'
  }

  const listening = new AbortController()
  const { signal } = listening
  for (const type of DRAG_EVENTS) window.addEventListener(type, intercept, { capture: true, signal })
  window.addEventListener('dragover', allowArchives, { signal })
  return () => listening.abort()
}
