import { readFile, writeFile } from 'node:fs/promises'
import type { Home } from '../host/index.ts'
import { writeHome, type HomeConversation, type WrittenWorkspace } from '../logs/index.ts'
import type { Goal, Input, Job } from './scenario.ts'
import { warmCache } from './warm-cache.ts'

export interface StoredConversation {
  id: string
  title: string
  path: string
  /** The root log's size as JSONL. */
  bytes: number
  subagents: number
  saysNeedle: boolean
}

export interface Stored {
  /** The conversation with the input's shape. It is in the first workspace. */
  subject: StoredConversation
  conversations: StoredConversation[]
  workspaces: [WrittenWorkspace, WrittenWorkspace, ...WrittenWorkspace[]]
}

export interface StoredInput extends Input<Stored> {
  /** The input that is a tenth of this one. */
  tenth?: StoredInput
  /** Large enough for the goal against peers. */
  large?: boolean
  /** The JSONL size of its one large log. */
  logBytes?: number
}

export type Inputs = ReturnType<typeof sharedInputs>

export const NEEDLE = 'Find the "Zebra" 斑马'
const NEEDLE_EVERY = 50
const KB = 1e3
const MB = 1e6
const WORKSPACES = 20
const SCALING_FACTOR = 12
const PEER_SPEEDUP = 2

export const counted = (count: number): string => count.toLocaleString('en-US')

function sized(bytes: number): string {
  if (bytes >= 1000 * MB) return `${bytes / (1000 * MB)} GB`
  return bytes >= MB ? `${bytes / MB} MB` : `${bytes / KB} KB`
}

function stored(name: string, subject: HomeConversation, size: number, others: HomeConversation): StoredInput {
  return {
    name,
    async write(home, seed) {
      const written = await writeHome(home, {
        seed,
        workspaces: Math.min(size, WORKSPACES),
        conversations: Array.from({ length: size }, (_, at) => ({
          ...(at === 0 ? subject : { turns: 1, ...others }),
          ...(at % NEEDLE_EVERY === 0 && { prompts: [NEEDLE] }),
        })),
      })
      const conversations = written.conversations.map(({ id, conversation, path, bytes, tree }, at) => {
        const saysNeedle = at % NEEDLE_EVERY === 0
        return { id, title: conversation.title!, path, bytes, subagents: tree.length - 1, saysNeedle }
      })
      await warmCache(home, conversations[1]!.id)
      return { subject: conversations[0]!, conversations, workspaces: written.workspaces as Stored['workspaces'] }
    },
  }
}

const alone = (name: string, subject: HomeConversation) => stored(name, subject, 2, {})

const crowd = (size: number, others: HomeConversation = { bytes: 100 * KB }) =>
  stored(`home of ${counted(size)}`, { bytes: 100 * KB }, size, others)

/** The homes that the plugins share. Each is named after its full size, and `quick` shrinks them all. */
export function sharedInputs(quick: boolean) {
  const [unit, fewer] = quick ? [10 * KB, 20] : [MB, 1]
  const log = (units: number, shape = '', options: HomeConversation = {}): StoredInput => ({
    ...alone(shape + sized(units * unit), { bytes: units * unit, ...options }),
    large: true,
    logBytes: units * unit,
  })
  const log10MB = log(10)
  const log100MB = { ...log(100), tenth: log10MB }
  const subagents = Array.from({ length: 200 / fewer }, () => ({ bytes: 50 * KB }))
  const home2000: StoredInput = { ...crowd(2000 / fewer), large: true }
  return {
    quick,
    log100KB: alone('a small log', { bytes: 100 * KB }),
    log10MB,
    log100MB,
    log1GB: { ...log(1000), tenth: log100MB },
    giantFrame: log(100, 'one frame of ', { frames: 'giant' }),
    littleStreaming: log(100, 'little streaming, ', { streaming: 'little', language: 'zh' }),
    subagents: alone(`${subagents.length} subagents`, { bytes: MB, subagents }),
    images: alone(`${500 / fewer} images`, { bytes: MB, images: 500 / fewer }),
    home20: crowd(20),
    home200: crowd(200 / fewer, { bytes: 50 * KB }),
    home2000,
    // Nothing measured here reads the other logs' bodies, so they are short.
    home20000: { ...crowd(20_000 / fewer, {}), tenth: home2000, maxSamples: 1 },
  }
}

/** An operation on an input, with the goals that hold for every operation: scaling, and the lead over peers. */
export function jobOn({ name, tenth, large, logBytes }: StoredInput, operation: string, goal: Goal = {}): Job {
  const scaling = tenth ? [{ job: `${operation}, ${tenth.name}`, factor: SCALING_FACTOR }] : []
  return {
    name: `${operation}, ${name}`,
    touchBytes: logBytes,
    goal: {
      stallMs: 50,
      peerSpeedup: large ? PEER_SPEEDUP : undefined,
      ...goal,
      within: [...scaling, ...(goal.within ?? [])],
    },
  }
}

/** Marks conversations as archived in a home whose host is not running. */
export async function archiveOffline(home: Home, conversations: readonly { id: string }[]): Promise<void> {
  const path = home.path('storages/workspace.json')
  const registry = JSON.parse(await readFile(path, 'utf8')) as { global: { archivedSessionIds: string[] } }
  registry.global.archivedSessionIds = conversations.map(({ id }) => id)
  await writeFile(path, JSON.stringify(registry, null, 2))
}
