import type { AttachmentBlock, AttachmentRef } from '../session-log/attachments.ts'
import { requireService, unsupported, type HostContext } from './context.ts'

export interface ImageInput {
  data: Uint8Array
  mediaType: string
}

interface AttachmentsService {
  imageLimits?: { maxImageBytes?: number }
  validateImage(input: ImageInput): Promise<void>
  saveImage(input: ImageInput): Promise<AttachmentRef>
  readImage(ref: AttachmentRef): Promise<{ data: Uint8Array }>
  // DSH 0.2.
  saveFileStream?(input: { data: AsyncIterable<Uint8Array>; name?: string }): Promise<AttachmentRef>
  readFileStream?(ref: AttachmentRef): AsyncIterable<Uint8Array>
}

const DEFAULT_IMAGE_BYTES = 64 * 2 ** 20

const noFiles = () => unsupported('This version of DSH stores no file attachments. Upgrade DSH.')

/** The host's images and files. They are named by content and shared between sessions, and none can be removed. */
export class AttachmentStore {
  readonly #ctx: HostContext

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

  /** Undefined when `read` would throw. */
  async sizeOf(block: AttachmentBlock): Promise<number | undefined> {
    let bytes = 0
    try {
      for await (const chunk of this.read(block)) bytes += chunk.length
      return bytes
    } catch {
      return undefined
    }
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
    return requireService(this.#ctx, 'attachments')
  }
}
