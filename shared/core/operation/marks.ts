import { fileStamp } from '../host/store.ts'
import { LogDamage } from '../session-log/damage.ts'
import { LogDigest } from '../session-log/digest.ts'
import { readLog, type LogFile } from '../session-log/log-file.ts'
import type { LogMark } from './entry.ts'

export function markOf(id: string, file: LogFile | undefined, digest: LogDigest | undefined): LogMark {
  const stamp = file && fileStamp({ file })
  return { id, ...(stamp && { stamp }), ...(digest && { messages: digest.messages, messageTime: digest.messageTime }) }
}

/**
 * How many messages a log has gained since it was marked; negative if it lost some. Undefined when that cannot be
 * told, or when another history now has the id, which callers take the way that keeps the data.
 */
export async function messagesSince(mark: LogMark, file: LogFile): Promise<number | undefined> {
  if (mark.stamp === fileStamp({ file })) return 0
  if (mark.messages === undefined) return undefined
  try {
    const { messages, messageTime } = await LogDigest.of(readLog(file), mark.messages)
    return messages < mark.messages || messageTime === mark.messageTime ? messages - mark.messages : undefined
  } catch (error) {
    if (error instanceof LogDamage) return undefined
    throw error
  }
}
