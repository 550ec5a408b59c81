// Tells whether two logs hold the same messages, whatever their ids, folders and formats.
import { hash } from 'node:crypto'
import { rowPicker, valueAt, type Row } from '../../session-log/rows.ts'
import { readLog, type LogFile } from '../../session-log/log-file.ts'
import { readLines } from './references.ts'

const pickMessages = rowPicker(['user/message', 'assistant/message'])

function keyOf({ time, data }: Row): string {
  const content = valueAt(data, 'message', 'content') ?? valueAt(data, 'content')
  const texts = Array.isArray(content) ? content.flatMap((block) => valueAt(block, 'text') ?? []) : [content]
  return hash('sha1', JSON.stringify([time, ...texts]), 'base64')
}

/** A fingerprint of each message in these files, as far as they can be read. */
export async function messagesIn(
  paths: readonly string[],
  signal?: AbortSignal,
): Promise<{ keys: Set<string>; isWhole: boolean }> {
  const keys = new Set<string>()
  const take = ({ text }: { text: Buffer }) => pickMessages(text).forEach((row) => keys.add(keyOf(row)))
  let isWhole = true
  for (const path of paths) isWhole = (await readLines(path, take, signal)) && isWhole
  return { keys, isWhole }
}

/** Undefined if there is none that can be read. */
export async function firstMessageIn(file: LogFile): Promise<string | undefined> {
  try {
    for await (const { text } of readLog(file)) for (const row of pickMessages(text)) return keyOf(row)
  } catch {
    // Whoever needs the log itself reports the fault.
  }
  return undefined
}
