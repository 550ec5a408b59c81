// DSH 0.2's attachments are followed at 11c02855 and 80f70969.
import { hash } from 'node:crypto'
import { readFile } from 'node:fs/promises'
import { readIfSmall } from '../base/files.ts'
import { attachmentHash, objectPath, type AttachmentBlock, type AttachmentRef } from '../session-log/attachments.ts'
import { because } from '../wording/index.ts'
import { requireService, unsupported, unwrap, type HostContext } from './context.ts'

export interface ImageInput {
  data: Uint8Array
  mediaType: string
}

interface AttachmentsService {
  imageLimits?: { maxImageBytes?: number }
  validateImage(input: ImageInput): Promise<void>
  saveImage(input: ImageInput): Promise<AttachmentRef>
  readImage(ref: AttachmentRef): Promise<{ data: Uint8Array }>
  /** Private: where the local store keeps its objects. */
  root?: unknown
  // DSH 0.2.
  saveFileStream?(input: { data: AsyncIterable<Uint8Array>; name?: string }): Promise<AttachmentRef>
  readFileStream?(ref: AttachmentRef): AsyncIterable<Uint8Array>
}

const DEFAULT_IMAGE_BYTES = 64 * 2 ** 20

const readWhole = async (path: string) => (await readIfSmall(path)) ?? readFile(path)

const noFiles = () => unsupported(because('no-file-attachments'))

/** Undefined when the attachment cannot be read. */
export async function sizeOf(chunks: AsyncIterable<Uint8Array>): Promise<number | undefined> {
  let bytes = 0
  try {
    for await (const chunk of chunks) bytes += chunk.length
    return bytes
  } catch {
    return undefined
  }
}

/** The host's images and files. They are named by content and shared between sessions, and none can be removed. */
export class AttachmentStore {
  readonly #ctx: HostContext
  #found: AttachmentsService | undefined

  constructor(ctx: HostContext) {
    this.#ctx = ctx
  }

  get maxImageBytes(): number {
    return this.#service.imageLimits?.maxImageBytes ?? DEFAULT_IMAGE_BYTES
  }

  /** Throws unless the object is there, whole, and as the reference describes it. */
  async *read({ type, attachment }: AttachmentBlock): AsyncGenerator<Uint8Array> {
    if (type === 'image') return yield (await this.#service.readImage(attachment)).data
    if (!this.#service.readFileStream) throw noFiles()
    yield* this.#service.readFileStream(attachment)
  }

  /** The same bytes, for a caller that needs only those. The host also parses each image, which takes most of the time. */
  async *content(block: AttachmentBlock): AsyncGenerator<Uint8Array> {
    const { root } = unwrap(this.#service)
    const name = attachmentHash(block.attachment.attachmentId)
    const isLocal = block.type === 'image' && typeof root === 'string' && name !== undefined
    const data = isLocal ? await readWhole(objectPath(root, 'image', name)).catch(() => undefined) : undefined
    yield* data && hash('sha256', data) === name ? [data] : this.read(block)
  }

  /** Throws the host's objection, and stores nothing. */
  validateImage(input: ImageInput): Promise<void> {
    return this.#service.validateImage(input)
  }

  /** The host may re-encode the image, so only the returned reference is good. */
  saveImage(input: ImageInput): Promise<AttachmentRef> {
    return this.#service.saveImage(input)
  }

  async saveFile(data: AsyncIterable<Uint8Array>, name: string | undefined): Promise<AttachmentRef> {
    if (!this.#service.saveFileStream) throw noFiles()
    return this.#service.saveFileStream({ data, ...(name !== undefined && { name }) })
  }

  get #service(): AttachmentsService {
    return (this.#found ??= requireService<AttachmentsService>(this.#ctx, 'attachments'))
  }
}
