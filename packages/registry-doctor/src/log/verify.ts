import { NEWLINE, seqRangeOf, type AttachmentBlock, type Header } from '@dsh-housekeeping/core/session-log'
import type { Code } from '../protocol.ts'
import { ContentCheck, type ContentOptions, type Flaw } from './content.ts'
import { endsInherited, parseLine, refusalOf } from './rows.ts'
import { salvage, type Body } from './salvage.ts'

export interface VerifyOptions extends ContentOptions {
  checkAttachment: (block: AttachmentBlock) => Promise<string | undefined>
  /** Called with the offset that has been reached. */
  onRead?: (offset: number) => void
  signal?: AbortSignal | undefined
}

/** Reads every frame and row once, in flat memory. */
export async function verifyBody(body: Body, header: Header, options: VerifyOptions): Promise<Flaw[]> {
  const content = new ContentCheck(header, options)
  const flaws: Flaw[] = []
  let expected = 0
  let inherits = false
  let skip = body.startsWithHeader
  // What follows a break cannot load either, so only the first is a finding. A second writer always is.
  const breaks = (code: Code, detail: string) => {
    if (code === 'seq-repeated' ? flaws.some((flaw) => flaw.code === code) : flaws.length > 0) return
    flaws.push({ code, severity: 'will-not-load', fix: 'keep-loadable', seq: expected, detail })
  }

  function check(line: string): void {
    const row = parseLine(line)
    const range = row && seqRangeOf(row)
    if (!row || !range) return breaks('invalid-row', 'a line is not an event')
    if (range.first !== expected) {
      breaks(range.first < expected ? 'seq-repeated' : 'seq-gap', `number ${range.first} comes instead`)
    }
    const refusal = refusalOf(row, range.first, header)
    if (refusal) return breaks('invalid-row', refusal)
    content.add(row, line, range.first)
    inherits ||= endsInherited(row)
    expected = range.first + range.count
  }

  for await (const piece of salvage(body, options.signal)) {
    if ('damage' in piece) {
      breaks('corrupt-frame', piece.damage.message)
      continue
    }
    const { text, tornLine } = piece
    for (let start = 0, end; (end = text.indexOf(NEWLINE, start)) >= 0; start = end + 1) {
      if (!skip) check(text.toString('utf8', start, end))
      skip = false
    }
    if (piece.end !== undefined) options.onRead?.(piece.end)
    if (tornLine) flaws.push({ code: 'torn-tail', severity: 'notice', fix: 'none', seq: expected })
  }
  // Behind a break the marker may be among what is lost, and that repair fits the header anyway.
  if (header.version >= 2 && header.isSeeded !== inherits && !flaws.some(({ fix }) => fix === 'keep-loadable')) {
    flaws.push({ code: 'fork-mark', severity: 'will-not-load', fix: 'mend-header' })
  }
  for (const { block, seq } of content.attachments.values()) {
    const detail = await options.checkAttachment(block)
    if (detail) flaws.push({ code: 'attachment-missing', severity: 'notice', fix: 'manual', seq, detail })
  }
  return [...flaws, ...content.flaws]
}
