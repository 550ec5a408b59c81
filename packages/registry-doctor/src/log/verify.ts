import {
  isPacked,
  NEWLINE,
  parseLine,
  valueAt,
  type AttachmentBlock,
  type Header,
  type Row,
} from '@dsh-housekeeping/core/session-log'
import { LogVerdict, type Fault } from '@dsh-housekeeping/core/verdict'
import type { Reason } from '@dsh-housekeeping/core/wording'
import type { Code } from '../protocol.ts'
import { explained } from '../wording.ts'
import { ContentCheck, type Flaw } from './content.ts'
import { endsInherited } from './rows.ts'
import { salvage, type Body } from './salvage.ts'
import { isOurGuess, objectionTo, treat, unchanged, type TreatOptions } from './treatment.ts'

export interface VerifyOptions extends TreatOptions {
  checkAttachment: (block: AttachmentBlock) => Promise<Reason | undefined>
  /** Has DSH's own reader read even a log in which nothing was found. */
  full?: boolean | undefined
  /** Called with the offset that has been reached. */
  onRead?: (offset: number) => void
}

/** The finding that stands for a reason of the verdict. Any other is an `invalid-row`. */
const CODES: Record<string, Code> = {
  'seq-gap': 'seq-gap',
  'seq-repeated': 'seq-repeated',
  'message-no-id': 'message-shape',
  'message-no-source': 'message-shape',
  'message-content': 'message-shape',
  'call-no-id': 'call-id',
  'call-repeated': 'call-id',
}
const BREAKS = ['seq-gap', 'seq-repeated', 'row-not-event', 'row-second-log', 'event-no-seq']

/** A fork may inherit such rows. */
const namesAnother = ({ type, data }: Row, { id, version, isSeeded, seedLength }: Header) =>
  type === 'session-log-deepseek/delivery-accepted' &&
  version > 0 &&
  !isSeeded &&
  seedLength === undefined &&
  valueAt(data, 'sessionFormatVersion') === version &&
  valueAt(data, 'sessionId') !== id

/** Reads every frame and row once, in flat memory. A log with a fault is read again, to see what would repair it. */
export async function verifyBody(body: Body, header: Header, options: VerifyOptions): Promise<Flaw[]> {
  const content = new ContentCheck(header, options)
  const verdict = new LogVerdict(header, options.dsh)
  const faults: Flaw[] = []
  const notices: Flaw[] = []
  let [inherits, isBroken, isSuspect, hasUnknown] = [false, false, false, false]
  let skip = body.startsWithHeader

  const note = (code: Code, found: Partial<Fault>) =>
    faults.push({
      code,
      severity: 'will-not-load',
      fix: 'mend-rows',
      ...found,
      ...(found.reason && explained(found.reason)),
    })

  // A fault leaves echoes, so only the first is a finding, and the first break. A second writer always is.
  function refuses(fault: Fault | undefined, code = CODES[fault?.reason.code ?? ''] ?? 'invalid-row'): void {
    if (!fault || fault.reason.code === 'event-unknown') return
    if (isOurGuess(fault, verdict, options)) return void (isSuspect = true)
    const breaks = code === 'corrupt-frame' || BREAKS.includes(fault.reason.code)
    const isNews = code === 'seq-repeated' ? faults.every((flaw) => flaw.code !== code) : breaks && !isBroken
    if (faults.length === 0 || isNews) note(code, breaks ? { reason: fault.reason, seq: fault.seq } : fault)
    isBroken ||= breaks
  }

  function check(line: string): void {
    const row = parseLine(line)
    const seq = verdict.next
    refuses(verdict.add(row))
    if (!row || isPacked(row) || row.type === 'session') return
    content.add(row, line, seq)
    inherits ||= endsInherited(row)
    if (faults.length === 0 && namesAnother(row, header)) note('wrong-session', { seq })
    if (verdict.knows(row)) return
    hasUnknown = true
    content.addUnknown(row, seq, verdict.hasDsh)
  }

  for await (const piece of salvage(body, options.signal)) {
    if ('damage' in piece) {
      refuses({ reason: piece.damage.reason, seq: verdict.next }, 'corrupt-frame')
      continue
    }
    const { text, tornLine } = piece
    for (let start = 0, end; (end = text.indexOf(NEWLINE, start)) >= 0; start = end + 1) {
      if (!skip) check(text.toString('utf8', start, end))
      skip = false
    }
    if (piece.end !== undefined) options.onRead?.(piece.end)
    if (tornLine) notices.push({ code: 'torn-tail', severity: 'notice', fix: 'none', seq: verdict.next })
  }
  refuses(verdict.finish())
  // Behind a break the marker may be among what is lost, and that repair fits the header anyway.
  if (header.version >= 2 && header.isSeeded !== inherits && !isBroken) {
    if (faults[0]?.code === 'wrong-session') faults.shift()
    faults.push({ code: 'fork-mark', severity: 'will-not-load', fix: 'mend-header' })
  }
  if ((options.full || isSuspect) && options.reader && verdict.hasDsh && faults.length === 0 && !hasUnknown) {
    const reason = await objectionTo(unchanged(body, options.signal), header, options)
    if (reason) note('invalid-row', { reason })
  }
  for (const { block, seq } of content.attachments.values()) {
    const reason = await options.checkAttachment(block)
    if (reason)
      notices.push({ code: 'attachment-missing', severity: 'notice', fix: 'manual', seq, ...explained(reason) })
  }
  const flaws = [...faults, ...content.flaws, ...notices]
  const mendable = flaws.filter(({ fix }) => fix === 'mend-rows')
  if (mendable.length > 0 && (isBroken || !(await treat({ body, header }, options))))
    for (const flaw of mendable) flaw.fix = 'keep-loadable'
  return flaws
}
