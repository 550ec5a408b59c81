import { LogDamage, type Header } from '@dsh-housekeeping/core/session-log'
import { entriesOf, isPrompt, mapTexts, saidIn, transcriberOf, type Log } from '../model/index.ts'
import { opening } from '../render/text.ts'
import type { Redactor } from '../secrets/index.ts'
import type { Turn } from './options.ts'

const OPENING_LENGTH = 120

/** A conversation to share. */
export interface Shared {
  /** The root, then its subagents. */
  logs: readonly [Log, ...Log[]]
  /** A subagent's log could not be opened. */
  isPartial?: boolean
}

/** What the first reading of a log learnt. */
export interface Surveyed extends Log {
  title: string | null
  label: string | null
  /** No more than these are written, since a later one has not been searched for secrets. */
  entries: number
  turns: Turn[]
  isDamaged: boolean
  isPartial: boolean
  children: Surveyed[]
}

async function surveyLog(log: Log, redactor: Redactor): Promise<Surveyed> {
  const found = { entries: 0, turns: [] as Turn[], isDamaged: false, children: [] }
  const learn = (text: string) => redactor.learn(text).then(() => text)
  const transcriber = await transcriberOf(log)
  try {
    for await (const entry of entriesOf(log, transcriber)) {
      found.entries++
      // What is left out is searched too: a tool's output can show that a word in a message is a password.
      await mapTexts(entry.parts, learn)
      if (!isPrompt(entry)) continue
      found.turns.push({
        number: entry.turn,
        time: entry.time,
        opening: structuredClone(opening(saidIn(entry), OPENING_LENGTH)),
      })
    }
  } catch (error) {
    if (!(error instanceof LogDamage)) throw error
    found.isDamaged = true
  }
  const { title, label, isPartial } = transcriber.position
  for (const text of [title, label]) await learn(text ?? '')
  return { ...log, ...found, title, label, isPartial: isPartial || found.isDamaged }
}

/** Reads a conversation once, for its secrets and its outline. Gives the root. */
export async function survey({ logs, isPartial = false }: Shared, redactor: Redactor): Promise<Surveyed> {
  const all = new Map<Header['parentSession'], Surveyed>()
  for (const log of logs) all.set(log.header.id, await surveyLog(log, redactor))
  const [root, ...subagents] = [...all.values()] as [Surveyed, ...Surveyed[]]
  subagents.sort((left, right) => left.header.createdAt - right.header.createdAt)
  for (const subagent of subagents) (all.get(subagent.header.parentSession) ?? root).children.push(subagent)
  root.isPartial ||= isPartial || subagents.some((subagent) => subagent.isPartial)
  return root
}
