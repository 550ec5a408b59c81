import { homedir } from 'node:os'
import type { AttachmentRef } from '@dsh-housekeeping/core/session-log'
import { imageTypeOf } from '../model/index.ts'
import { LABELS } from '../render/labels.ts'
import { MARKS, type Describe } from '../render/marks.ts'
import { opening, slicesOf } from '../render/text.ts'
import { homeAround, Redactor } from '../secrets/index.ts'
import { ConversationPass } from './conversation-pass.ts'
import { htmlWriter } from './html-writer.ts'
import { markdownWriter } from './markdown-writer.ts'
import type { ShareOptions, ShareReport } from './options.ts'
import { survey, type Shared, type Surveyed } from './survey.ts'

const PIECE_LENGTH = 128 * 2 ** 10
const MAX_NAME_LENGTH = 60

export interface Surroundings {
  /** The keys that this DSH holds. */
  keys: readonly string[]
  /** Undefined when it is gone. */
  readImage: (attachment: AttachmentRef) => Promise<Buffer | undefined>
}

/** One that every system takes. */
function fileNameOf(title: string, { format }: ShareOptions): string {
  const words = title.replace(MARKS, ' ').replace(/[^\p{L}\p{N}\p{M}]+/gu, ' ')
  const name = opening(words, MAX_NAME_LENGTH).replace('…', '').trim().replaceAll(' ', '-')
  return `${/^(?:con|prn|aux|nul|com\d|lpt\d|)$/i.test(name) ? 'conversation' : name}.${format}`
}

/** Conversations as one file. Each is read twice, so memory does not grow with them. */
export class Share {
  readonly #options: ShareOptions
  readonly #readImage: Surroundings['readImage']
  readonly #redactor: Redactor
  readonly #roots: Surveyed[]
  readonly #report: ShareReport

  private constructor(roots: Surveyed[], redactor: Redactor, options: ShareOptions, { readImage }: Surroundings) {
    this.#roots = roots
    this.#redactor = redactor
    this.#options = options
    this.#readImage = readImage
    const turns = roots.length === 1 ? roots[0]!.turns : []
    this.#report = { fileName: '', removals: [], images: 0, missingImages: 0, partial: [], turns }
  }

  static async survey(conversations: readonly Shared[], options: ShareOptions, surroundings: Surroundings) {
    const folders = conversations.flatMap(({ logs }) => logs.map(({ header }) => header.cwd ?? ''))
    const homes = [homedir(), ...folders.flatMap((folder) => homeAround(folder) ?? [])]
    const { removeSecrets: findsSecrets, words, keep } = options
    const redactor = new Redactor({ findsSecrets, known: surroundings.keys, homes, words, keep })
    const roots: Surveyed[] = []
    for (const conversation of conversations) roots.push(await survey(conversation, redactor))
    return new Share(roots, redactor, options, surroundings)
  }

  /** How many turns the longest conversation has. */
  get turns(): number {
    return this.#roots.reduce((most, { turns }) => Math.max(most, turns.length), 0)
  }

  /** Complete once `write` has ended. */
  get report(): ShareReport {
    return this.#report
  }

  /** The file, in pieces of a size that is quick to send. Call it once. */
  async *write(): AsyncGenerator<string> {
    let pending = ''
    for await (const text of this.#texts()) {
      if ((pending += text).length < PIECE_LENGTH) continue
      yield* slicesOf(pending)
      pending = ''
    }
    if (pending !== '') yield pending
  }

  async *#texts(): AsyncGenerator<string> {
    const [options, redactor, roots] = [this.#options, this.#redactor, this.#roots]
    const labels = LABELS[options.language]
    const describe: Describe = (index) => {
      const removal = redactor.removals[index]
      if (!removal) return undefined
      const { kind, number } = removal
      removal.count++
      return { number, text: kind === 'home' ? '~' : labels.removed(labels[kind], number) }
    }
    const rendering = { labels, describe, imageUrl: (attachment: AttachmentRef) => this.#imageUrl(attachment) }
    const writer = options.format === 'md' ? markdownWriter(rendering) : htmlWriter(rendering, options.language)
    const titles: string[] = []
    for (const { title } of roots) titles.push(title === null ? labels.untitled : await redactor.redactTitle(title))
    const title = roots.length === 1 ? titles[0]! : labels.conversations(roots.length)
    this.#report.fileName = fileNameOf(title, options)
    this.#report.partial = roots.filter(({ isPartial }) => isPartial).map((root) => root.title ?? root.header.id)

    yield writer.start(title, titles)
    for (const [at, root] of roots.entries()) {
      const [start, end] = writer.conversation(
        titles[at]!,
        root.turns[0]?.time ?? null,
        roots.length > 1 ? at + 1 : undefined,
      )
      yield start
      yield* new ConversationPass(root, { options, labels, writer, redactor }).write()
      yield end
    }
    yield writer.end()
    this.#report.removals = redactor.removals
      .filter(({ count }) => count > 0)
      .map((removal) => ({ ...removal, name: removal.name ?? labels[removal.kind] }))
  }

  async #imageUrl(attachment: AttachmentRef): Promise<string | undefined> {
    const type = imageTypeOf(attachment)
    const bytes = type && (await this.#readImage(attachment))
    this.#report[bytes ? 'images' : 'missingImages']++
    return bytes ? `data:${type};base64,${bytes.toString('base64')}` : undefined
  }
}
