import { NEWLINE, parseLine, type AttachmentBlock, type Header } from '@dsh-housekeeping/core/session-log'
import { LogVerdict, rowFault, type Fault } from '@dsh-housekeeping/core/verdict'
import type { Reason } from '@dsh-housekeeping/core/wording'
import type { Code } from '../protocol.ts'
import { explained } from '../wording.ts'
import { ContentCheck, type ContentOptions, type Flaw } from './content.ts'
import { endsInherited } from './rows.ts'
import { salvage, type Body } from './salvage.ts'

export interface VerifyOptions extends ContentOptions {
  checkAttachment: (block: AttachmentBlock) => Promise<Reason | undefined>
  /** Called with the offset that has been reached. */
  onRead?: (offset: number) => void
  signal?: AbortSignal | undefined
}

/** Reads every frame and row once, in flat memory. */
export async function verifyBody(body: Body, header: Header, options: VerifyOptions): Promise<Flaw[]> {
  const content = new ContentCheck(header, options)
  const flaws: Flaw[] = []
  const verdict = new LogVerdict(header, options.dsh)
  let inherits = false
  let isBroken = false
  let skip = body.startsWithHeader
  const note = (code: Code, fix: Flaw['fix'], fault: Fault) =>
    flaws.push({ code, severity: 'will-not-load', fix, ...fault, ...explained(fault.reason) })

  // What follows a break cannot load either, so only the first is a finding. A second writer always is.
  function breaks(code: Code, { reason, seq }: Fault): void {
    if (code === 'seq-repeated' ? flaws.some((flaw) => flaw.code === code) : isBroken) return
    isBroken = true
    note(code, 'keep-loadable', { reason, seq })
  }

  // The rows still form one history, so a repair has no cause to cut it here.
  function refuses(fault: Fault | undefined): void {
    if (fault && flaws.every(({ severity }) => severity === 'notice')) note('invalid-row', 'manual', fault)
  }

  function check(line: string): void {
    const row = parseLine(line)
    const isUsable = row !== undefined && !rowFault(row, header)
    if (isUsable) content.add(row, line, row.seq!)
    inherits ||= isUsable && endsInherited(row)
    const fault = verdict.add(row)
    if (!fault) return
    const { code } = fault.reason
    if (code === 'seq-repeated' || code === 'seq-gap') breaks(code, fault)
    else if (!isUsable) breaks('invalid-row', fault)
    else if (code === 'event-unknown') content.addUnknown(row, fault, verdict.hasDsh)
    else refuses(fault)
  }

  for await (const piece of salvage(body, options.signal)) {
    if ('damage' in piece) {
      breaks('corrupt-frame', { reason: piece.damage.reason, seq: verdict.next })
      continue
    }
    const { text, tornLine } = piece
    for (let start = 0, end; (end = text.indexOf(NEWLINE, start)) >= 0; start = end + 1) {
      if (!skip) check(text.toString('utf8', start, end))
      skip = false
    }
    if (piece.end !== undefined) options.onRead?.(piece.end)
    if (tornLine) flaws.push({ code: 'torn-tail', severity: 'notice', fix: 'none', seq: verdict.next })
  }
  refuses(verdict.finish())
  // Behind a break the marker may be among what is lost, and that repair fits the header anyway.
  if (header.version >= 2 && header.isSeeded !== inherits && !isBroken) {
    flaws.push({ code: 'fork-mark', severity: 'will-not-load', fix: 'mend-header' })
  }
  for (const { block, seq } of content.attachments.values()) {
    const reason = await options.checkAttachment(block)
    if (reason) flaws.push({ code: 'attachment-missing', severity: 'notice', fix: 'manual', seq, ...explained(reason) })
  }
  return [...flaws, ...content.flaws]
}
