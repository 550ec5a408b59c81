// Follows packages/attachment/attachment/src/index.ts @eaefd91a and
// packages/attachment/attachment-local/src/normalization.ts @471b1767, and store.ts and file-store.ts beside it
// @eaefd91a. No call removes anything.
import { createHash, randomUUID } from 'node:crypto'
import { chmodSync, existsSync, linkSync, mkdirSync, readFileSync, unlinkSync, writeFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { defineService, hostError } from '../service.ts'
import { measureImage } from './image-size.ts'

export interface ImageInput {
  data: Uint8Array
  mediaType: string
  name?: string
}

export interface ImageRef {
  attachmentId: string
  mediaType: string
  width: number
  height: number
  bytes: number
  name?: string
}

export interface FileRef {
  attachmentId: string
  name: string
  bytes: number
}

const imageLimits = {
  maxImageBytes: 20 << 20,
  maxImagesPerMessage: 20,
  maxMessageImageBytes: 200 << 20,
  maxImagePixels: 64_000_000,
  maxImageDimension: 8192,
  mediaTypes: ['image/png', 'image/jpeg', 'image/webp', 'image/gif'],
}

/** Appended in place of a real re-encoding. An image that has it passes through, as a normalised one does. */
const REENCODED = Buffer.from('reencoded')

const refusal = (code: string, message: string) => hostError('AttachmentError', message, { code })
const idOf = (bytes: Uint8Array) => `sha256:${createHash('sha256').update(bytes).digest('hex')}`

function inspect({ data, mediaType }: ImageInput) {
  if (data.length > imageLimits.maxImageBytes) throw refusal('IMAGE_TOO_LARGE', 'Image exceeds the byte limit.')
  const image = measureImage(Buffer.from(data))
  if (!image) throw refusal('INVALID_IMAGE', 'Unsupported or malformed image data.')
  if (image.mediaType !== mediaType)
    throw refusal('IMAGE_TYPE_MISMATCH', 'Declared image type does not match its bytes.')
  if (Math.max(image.width, image.height) > imageLimits.maxImageDimension) {
    throw refusal('IMAGE_DIMENSION_TOO_LARGE', 'Image exceeds the dimension limit.')
  }
  return image
}

/** Stored content stays as it is, but its mode and its folder's are set again. */
function publish(source: string, path: string) {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 })
  chmodSync(dirname(path), 0o700)
  if (!existsSync(path)) linkSync(source, path)
}

function load(path: string, ref: ImageRef | FileRef) {
  if (!existsSync(path)) throw refusal('ATTACHMENT_NOT_FOUND', 'Attachment object is missing.')
  const bytes = readFileSync(path)
  if (idOf(bytes) !== ref.attachmentId || bytes.length !== ref.bytes) {
    throw refusal('ATTACHMENT_CORRUPT', 'Stored attachment does not match its reference.')
  }
  return bytes
}

export const attachments = defineService('attachments', [], (_ctx, { home, reencodeImages }) => {
  function objectPath(kind: string, attachmentId: string) {
    const hex = /^sha256:([0-9a-f]{64})$/.exec(attachmentId)?.[1]
    if (!hex) throw refusal('INVALID_ATTACHMENT_REF', 'Attachment reference is invalid.')
    return join(home, 'attachments', 'v1', kind, hex.slice(0, 2), hex)
  }
  function store(path: string, bytes: Uint8Array) {
    const temporary = join(home, 'attachments', 'v1', 'tmp', randomUUID())
    mkdirSync(dirname(temporary), { recursive: true, mode: 0o700 })
    writeFileSync(temporary, bytes, { mode: 0o600 })
    publish(temporary, path)
    unlinkSync(temporary)
    chmodSync(path, 0o400)
  }
  const imageHostPath = (ref: ImageRef) => objectPath('objects', ref.attachmentId)
  const fileHostPath = (ref: FileRef) => join(objectPath('files', ref.attachmentId), basename(ref.name))

  async function saveImage(input: ImageInput): Promise<ImageRef> {
    const image = inspect(input)
    const normalised = REENCODED.equals(input.data.subarray(-REENCODED.length))
    const changes = !normalised && (reencodeImages || image.mediaType === 'image/gif')
    const bytes = changes ? Buffer.concat([input.data, REENCODED]) : input.data
    const ref = { attachmentId: idOf(bytes), ...image, bytes: bytes.length, ...(input.name && { name: input.name }) }
    store(imageHostPath(ref), bytes)
    return ref
  }

  async function saveFile({ data, name = '' }: { data: Uint8Array; name?: string }): Promise<FileRef> {
    const leaf = name
      .split(/[/\\]/)
      .at(-1)
      ?.replace(/[. ]+$/, '')
    const ref = { attachmentId: idOf(data), name: leaf || 'file', bytes: data.length }
    store(objectPath('file-objects', ref.attachmentId), data)
    publish(objectPath('file-objects', ref.attachmentId), fileHostPath(ref))
    return ref
  }

  return {
    imageLimits,
    imageHostPath,
    fileHostPath,
    saveImage,
    saveFile,
    validateImage: async (input: ImageInput) => void inspect(input),
    async saveImages(inputs: readonly ImageInput[]) {
      if (inputs.length > imageLimits.maxImagesPerMessage)
        throw refusal('TOO_MANY_IMAGES', 'Too many images in one batch.')
      inputs.forEach(inspect)
      return Promise.all(inputs.map(saveImage))
    },
    readImage: async (ref: ImageRef) => ({ ref, data: load(imageHostPath(ref), ref) }),
    saveFileStream: async ({ data, name }: { data: AsyncIterable<Uint8Array>; name?: string }) =>
      saveFile({ data: await buffer(data), name }),
    async *readFileStream(ref: FileRef) {
      yield load(fileHostPath(ref), ref)
    },
  }
})
