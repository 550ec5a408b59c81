import { createHash } from 'node:crypto'
import { mapConcurrently, messageOf } from '@dsh-housekeeping/core/base'
import { sizeOf, type AttachmentStore, type ImageInput } from '@dsh-housekeeping/core/host'
import {
  attachmentHash,
  replaceAttachments,
  type AttachmentBlock,
  type AttachmentRef,
  type Row,
} from '@dsh-housekeeping/core/session-log'
import type { Reason } from '@dsh-housekeeping/core/wording'
import type { MissingAttachment } from '../protocol.ts'
import { badInput, quoted } from '../source/faults.ts'
import { readAll, type SourceFile } from '../source/files.ts'
import { claimedHash, mayBeAttachment } from '../source/layout.ts'
import { declaredMissing } from '../source/manifests.ts'
import type { Source } from '../source/sources.ts'
import { why } from '../wording.ts'
import { referenceKey, type Reference } from './log-pass.ts'
import { standIn } from './stand-in.ts'

/** Neither field is set when the host has the attachment already. */
export interface Located extends Reference {
  /** Its bytes, checked. */
  entry?: SourceFile
  missing?: MissingAttachment
}

/** What stands in the log in place of a block: another reference, or a line of text. */
export type Replacements = ReadonlyMap<string, AttachmentRef | string>

/** Each save waits for the disk several times. */
const SAVES_AT_ONCE = 8

const SIGNATURES = { 'image/png': /^.PNG/s, 'image/jpeg': /^ÿØÿ/, 'image/gif': /^GIF8/, 'image/webp': /^RIFF.{4}WEBP/s }

/** The bytes decide the type: a reference that says PNG over a JPEG would fail every later turn. */
async function imageIn(entry: SourceFile): Promise<ImageInput> {
  const data = await readAll(entry.read())
  const start = data.toString('latin1', 0, 12)
  return { data, mediaType: Object.entries(SIGNATURES).find(([, mark]) => mark.test(start))?.[0] ?? 'image/png' }
}

const nameIn = ({ attachment }: AttachmentBlock) => (typeof attachment.name === 'string' ? attachment.name : undefined)

const labelOf = (block: AttachmentBlock) => nameIn(block) ?? block.attachment.attachmentId.slice(0, 19)

const refused = (block: AttachmentBlock, cause: Reason) => ({ name: labelOf(block), reason: cause.message, cause })

async function hashOf(entry: SourceFile, signal: AbortSignal): Promise<string> {
  const hash = createHash('sha256')
  for await (const chunk of entry.read()) {
    signal.throwIfAborted()
    hash.update(chunk)
  }
  return hash.digest('hex')
}

/** Finds the attachments of one source by their content, and hands them to the host. */
export class Attachments {
  /** The ids of what it has stored. */
  readonly stored = new Set<string>()
  readonly #source: Source
  readonly #store: AttachmentStore
  readonly #signal: AbortSignal
  readonly #claims: Map<string | undefined, SourceFile[]>
  readonly #located = new Map<string, Promise<Omit<Located, keyof Reference>>>()
  readonly #objections = new Map<string, Promise<MissingAttachment | undefined>>()
  readonly #saved = new Map<string, Promise<AttachmentRef>>()
  #renamed: Promise<Map<string, SourceFile>> | undefined
  #declaredMissing: Promise<Set<string>> | undefined

  constructor(source: Source, store: AttachmentStore, signal: AbortSignal) {
    this.#source = source
    this.#store = store
    this.#signal = signal
    const candidates = source.entries.filter(({ path }) => mayBeAttachment(path))
    this.#claims = Map.groupBy(candidates, ({ path }) => claimedHash(path))
  }

  /** Also asks the host about each image, which costs as much as storing it. Writes nothing. */
  async check(references: Iterable<Reference>): Promise<Located[]> {
    return mapConcurrently(await this.locate(references), async (located) => {
      const missing = await this.#objection(located)
      return missing ? { ...located, missing } : located
    })
  }

