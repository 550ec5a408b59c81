import { createHash } from 'node:crypto'
import { eventsIn, logLines, type Row, type StoredLog } from '@dsh-housekeeping/testkit/logs/index'

/** Equal for a log and its faithful copy, whatever their session ids and however their chunks are packed. */
async function logDigest({ path }: StoredLog): Promise<string> {
  const hash = createHash('sha256')
  let events = 0
  for await (const line of logLines(path)) {
    const row = JSON.parse(line) as Row
    if (row.type === 'session') continue
    events += eventsIn(row)
    const streamed: string | undefined = row.data.texts?.join('') ?? row.data.chunk?.text
    hash.update(streamed ?? JSON.stringify(row, (key, value: unknown) => (key === 'senderSessionId' ? '' : value)))
  }
  return `${events} events, ${hash.digest('hex')}`
}

export async function treeDigest(tree: StoredLog[]): Promise<string[]> {
  const digests: string[] = []
  for (const log of tree) digests.push(await logDigest(log))
  return digests.sort()
}
