import { createHash } from 'node:crypto'
import { createReadStream } from 'node:fs'
import { join } from 'node:path'
import { unlessMissing } from '@dsh-housekeeping/core/base'
import { attachmentHash, objectPath, type AttachmentBlock } from '@dsh-housekeeping/core/session-log'
import type { Reason } from '@dsh-housekeeping/core/wording'
import { why } from '../wording.ts'

const IMAGE_SIGNATURES = new Map([
  ['image/png', '\x89PNG'],
  ['image/jpeg', '\xff\xd8\xff'],
  ['image/gif', 'GIF8'],
  ['image/webp', 'RIFF'],
])

async function readObject(path: string): Promise<{ hash: string; start: string }> {
  const hash = createHash('sha256')
  let start: string | undefined
  for await (const chunk of createReadStream(path) as AsyncIterable<Buffer>) {
    start ??= chunk.toString('latin1', 0, 4)
    hash.update(chunk)
  }
  return { hash: hash.digest('hex'), start: start ?? '' }
}

/** Gives a function that says what is wrong with a reference, if anything. Each stored object is read once. */
export function attachmentChecker(home: string): (block: AttachmentBlock) => Promise<Reason | undefined> {
  const objects = new Map<string, Awaited<ReturnType<typeof readObject>> | undefined>()
  return async ({ type, attachment: { attachmentId, mediaType } }) => {
    const hash = attachmentHash(attachmentId)
    if (hash === undefined) return undefined
    const path = objectPath(join(home, 'attachments', 'v1'), type, hash)
    if (!objects.has(path)) objects.set(path, await unlessMissing(readObject(path)))
    const stored = objects.get(path)
    if (!stored) return why('object-missing', { path })
    if (stored.hash !== hash) return why('object-altered', { path })
    const signature = type === 'image' ? IMAGE_SIGNATURES.get(String(mediaType)) : undefined
    return stored.start.startsWith(signature ?? '')
      ? undefined
      : why('object-mistyped', { path, mediaType: String(mediaType) })
  }
}
