import { AttachmentStore, connectLogFormat, Host, hostDefaults, type HostContext } from '@dsh-housekeeping/core/host'
import type { Task } from '@dsh-housekeeping/core/http'
import type { Config } from '../config.ts'
import type { IncomingConversation, IncomingLog } from '../source/contents.ts'
import type { Source } from '../source/sources.ts'
import { Attachments } from './attachments.ts'
import type { PassContext } from './log-pass.ts'

/** What one request works with. */
export interface ImportContext extends PassContext, Pick<Task, 'progress'> {
  ctx: HostContext
  host: Host
  attachmentsOf: (source: Source) => Attachments
}

export async function connect(
  ctx: HostContext,
  { trustedAgentPresets }: Config,
  { signal, progress }: Pick<Task, 'signal' | 'progress'>,
  skipUnknown = false,
): Promise<ImportContext> {
  const host = new Host(ctx)
  const [format, defaults] = await Promise.all([connectLogFormat(ctx), hostDefaults(ctx)])
  const attachments = new Map<Source, Attachments>()
  return {
    ctx,
    host,
    skipUnknown,
    format,
    ceiling: { ...defaults, trustedAgentPresets },
    signal,
    progress,
    attachmentsOf(source) {
      if (!attachments.has(source)) attachments.set(source, new Attachments(source, new AttachmentStore(ctx), signal))
      return attachments.get(source)!
    },
  }
}

/** Each log in progress takes a slice of the host's thread, so conversations or their logs overlap, never both. */
export const logsAtOnce = (conversations: readonly IncomingConversation[]): number => (conversations.length > 1 ? 1 : 4)

/** Reports the reading of these logs as the first `share` percent. */
export function readingProgress(
  logs: readonly IncomingLog[],
  { progress }: ImportContext,
  share: number,
): (bytes: number) => void {
  const total = logs.reduce((sum, { entry }) => sum + entry.size, 0)
  let done = 0
  return (bytes) => progress({ stage: 'parsing', percent: (share * (done += bytes)) / total })
}
