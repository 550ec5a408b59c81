import { createHash } from 'node:crypto'
import { commonPrefix, countOf } from '../text/common.ts'
import { toLf } from '../text/endings.ts'
import { contextStart, diffTexts, wholeLines, type Difference, type DiffLimits } from './texts.ts'

const STEP = 2 ** 18
const WINDOW = 2 ** 22

/** A sliding window on a text stream, with LF endings. */
class TextWindow {
  text = ''
  ended = false
  /** Of the text as it is stored. */
  readonly hash = createHash('sha256')
  private readonly chunks: AsyncIterator<string>
  private heldCr = ''

  constructor(stream: AsyncIterable<string>) {
    this.chunks = stream[Symbol.asyncIterator]()
  }

  async fill(length: number): Promise<void> {
    while (!this.ended && this.text.length < length) {
      const next = await this.chunks.next()
      this.ended = next.done === true
      if (!next.done) this.hash.update(next.value)
      const chunk = this.heldCr + (next.done ? '' : next.value)
      this.heldCr = !this.ended && chunk.endsWith('\r') ? '\r' : ''
      this.text += toLf(this.heldCr ? chunk.slice(0, -1) : chunk)
    }
  }

  async close(): Promise<void> {
    await this.chunks.return?.()
  }
}

/** Compares texts of any size in flat memory: it skips what is equal, and diffs a window from the first difference. */
export async function diffStreams(
  oldStream: AsyncIterable<string>,
  newStream: AsyncIterable<string>,
  limits: DiffLimits,
): Promise<Difference | 'identical' | 'endings-differ'> {
  const [left, right] = [new TextWindow(oldStream), new TextWindow(newStream)]
  const fill = (length: number) => Promise.all([left.fill(length), right.fill(length)])
  try {
    let linesBefore = 0
    for (let equal = 0; ;) {
      await fill(equal + STEP)
      equal = commonPrefix(left.text, right.text)
      if (![left, right].some(({ text, ended }) => text.length === equal && !ended)) break
      // Context is kept, but never so much that one endless line fills the memory.
      const passed = Math.max(contextStart(left.text, equal), equal - STEP)
      linesBefore += countOf('\n', left.text.slice(0, passed))
      for (const side of [left, right]) side.text = side.text.slice(passed)
      equal -= passed
    }
    if (left.text === right.text) {
      return left.hash.digest('hex') === right.hash.digest('hex') ? 'identical' : 'endings-differ'
    }
    await fill(WINDOW)
    const [oldText, newText] = [left, right].map(({ text, ended }) => (ended ? text : wholeLines(text)))
    return await diffTexts(oldText!, newText!, limits, { linesBefore, openEnded: !left.ended || !right.ended })
  } finally {
    await Promise.all([left.close(), right.close()])
  }
}
