import type { Query } from '@dsh-housekeeping/transcript/matching'

const SEARCHED = '.prose, .plain, .attachment, summary code, .call > pre:not(.diff)'
const NOT_SEARCHED = '.reasoning, .output, .note'
const MAX_MARKS = 200

/** A match can run through several elements, as `npm ci` does in "use `npm ci`". Each piece gets a mark. */
function markIn(block: Element, query: Query): void {
  const ranges = query.rangesIn(block.textContent, MAX_MARKS)
  const walker = document.createTreeWalker(block, NodeFilter.SHOW_TEXT)
  const nodes: Text[] = []
  while (ranges.length > 0 && walker.nextNode()) nodes.push(walker.currentNode as Text)
  let from = 0
  for (const node of nodes) {
    const to = from + node.length
    // From the end, so that a split moves no offset that is still needed.
    for (const [start, end] of ranges.filter(([start, end]) => start < to && end > from).reverse()) {
      const piece = new Range()
      piece.setStart(node, Math.max(start, from) - from)
      piece.setEnd(node, Math.min(end, to) - from)
      if (piece.toString().trim() !== '') piece.surroundContents(document.createElement('mark'))
    }
    from = to
  }
}

/** In the message that was opened, and in each that has every word. A common word alone would mark the whole page. */
export function markMatches(messages: Element, query: Query, opened: Element | null): void {
  for (const message of messages.querySelectorAll('article')) {
    const blocks = [...message.querySelectorAll(SEARCHED)].filter((block) => !block.closest(NOT_SEARCHED))
    const isMarked = message === opened || query.isAllIn(blocks.map((block) => block.textContent).join('\n'))
    for (const block of isMarked ? blocks : []) markIn(block, query)
  }
}
