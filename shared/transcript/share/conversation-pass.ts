import { LogDamage } from '@dsh-housekeeping/core/session-log'
import { callsIn, entriesOf, isInjected, isPrompt, mapTexts, transcriberOf } from '../model/index.ts'
import type { Entry, Part, ToolCall } from '../model/index.ts'
import type { Labels } from '../render/labels.ts'
import type { Redactor } from '../secrets/index.ts'
import type { Included, ShareOptions } from './options.ts'
import type { Surveyed } from './survey.ts'
import type { Writer } from './writer.ts'

interface Tools {
  options: ShareOptions
  labels: Labels
  writer: Writer
  redactor: Redactor
}

function chosenParts(parts: readonly Part[], include: Included): Part[] {
  return parts.flatMap((part): Part[] => {
    if (part.kind === 'call') return include.tools ? [{ ...part, output: chosenParts(part.output, include) }] : []
    const isOut = (part.kind === 'reasoning' && !include.reasoning) || (part.kind === 'image' && !include.images)
    return isOut ? [] : [part]
  })
}

/** DSH 0.1 records no link from a call to the subagent that it starts, but the label is the call's description. */
const starts = ({ name, values, output }: ToolCall, { header, label }: Surveyed) =>
  name.includes('subagent') &&
  (values.includes(label!) || output.some((part) => part.kind === 'code' && part.text.includes(header.id)))

/** The second reading of a conversation, which writes what was chosen of it. */
export class ConversationPass {
  readonly #root: Surveyed
  readonly #tools: Tools

  constructor(root: Surveyed, tools: Tools) {
    this.#root = root
    this.#tools = tools
  }

  async *write(): AsyncGenerator<string> {
    const { writer, labels } = this.#tools
    let written = 0
    const gapBefore = (turn: number) => {
      const note = turn > written + 1 ? writer.note(labels.skipped(written + 1, turn - 1)) : ''
      written = turn
      return note
    }
    yield* this.#log(this.#root, ({ turn }) => this.#isChosen(turn), gapBefore)
    yield gapBefore(this.#root.turns.length + 1)
  }

  #isChosen(turn: number): boolean {
    return this.#tools.options.turns?.some(([first, last]) => first <= turn && turn <= last) ?? true
  }

  /** A subagent can be given more work in a later turn, and that goes with the later turn. */
  async *#subagent(log: Surveyed): AsyncGenerator<string> {
    const { writer, redactor } = this.#tools
    const [opening, closing] = writer.subagent(await redactor.redactTitle(log.label ?? log.title ?? ''))
    let isIn = true
    yield opening
    yield* this.#log(log, (entry) => {
      if (isPrompt(entry) && entry.turn > 1) {
        const during = this.#root.turns.findLast(({ time }) => (time ?? 0) <= (entry.time ?? Infinity))
        isIn = this.#isChosen(during?.number ?? 1)
      }
      return isIn
    })
    yield closing
  }

  async *#log(log: Surveyed, isChosen: (entry: Entry) => boolean, gapBefore?: (turn: number) => string) {
    const { writer, labels, options, redactor } = this.#tools
    const { include } = options
    let unplaced = include.subagents ? log.children : []
    const place = (isDue: (child: Surveyed) => boolean) => {
      const due = unplaced.filter(isDue)
      unplaced = unplaced.filter((child) => !due.includes(child))
      return due
    }
    let previous: Entry | undefined
    let isIn = false
    let left = log.entries
    try {
      for await (const entry of entriesOf(log, await transcriberOf(log))) {
        if (left-- === 0) break
        // One that no call is known to have started, such as a workflow's, ends the turn in which it began.
        const late =
          isPrompt(entry) && entry.turn > 1 ? place(({ header }) => header.createdAt < (entry.time ?? 0)) : []
        for (const child of isIn ? late : []) yield* this.#subagent(child)
        const started = callsIn(entry).flatMap((call) => {
          const child = unplaced.find((one) => starts(call, one))
          return child ? place((one) => one === child) : []
        })
        if (!(isIn = isChosen(entry))) continue
        if (gapBefore) yield gapBefore(entry.turn)
        const parts = chosenParts(entry.parts, include)
        const isEmptied = parts.length === 0 && entry.role === 'assistant'
        if (!isEmptied && (include.context || !isInjected(entry))) {
          yield await writer.entry(
            { ...entry, parts: await mapTexts(parts, (text) => redactor.redact(text)) },
            previous,
          )
          previous = entry
        }
        for (const child of started) yield* this.#subagent(child)
      }
    } catch (error) {
      if (!(error instanceof LogDamage)) throw error
    }
    for (const child of isIn ? unplaced : []) yield* this.#subagent(child)
    if (log.isDamaged) yield writer.note(labels.damaged)
  }
}
