// DSH lets a row be dragged only within its group. This takes over when it is held over another workspace.
import { conversationIn, propsAround, workspaceIn } from './fiber.ts'
import type { RowTarget } from './row-menu-dom.ts'

const ROW = '[role=treeitem]'
const HEADING = '[role=treeitem][aria-expanded]'
const HIGHLIGHT = [
  {
    borderRadius: '8px',
    outline: '1.5px solid var(--dsw-alias-state-business-primary)',
    outlineOffset: '-1.5px',
    backgroundColor: 'var(--dsw-alias-interactive-bg-hover)',
  },
]

/** The innermost element that holds a workspace's heading and its rows. */
function sectionAt(element: Element): { section: Element; workspaceId: string | undefined } | undefined {
  const tree = element.closest('[role=tree]')
  for (let section: Element | null = element; tree && section && section !== tree; section = section.parentElement) {
    const headings = section.querySelectorAll(HEADING)
    if (headings.length === 0) continue
    // The heading may have a wrapper of its own, and workspaces may be nested.
    let whole = section
    while (whole.parentElement !== tree && whole.parentElement!.querySelectorAll(HEADING).length === 1)
      whole = whole.parentElement!
    return { section: whole, workspaceId: propsAround(headings[0]!).map(workspaceIn).find(Boolean) }
  }
  return undefined
}

/** Calls `onDrop` when a conversation's row is dropped on another workspace. Returns the disposer. */
export function watchRowDrags(onDrop: (target: RowTarget, workspaceId: string) => void): () => void {
  const stopped = new AbortController()
  let drag: { row: Element; target: RowTarget; from: string | undefined } | undefined
  let over: { section: Element; workspaceId: string; highlight: Animation } | undefined

  function leave() {
    over?.highlight.cancel()
    over = undefined
  }

  function start({ target: element }: DragEvent) {
    const row = element instanceof Element ? element.closest(ROW) : null
    const target = row && propsAround(row).map(conversationIn).find(Boolean)
    drag = target ? { row, target, from: sectionAt(row)?.workspaceId } : undefined
  }

  function hover(event: DragEvent) {
    if (!drag || !event.isTrusted || !(event.target instanceof Element)) return
    const { section, workspaceId } = sectionAt(event.target) ?? {}
    if (!section || workspaceId === undefined || workspaceId === drag.from) return leave()
    event.preventDefault()
    if (section === over?.section) return
    leave()
    // An animation styles the host's element without touching what React keeps.
    over = { section, workspaceId, highlight: section.animate(HIGHLIGHT, { fill: 'forwards' }) }
    // When the drag ends, DSH puts the row where it last passed in its own group. This makes that its own place.
    drag.row.dispatchEvent(
      new DragEvent('dragover', { bubbles: true, cancelable: true, dataTransfer: new DataTransfer() }),
    )
  }

  function drop(event: DragEvent) {
    hover(event)
    if (drag && over) onDrop(drag.target, over.workspaceId)
    end()
  }

  function end() {
    leave()
    drag = undefined
  }

  const options = { capture: true, signal: stopped.signal }
  document.addEventListener('dragstart', start, options)
  document.addEventListener('dragenter', hover, options)
  document.addEventListener('dragover', hover, options)
  document.addEventListener('drop', drop, options)
  document.addEventListener('dragend', end, options)
  return () => {
    stopped.abort()
    end()
  }
}
