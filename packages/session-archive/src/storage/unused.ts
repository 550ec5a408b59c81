import { readFile } from 'node:fs/promises'
import { pace, Refusal } from '@dsh-housekeeping/core/base'
import { unsupported, type Catalog, type Host } from '@dsh-housekeeping/core/host'
import { arrivals, AttachmentFiles, type StoredAttachment } from '@dsh-housekeeping/core/host/traces'
import { findUsers, sweep } from '@dsh-housekeeping/core/operation/erasure'
import { attachmentHash } from '@dsh-housekeeping/core/session-log'
import type { FreeResult, StorageReport, UnusedAttachment } from '../protocol.ts'
import type { Job } from '../runtime.ts'
import { because } from '../wording.ts'

const MAX_PREVIEW_BYTES = 8 * 2 ** 20

const idOf = (key: string) => `sha256:${key}`

/** Those among the candidates that no log names and no prompt is about to. */
export async function findUnused(
  host: Host,
  catalog: Catalog,
  candidates: readonly StoredAttachment[],
  signal: AbortSignal,
): Promise<Pick<StorageReport, 'unused' | 'unsure'>> {
  if (candidates.length === 0) return { unused: [] }
  if (host.limits.remove) return { unused: [], unsure: host.limits.remove }
  const keys = candidates.map(({ key }) => key)
  const users = await findUsers(host, keys, { signal })
  if (users.unreadable !== undefined)
    return { unused: [], unsure: because('unused-unsure', { count: users.unused.size, path: users.unreadable }) }
  const files = new AttachmentFiles(host.home)
  const isArriving = await arrivals(host, files, catalog)
  const unused: UnusedAttachment[] = []
  for (const attachment of candidates) {
    const { key, kind, bytes, createdAt } = attachment
    if (users.unused.has(key) && !isArriving(attachment, 0))
      unused.push({ attachmentId: idOf(key), kind, bytes, createdAt, names: await files.namesOf(attachment) })
    await pace(signal)
  }
  return { unused: unused.sort((left, right) => right.bytes - left.bytes) }
}

/** Erases the ones that were previewed, unless something has come to use them since. */
export async function freeAttachments(
  { operation, progress }: Job,
  attachmentIds: readonly string[],
): Promise<FreeResult> {
  const { host, signal } = operation
  if (host.limits.remove) throw unsupported(host.limits.remove)
  const wanted = new Map(attachmentIds.map((id) => [attachmentHash(id)!, 0]))
  const onProgress = (done: number, total: number) => progress?.({ stage: 'reading', percent: (100 * done) / total })
  const { fates, bytes } = await sweep(host, wanted, [], { signal, onProgress })
  return {
    freed: [...fates].flatMap(([key, fate]) => (fate === 'erased' ? idOf(key) : [])),
    bytes,
    kept: [...fates].flatMap(([key, fate]) => (fate === 'erased' ? [] : { attachmentId: idOf(key), because: fate })),
  }
}

export async function previewImage(host: Host, attachmentId: string): Promise<{ base64: string }> {
  const image = new AttachmentFiles(host.home).find(attachmentHash(attachmentId)!).find(({ kind }) => kind === 'image')
  if (!image || image.bytes > MAX_PREVIEW_BYTES) throw new Refusal(404, 'no-preview', because('no-preview'))
  return { base64: await readFile(image.path, 'base64') }
}
