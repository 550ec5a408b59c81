// What a repair could not put back into a conversation, written out for a person.
import { isPacked, isRecord, parseLine, valueAt, type Row } from '@dsh-housekeeping/core/session-log'
import { contentOf } from '@dsh-housekeeping/core/verdict'
import type { Repair } from '../repair/repair.ts'
import { pickLines } from './lines.ts'
import type { Body } from './salvage.ts'

const SPEAKERS = new Map([
  ['user/message', 'You'],
  ['assistant/message', 'Assistant'],
  ['tool/result', 'Tool result'],
])

const INTRO = `What the repair left out of the conversation, in the order of the log.
Text from a damaged part may have wrong characters. The file beside this one, set-aside.jsonl, has the exact rows.
`

function wordsIn(content: unknown): string {
  if (Array.isArray(content)) return content.map(wordsIn).filter(Boolean).join('\n')
  if (!isRecord(content)) return typeof content === 'string' ? content : ''
  return wordsIn([content.name, content.text ?? content.arguments ?? content.content])
}

function passageOf(row: Row | undefined, line: string): string {
  if (!row) return `\n[A line that cannot be read as an event]\n${line}\n`
  if (isPacked(row)) return [valueAt(row.data, 'texts')].flat().map(wordsIn).join('')
  const words = wordsIn([contentOf(row), valueAt(row.data, 'inserted'), valueAt(row.data, 'title')])
  const time = new Date(row.time ?? NaN).toJSON() as string | null
  return words && `\n[${[SPEAKERS.get(row.type) ?? row.type, time].filter(Boolean).join(', ')}]\n${words}\n`
}

/** Keeps in the backup the lines that are not kept elsewhere, exactly and as text. Nothing if there is none. */
export async function keepRest(
  repair: Repair,
  body: Body,
  sessionId: string | undefined,
  isKept: (line: number) => boolean,
): Promise<void> {
  async function* written(intro: string, write: (line: string) => string) {
    yield intro
    for await (const lines of pickLines(body, (line) => !isKept(line))) yield lines.map(write).join('')
  }
  for await (const lines of pickLines(body, (line) => !isKept(line))) {
    if (lines.length === 0) continue
    await repair.keep(
      'set-aside.jsonl',
      sessionId,
      written('', (line) => `${line}\n`),
    )
    const text = written(INTRO, (line) => passageOf(parseLine(line), line))
    return repair.noteRest(body.path, await repair.keep('set-aside.txt', sessionId, text))
  }
}
