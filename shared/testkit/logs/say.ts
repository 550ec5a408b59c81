import { appendFile } from 'node:fs/promises'
import { zstdFrame } from './write.ts'
import { readLog } from './read.ts'

/** The line of a user's message that would come next in a log. */
export async function nextMessage(path: string, text: string): Promise<string> {
  const { events } = await readLog(path)
  const data = { id: `message-${text}`, role: 'user', source: { kind: 'user' }, content: [{ type: 'text', text }] }
  return `${JSON.stringify({ type: 'user/message', seq: events, time: 1.9e12 + events, data, surfaceOp: 'append' })}\n`
}

/** Continues a stored log without a host. */
export async function say(path: string, text: string): Promise<void> {
  const line = await nextMessage(path, text)
  await appendFile(path, path.endsWith('.zstd') ? zstdFrame(line) : line)
}
