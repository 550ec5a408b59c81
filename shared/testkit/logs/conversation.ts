import { createHash } from 'node:crypto'
import { eventsIn, type FormatVersion, type Header, type Row } from './format.ts'
import { png } from './png.ts'
import { Random, type Seed } from './random.ts'
import { title, type TextLanguage } from './text.ts'
import { transcript } from './transcript.ts'

export interface ConversationOptions {
  /** Undefined gives a conversation with no folder. */
  cwd: string | undefined
  /** Decides ids and text, so two conversations in one home need different seeds. */
  seed?: Seed
  /** Default 0, the only one that DSH 0.1 loads. */
  version?: FormatVersion
  id?: string
  createdAt?: number
  title?: string
  /** The first prompts, verbatim. */
  prompts?: readonly string[]
  /** At least this many prompts; default 2. Zero gives a blank conversation. */
  turns?: number
  /** Adds turns until the JSONL is about this large. */
  bytes?: number
  /** With `little`, tool results make up most of the log. Default `much`. */
  streaming?: 'much' | 'little'
  language?: TextLanguage
  /** Images in the first prompt. */
  images?: number
  /** A count, alternately continuable and one-shot, or the options of each. They can nest. */
  subagents?: number | readonly SubagentOptions[]
  /** Starts with every event of that conversation, as a seeded fork. */
  forkOf?: Conversation
  /** False leaves out a fork's `parentSession`, as newer 0.2 hosts do. */
  namesParent?: boolean
  /** From v3 on: a rating that is put, deleted and put again. */
  feedback?: boolean
  /** In v4: a `working-directory/change` for each, after the first turn. */
  workingDirectories?: readonly string[]
  /** In v4: a `workspace-root/change` for each. */
  workspaceRoots?: readonly string[]
  /** Any other events, recorded last. */
  extraEvents?: (header: Header) => { type: string; data: object; ignorable?: true }[]
}

export type SubagentOptions = Partial<ConversationOptions> & { mode?: SubagentMode }
export type SubagentMode = 'continuable' | 'one-shot'

export interface Image {
  data: Buffer
  sha256: string
}

/** A log that is generated each time it is read, so its size costs no memory. */
export interface Conversation {
  id: string
  header: Header
  /** Undefined when blank. */
  title: string | undefined
  /** Set on a subagent. */
  mode?: SubagentMode
  subagents: Conversation[]
  images: Image[]
  /** The rows after the header, grouped as the host would append them. */
  appends(): Iterable<Row[]>
}

const FIRST_DAY = Date.UTC(2026, 0, 5)
const HALF_A_YEAR = 180 * 24 * 3_600_000

function build(options: SubagentOptions, parent?: Header): Conversation {
  const { seed = 1, cwd, forkOf, version = 0, language = 'en', mode } = options
  const random = new Random(seed)
  const uuid = random.uuid()
  const earliest = forkOf ? (rowsOf(forkOf).at(-1)?.time ?? forkOf.header.createdAt) : FIRST_DAY
  const seedLength = forkOf && rowsOf(forkOf).reduce((sum, row) => sum + eventsIn(row), 0)
  const parentSession = parent?.id ?? (options.namesParent === false ? undefined : forkOf?.id)
  const header: Header = {
    type: 'session',
    version,
    id: options.id ?? (parent ? uuid : `session-${uuid}`),
    createdAt: options.createdAt ?? earliest + random.between(1, forkOf ? 60_000 : HALF_A_YEAR),
    ...(cwd !== undefined && { cwd }),
    ...(parentSession && { parentSession }),
    ...(version >= 2 ? { isSeeded: forkOf !== undefined } : forkOf && { seedLength }),
    ...(parent && { origin: 'subagent' }),
    delegationDepth: parent ? parent.delegationDepth + 1 : 0,
    agentPreset: 'standard',
  }
  const { subagents: wanted = [] } = options
  const children = typeof wanted === 'number' ? Array.from({ length: wanted }, () => ({})) : wanted
  const inherited = { cwd, version, language, streaming: options.streaming, turns: 1 }
  const images = Array.from({ length: options.images ?? 0 }, () => png(random.between(0, 2 ** 24 - 1)))
  const conversation: Conversation = {
    id: header.id,
    header,
    title: options.turns === 0 ? forkOf?.title : (options.title ?? title(random, language)),
    mode,
    subagents: children.map((child, index) => {
      const own = { seed: `${seed}/${index}`, createdAt: header.createdAt + 1000 * (index + 1) }
      return build({ ...inherited, ...own, mode: index % 2 === 0 ? 'continuable' : 'one-shot', ...child }, header)
    }),
    images: images.map((data) => ({ data, sha256: createHash('sha256').update(data).digest('hex') })),
    appends: () => transcript(conversation, options, new Random(`${seed}:transcript`)),
  }
  return conversation
}

export function buildConversation(options: ConversationOptions): Conversation {
  return build(options)
}

/** The conversation and its subagents at every depth, parents first. */
export function treeOf(conversation: Conversation): Conversation[] {
  return [conversation, ...conversation.subagents.flatMap(treeOf)]
}

export function rowsOf(conversation: Conversation): Row[] {
  return [...conversation.appends()].flat()
}

export function toJsonl(rows: readonly object[]): string {
  return rows.map((row) => `${JSON.stringify(row)}\n`).join('')
}

/** The whole log as text, as an export holds it. */
export function jsonlOf(conversation: Conversation): string {
  return toJsonl([conversation.header, ...rowsOf(conversation)])
}