  /** Writes nothing. */
  locate(references: Iterable<Reference>): Promise<Located[]> {
    return mapConcurrently([...references], async (reference) => {
      const key = referenceKey(reference.block)
      if (!this.#located.has(key)) this.#located.set(key, this.#find(reference.block))
      return { ...reference, ...(await this.#located.get(key)) }
    })
  }

  /** Refuses what is missing, unless the export says that it was lost before it was made. */
  async assertComplete(located: readonly Located[], nextStep: Reason): Promise<void> {
    for (const { block, place, missing } of located) {
      if (!missing) continue
      const lost = await (this.#declaredMissing ??= declaredMissing(this.#source))
      if (lost.has(attachmentHash(block.attachment.attachmentId) ?? '')) continue
      const what = { kind: why(`kind-${block.type}`), name: quoted(missing.name) }
      const fault = missing.cause
        ? why('attachment-refused', { ...what, cause: missing.cause })
        : why('attachment-absent', what)
      throw badInput('attachment-missing', place, fault, nextStep)
    }
  }

  /** An image that the host does not take becomes `missing`. */
  async save(located: readonly Located[], onSaved: () => void): Promise<Replacements> {
    const replacements = new Map<string, AttachmentRef | string>()
    const saveOne = async (item: Located) => {
      this.#signal.throwIfAborted()
      const { block, entry } = item
      const key = referenceKey(block)
      if (entry && !this.#saved.has(key)) this.#saved.set(key, this.#hand(block, entry))
      const attachment = await this.#saved.get(key)?.catch(async (error: unknown) => {
        const missing = await this.#objection(item)
        if (!missing) throw error
        item.missing = missing
      })
      if (item.missing) replacements.set(key, standIn(block.type, item.missing.name))
      if (attachment) this.stored.add(attachment.attachmentId)
      if (attachment && referenceKey({ type: block.type, attachment }) !== key) replacements.set(key, attachment)
      onSaved()
    }
    await mapConcurrently(located, saveOne, SAVES_AT_ONCE)
    return replacements
  }

  async #objection({ block, entry }: Located): Promise<MissingAttachment | undefined> {
    if (!entry || block.type === 'file') return undefined
    const ask = async () =>
      this.#store.validateImage(await imageIn(entry)).then(
        () => undefined,
        (error: unknown) => refused(block, why('image-refused', { text: messageOf(error).replace(/\.$/, '') })),
      )
    const key = referenceKey(block)
    if (!this.#objections.has(key)) this.#objections.set(key, ask())
    return this.#objections.get(key)
  }

  async #hand(block: AttachmentBlock, entry: SourceFile): Promise<AttachmentRef> {
    if (block.type === 'file') return this.#store.saveFile(entry.read(), nameIn(block))
    return this.#store.saveImage(await imageIn(entry))
  }

  async #find(block: AttachmentBlock): Promise<Omit<Located, keyof Reference>> {
    const { attachmentId } = block.attachment
    const hash = attachmentHash(attachmentId)
    const entry = hash === undefined ? undefined : await this.#entryWith(hash)
    if (hash !== undefined && (await sizeOf(this.#store.read(block))) !== undefined) return {}
    if (!entry) return { missing: { name: labelOf(block) } }
    if (block.type === 'file') return { entry }
    const limit = this.#store.maxImageBytes
    return entry.size > limit ? { missing: refused(block, why('image-too-large', { limit })) } : { entry }
  }

  async #entryWith(hash: string): Promise<SourceFile | undefined> {
    const [claimant] = this.#claims.get(hash) ?? []
    if (!claimant) return (await (this.#renamed ??= this.#hashRenamed())).get(hash)
    if ((await hashOf(claimant, this.#signal)) === hash) return claimant
    throw badInput('hash-mismatch', { entry: claimant.label }, why('not-as-named'))
  }

  async #hashRenamed(): Promise<Map<string, SourceFile>> {
    const entries = this.#claims.get(undefined) ?? []
    return new Map(await mapConcurrently(entries, async (entry) => [await hashOf(entry, this.#signal), entry] as const))
  }
}

/** Rewrites a row in place, and says whether it changed. */
export const applyReplacements = (row: Row, replacements: Replacements): boolean =>
  replaceAttachments(row, (block) => {
    const replacement = replacements.get(referenceKey(block))
    const name = block.type === 'image' ? nameIn(block) : undefined
    return typeof replacement === 'object' && name !== undefined ? { ...replacement, name } : replacement
  })
