// Decides how one history is written out so that DSH takes it: mended in place if that is enough, and else rebuilt.
import { messageOf, pace } from '@dsh-housekeeping/core/base'
import { LogMender } from '@dsh-housekeeping/core/mend'
import { isRecord, parseLine, seqRangeOf, type Header, type Row } from '@dsh-housekeeping/core/session-log'
import { LogVerdict, type Fault } from '@dsh-housekeeping/core/verdict'
import { because, type Reason } from '@dsh-housekeeping/core/wording'
import type { TurnTally } from '../protocol.ts'
import { bodyLines, numberedRows } from './lines.ts'
import type { Written } from './rebuild/output.ts'
import { Rebuilder, type Witness } from './rebuild/rebuilder.ts'
import { endsInherited, isGone, PRESET_EVENT, type Judges, type Requests } from './rows.ts'
import type { Body } from './salvage.ts'
import { DOUBTFUL, type Strand } from './strands.ts'

/** Each attempt reads the whole log and leaves out one more row. Past this, the log is left for a person. */
const MAX_ATTEMPTS = 40

export type TreatOptions = Requests & Judges & { signal?: AbortSignal | undefined }

export interface Patient {
  body: Body
  header: Header
  /** Absent when the rows are to stay where they are. */
  strand?: Strand | undefined
  witness?: Witness
}

export interface Batch {
  rows: (Written & { line?: string })[]
  /** The frames that hold exactly these rows, where none has changed. */
  stored?: { start: number; end: number } | undefined
}

export interface Treatment {
  header: Header
  turns: TurnTally
  /** Something is known to be gone, and the conversation says where. */
  isMarked: boolean
  hasTitle: boolean
  /** Whether a line is in the new log. */
  keeps(line: number): boolean
  batches(): AsyncGenerator<Batch>
}

function switchPreset(holder: unknown, options: TreatOptions): boolean {
  if (!options.switchPreset || !isRecord(holder) || !isGone(holder.agentPreset, options)) return false
  holder.agentPreset = options.switchPreset
  return true
}

const switchIn = (row: Row, options: TreatOptions) => row.type === PRESET_EVENT && switchPreset(row.data, options)

async function* mended({ body, header }: Patient, options: TreatOptions): AsyncGenerator<Batch> {
  const mender = new LogMender(header, options)
  let number = 0
  for await (const piece of bodyLines(body, options.signal)) {
    if ('damage' in piece) continue
    const rows = piece.lines.flatMap((line): Batch['rows'] => {
      const [row, from] = [parseLine(line), number++]
      // Only a torn last line gets here unparsed.
      if (!row) return []
      return [switchIn(row, options), mender.mend(row)].includes(true) ? [{ row, from }] : [{ row, from, line }]
    })
    const isUnchanged = rows.length === piece.lines.length && rows.every(({ line }) => line !== undefined)
    yield { rows, stored: isUnchanged ? piece.stored : undefined }
  }
}

async function* rebuilt(
  { body, strand, witness = {} }: Patient,
  rebuilder: Rebuilder,
  excluded: ReadonlySet<number>,
  options: TreatOptions,
): AsyncGenerator<Batch> {
  let isCut = false
  const last = strand!.findLastIndex(Boolean)
  for await (const piece of numberedRows(body, (line) => strand![line], options.signal)) {
    // Zeros behind the last frame are what a power cut leaves, and never held a row.
    if ('damage' in piece)
      isCut = piece.from > last && (piece.damage.fault.code !== 'frame-missing' || piece.from < strand!.length)
    for (const { row, number } of 'rows' in piece ? piece.rows : []) {
      if (!row) continue
      switchIn(row, options)
      rebuilder.add(row, { number, isDoubtful: strand![number] === DOUBTFUL, isExcluded: excluded.has(number) })
    }
    yield { rows: rebuilder.take() }
  }
  rebuilder.finish(isCut, witness)
  yield { rows: rebuilder.take() }
}

/** DSH's own objection to the first `limit` rows. */
export async function objectionTo(
  batches: AsyncIterable<Batch>,
  header: Header,
  { reader, signal }: TreatOptions,
  limit = Infinity,
): Promise<Reason | undefined> {
  let reading: ReturnType<NonNullable<typeof reader>> | undefined
  const ask = (step: () => unknown) => {
    try {
      return void step()
    } catch (error) {
      return because('dsh-refuses', { text: messageOf(error).slice(0, 300) })
    }
  }
  let objection = ask(() => (reading = reader!(header)))
  for await (const { rows } of batches) {
    for (const { row } of rows) if (!objection && limit-- > 0) objection = ask(() => reading!.decodeRow(row))
    if (objection || limit <= 0) break
    await pace(signal)
  }
  return objection ?? ask(() => reading!.finish())
}

