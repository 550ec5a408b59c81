import { pace } from '@dsh-housekeeping/core/base'
import { AttachmentStore, Host, service, type HostContext, type StoredSession } from '@dsh-housekeeping/core/host'
import type { Task } from '@dsh-housekeeping/core/http'
import type { AttachmentRef } from '@dsh-housekeeping/core/session-log'
import { heldKeys } from '@dsh-housekeeping/transcript/secrets'
import { Share } from '@dsh-housekeeping/transcript/share'
import { openConversations } from './prepare.ts'
import type { ShareRequest, ShareResult } from './protocol.ts'

interface Credentials {
  resolve(name: string): Promise<{ value: string } | undefined>
}

function keysOf(ctx: HostContext, home: string): Promise<string[]> {
  const credentials = service<Credentials>(ctx, 'credentials')
  // It refuses a name that is no variable's.
  const resolve = async (name: string) => (await credentials?.resolve(name).catch(() => undefined))?.value
  return heldKeys({ home, folder: process.cwd(), environment: process.env, resolve })
}

export async function shareFromHost(ctx: HostContext, request: ShareRequest, task: Task<string>): Promise<ShareResult> {
  const { signal, progress, emit, drained } = task
  const host = new Host(ctx)
  const attachments = new AttachmentStore(ctx)
  await host.store.flush([...host.store.loadedIds()])
  let [done, total] = [0, 0]

  async function* read(session: StoredSession) {
    let reached = 0
    for await (const batch of host.store.read(session, signal)) {
      done += (batch.end ?? reached) - reached
      reached = batch.end ?? reached
      progress({ stage: 'writing', percent: total && (100 * done) / total })
      yield batch
    }
  }
  const readImage = (attachment: AttachmentRef) =>
    Array.fromAsync(attachments.content({ type: 'image', attachment })).then(
      (chunks) => Buffer.concat(chunks),
      () => undefined,
    )

  const catalog = await host.store.catalog()
  const { conversations, leftOut, bytes } = await openConversations(catalog, request.sessionIds, read)
  // Each log is read twice.
  total = 2 * bytes
  const share = await Share.survey(conversations, request, { keys: await keysOf(ctx, host.home), readImage })
  for await (const piece of share.write()) {
    emit(piece)
    await drained()
    await pace(signal)
  }
  return { ...share.report, leftOut }
}
