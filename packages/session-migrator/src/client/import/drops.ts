// DSH's composer takes every file that is dropped anywhere on the page. We take a drop only on our own dialog or
// sidebar button, an archive on a workspace in the sidebar, or, away from the composer, when every file has the name of an export.
import type { Workspace } from '@dsh-housekeeping/ui'
import { own } from '../look.ts'
import { fromDrop, type ChosenFile } from './chosen-files.ts'

export interface Drop {
  files: Promise<ChosenFile[]>
  /** Finds the workspace that it was dropped on. */
  workspaceIn: (workspaces: readonly Workspace[]) => Workspace | undefined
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
const SIDEBAR_ROW = '[role=treeitem]'
const ARCHIVE_NAME = /\.(zip|jsonl(\.zstd?)?)$/i
const OVER = 'data-dshhk-migrator-over'
const DRAG_EVENTS = ['dragenter', 'dragover', 'dragleave', 'drop'] as const

const closest = ({ target }: DragEvent, selector: string) =>
  target instanceof Element ? target.closest(selector) : null

const filesOf = ({ dataTransfer }: DragEvent) => (dataTransfer?.types.includes('Files') ? dataTransfer : undefined)

/** The sidebar's rows carry no id. A workspace's has its title, can be folded, and comes before those of its conversations. */
function workspaceOfRow(row: Element): Drop['workspaceIn'] {
  const rows = [...document.querySelectorAll(SIDEBAR_ROW)]
  const headings = rows.slice(0, rows.indexOf(row) + 1).filter((one) => one.hasAttribute('aria-expanded'))
  const titles = headings.map(({ textContent }) => textContent?.trim())
  const title = titles.pop()
  return (workspaces) => workspaces.filter((one) => one.title === title)[titles.filter((one) => one === title).length]
}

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
    const row = closest(event, SIDEBAR_ROW)
    const pattern = row ? ARCHIVE_NAME : EXPORT_NAME
    const isNamed = (name: string) => pattern.test(name) || EXPORT_NAME.test(name)
    const isExport = isDrop && !closest(event, COMPOSER) && names.length > 0 && names.every(isNamed)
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
    const path = workspace?.getAttribute('title')
    const workspaceIn = row ? workspaceOfRow(row) : (all: readonly Workspace[]) => all.find((one) => one.path === path)
    onDrop({ files: fromDrop(transfer), workspaceIn })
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