/** Where DSH's own reader is at hand, it decides in place of our account of how its events nest. */
export const isOurGuess = ({ reason }: Fault, verdict: LogVerdict, { reader }: Judges): boolean =>
  reason.code === 'event-misplaced' && verdict.hasDsh && reader !== undefined

/** Gives the treatment, or the line to blame for a refusal, or neither where leaving out a line would not help. */
async function attempt(
  patient: Patient,
  excluded: ReadonlySet<number>,
  options: TreatOptions,
): Promise<{ treatment?: Treatment; blamed?: number | undefined }> {
  const start = (rebuilder = patient.strand && new Rebuilder(patient.header, options)) =>
    rebuilder ? rebuilt(patient, rebuilder, excluded, options) : mended(patient, options)
  const rebuilder = patient.strand && new Rebuilder(patient.header, options)
  // The header says where a fork's own events begin, which is known only when the rebuilder gets there.
  if (rebuilder && patient.header.seedLength !== undefined) for await (const _ of start(rebuilder));
  const header = { ...(rebuilder?.header ?? patient.header) }
  switchPreset(header, options)

  const counting = patient.strand && new Rebuilder(patient.header, options)
  const verdict = new LogVerdict(header, options.dsh)
  const kept = new Uint8Array(patient.strand?.length ?? 0)
  let [turns, rowCount, hasTitle, hasUnknown] = [0, 0, false, false]
  const lineOf = async (isWanted: (row: Row, index: number) => boolean) => {
    let [index, line] = [0, undefined as number | undefined]
    for await (const { rows } of start()) {
      for (const { row, from } of rows) {
        line = from ?? line
        if (isWanted(row, index++)) return line
      }
    }
    return undefined
  }
  const blame = async ({ seq }: Fault) => ({
    blamed: patient.strand && (await lineOf((row) => seqRangeOf(row)!.first >= seq)),
  })
  let markerAt = Infinity
  for await (const { rows } of start(counting)) {
    for (const { row, from } of rows) {
      const fault = verdict.add(row)
      hasUnknown ||= !verdict.knows(row)
      if (fault && fault.reason.code !== 'event-unknown' && !isOurGuess(fault, verdict, options)) return blame(fault)
      if (from !== undefined) kept[from] = 1
      if (row.type === 'turn/start') turns++
      if (endsInherited(row)) markerAt = Math.min(markerAt, rowCount)
      hasTitle ||= row.type === 'session/title'
      rowCount++
    }
  }
  const fault = verdict.finish()
  if (fault) return blame(fault)
  // What a fork inherited is mended differently from its own rows.
  const isSeeded = markerAt < Infinity
  if (header.version >= 2 && header.isSeeded !== isSeeded)
    return attempt({ ...patient, header: { ...patient.header, isSeeded } }, excluded, options)

  if (options.reader && verdict.hasDsh && !hasUnknown && (await objectionTo(start(), header, options))) {
    // A log may end anywhere, so DSH takes every beginning that stops short of the row that it objects to.
    const refuses = (limit: number) => {
      const { seedLength: _, ...unseeded } = header
      const seed = header.version >= 2 && { isSeeded: markerAt < limit }
      return objectionTo(start(), { ...unseeded, ...seed }, options, limit)
    }
    if (!patient.strand || (await refuses(0))) return {}
    let [accepted, refused] = [0, rowCount]
    while (refused - accepted > 1) {
      const middle = (accepted + refused) >> 1
      if (await refuses(middle)) refused = middle
      else accepted = middle
    }
    return { blamed: await lineOf((_, index) => index === accepted) }
  }
  return {
    treatment: {
      header,
      turns: counting?.count.tally ?? { total: turns, whole: turns, partial: 0, doubtful: 0 },
      isMarked: !!counting?.count.isMarked,
      hasTitle,
      keeps: (line) => !patient.strand || kept[line] === 1,
      batches: () => start(),
    },
  }
}

/** Undefined if nothing that we can do gives a log that DSH takes. Unknown event types are left to the user. */
export async function treat(patient: Patient, options: TreatOptions): Promise<Treatment | undefined> {
  const excluded = new Set<number>()
  while (excluded.size < MAX_ATTEMPTS) {
    const { treatment, blamed } = await attempt(patient, excluded, options)
    if (treatment || blamed === undefined) return treatment
    excluded.add(blamed)
  }
  return undefined
}

/** The rows as they are stored. */
export async function* unchanged(body: Body, signal?: AbortSignal): AsyncGenerator<Batch> {
  for await (const piece of bodyLines(body, signal)) {
    const rows = ('lines' in piece ? piece.lines : []).map((line) => ({ row: parseLine(line), line, from: undefined }))
    yield { rows: rows.filter((item): item is typeof item & { row: Row } => item.row !== undefined) }
  }
}
