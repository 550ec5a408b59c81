import { createHash } from 'node:crypto'
import { mapConcurrently, messageOf, Refusal } from '@dsh-housekeeping/core/base'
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

const SIGNATURES = { 'image/png': /^.PNG/s, 'image/jpeg': /^ÿØÿ/, 'image/gif': /^GIF8/, 'image/webp': /^RIFF.{4}WEBP/s }

/** The bytes decide the type: a reference that says PNG over a JPEG would fail every later turn. */
async function imageIn(entry: SourceFile): Promise<ImageInput> {
  const data = await readAll(entry.read())
  const start = data.toString('latin1', 0, 12)
  return { data, mediaType: Object.entries(SIGNATURES).find(([, mark]) => mark.test(start))?.[0] ?? 'image/png' }
}

const nameIn = ({ attachment }: AttachmentBlock) => (typeof attachment.name === 'string' ? attachment.name : undefined)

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
  readonly #source: Source
  readonly #store: AttachmentStore
  readonly #signal: AbortSignal
  readonly #claims: Map<string | undefined, SourceFile[]>
  readonly #located = new Map<string, Promise<Omit<Located, keyof Reference>>>()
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

  /** Writes nothing. */
  locate(references: Iterable<Reference>): Promise<Located[]> {
    return mapConcurrently([...references], async (reference) => {
      const key = referenceKey(reference.block)
      if (!this.#located.has(key)) this.#located.set(key, this.#find(reference.block))
      return { ...reference, ...(await this.#located.get(key)) }
    })
  }

  /** Refuses what is missing, unless the export says that it was lost before it was made. */
  async assertComplete(located: readonly Located[], nextStep: string): Promise<void> {
    for (const { block, place, missing } of located) {
      if (!missing) continue
      const lost = await (this.#declaredMissing ??= declaredMissing(this.#source))
      if (lost.has(attachmentHash(block.attachment.attachmentId) ?? '')) continue
      const state = missing.reason ? `is refused by this DSH (${missing.reason})` : 'is not in what was given'
      // Only scripts and the command get here, and each has its own way round.
      const message = `${quoted(place.entry)}, line ${place.line}: the ${block.type} ${quoted(missing.name)} ${state}. ${nextStep}`
      throw new Refusal(400, 'attachment-missing', message, { ...place })
    }
  }

  async save(located: readonly Located[], onSaved: () => void): Promise<Replacements> {
    const replacements = new Map<string, AttachmentRef | string>()
    await mapConcurrently(located, async ({ block, entry, missing }) => {
      this.#signal.throwIfAborted()
      const key = referenceKey(block)
      if (missing) replacements.set(key, standIn(block.type, missing.name))
      if (entry) {
        if (!this.#saved.has(key)) this.#saved.set(key, this.#hand(block, entry))
        const attachment = await this.#saved.get(key)!
        if (referenceKey({ type: block.type, attachment }) !== key) replacements.set(key, attachment)
      }
      onSaved()
    })
    return replacements
  }

  async #hand(block: AttachmentBlock, entry: SourceFile): Promise<AttachmentRef> {
    if (block.type === 'file') return this.#store.saveFile(entry.read(), nameIn(block))
    return this.#store.saveImage(await imageIn(entry))
  }

  async #find(block: AttachmentBlock): Promise<Omit<Located, keyof Reference>> {
    const { attachmentId } = block.attachment
    const name = nameIn(block) ?? attachmentId.slice(0, 19)
    const hash = attachmentHash(attachmentId)
    const entry = hash === undefined ? undefined : await this.#entryWith(hash)
    if (hash !== undefined && (await sizeOf(this.#store.read(block))) !== undefined) return {}
    if (!entry) return { missing: { name } }
    if (block.type === 'file') return { entry }
    const limit = this.#store.maxImageBytes
    const refused = (cause: Reason) => ({ missing: { name, reason: cause.message, cause } })
    if (entry.size > limit) return refused(why('image-too-large', { limit }))
    return this.#store.validateImage(await imageIn(entry)).then(
      () => ({ entry }),
      (error: unknown) => refused(why('image-refused', { text: messageOf(error).replace(/\.$/, '') })),
    )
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
