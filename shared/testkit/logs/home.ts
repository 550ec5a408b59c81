import { mkdir, writeFile } from 'node:fs/promises'
import type { Home } from '../host/home.ts'
import { buildConversation, type ConversationOptions } from './conversation.ts'
import type { Compression } from './format.ts'
import { Random, type Seed } from './random.ts'
import { storeConversation, type StorageOptions, type WrittenLog } from './write.ts'

export interface HomeConversation extends Partial<ConversationOptions>, Pick<StorageOptions, 'frames'> {
  /** The workspace's name. By default conversations are dealt out in turn. */
  workspace?: string
  archived?: boolean
  /** Keeps the folder, and leaves it out of the workspace. */
  ungrouped?: boolean
  /** False leaves it out of the title cache. */
  cached?: boolean
}

export interface HomeOptions {
  seed?: Seed
  /** Folder names, or how many. */
  workspaces: number | readonly string[]
  conversations: number | readonly HomeConversation[]
  /** Applies to every conversation, unless it says otherwise. */
  defaults?: HomeConversation
  compression?: Compression
}

export interface WrittenWorkspace {
  workspaceId: string
  title: string
  path: string
  sessionIds: string[]
}

export interface WrittenConversation extends WrittenLog {
  workspace: WrittenWorkspace
  /** The root's log, then its descendants'. */
  tree: WrittenLog[]
}

export interface WrittenHome {
  workspaces: WrittenWorkspace[]
  conversations: WrittenConversation[]
}

const REGISTERED_AT = '2026-01-01T00:00:00.000Z'

/** The two projections that the sidebar reads. The host folds the others when it needs them. */
function cacheRecord({ conversation: { header, title }, events, lastPromptAt }: WrittenLog): object {
  const row = (val: unknown) => ({ ver: 1, seq: events - 1, val })
  return {
    identity: { createdAt: header.createdAt, cwd: header.cwd },
    rows: { title: row(title ?? null), sessionListMetadata: row({ blank: lastPromptAt === null, lastPromptAt }) },
  }
}

async function writeUnit(home: Home, name: string, version: number, global: unknown, tables: object): Promise<void> {
  await mkdir(home.path('storages'), { recursive: true })
  const text = JSON.stringify({ unit: { name, version }, global, tables }, null, 2)
  await writeFile(home.path('storages', `${name}.json`), `${text}\n`, { flag: 'wx' })
}

/** Fills an empty home without booting: project folders, logs, and the registry and title cache as DSH 0.1 keeps them. */
export async function writeHome(home: Home, options: HomeOptions): Promise<WrittenHome> {
  const { seed = 1, compression, workspaces: named, conversations: listed } = options
  const random = new Random(`${seed}:registry`)
  const names = typeof named === 'number' ? Array.from({ length: named }, (_, at) => `project-${at + 1}`) : named
  const wanted: readonly HomeConversation[] =
    typeof listed === 'number' ? Array.from({ length: listed }, () => ({})) : listed

  const workspaces: WrittenWorkspace[] = []
  for (const title of names) {
    workspaces.push({ workspaceId: random.uuid(), title, path: await home.project(title), sessionIds: [] })
  }

  const conversations: WrittenConversation[] = []
  const archivedSessionIds: string[] = []
  const cache: Record<string, object> = {}
  for (const [index, own] of wanted.entries()) {
    const { workspace: name, archived, ungrouped, cached = true, frames, ...rest } = { ...options.defaults, ...own }
    const workspace = workspaces[name === undefined ? index % names.length : names.indexOf(name)]
    if (!workspace) throw new Error(`Conversation ${index} has no workspace: ${name} is not among ${names.join(', ')}.`)
    const conversation = buildConversation({ seed: `${seed}:${index}`, cwd: workspace.path, ...rest })
    const tree = await storeConversation(home.dir, conversation, { compression, frames })
    conversations.push({ ...tree[0], workspace, tree })
    if (!ungrouped) workspace.sessionIds.push(conversation.id)
    if (archived) archivedSessionIds.push(conversation.id)
    for (const log of cached ? tree : []) cache[log.id] = cacheRecord(log)
  }

  const times = { createdAt: REGISTERED_AT, updatedAt: REGISTERED_AT }
  const rows = workspaces.map(({ workspaceId, ...row }) => [workspaceId, { ...row, ...times }])
  const global = { initialized: true, workspaceIds: workspaces.map((row) => row.workspaceId), archivedSessionIds }
  await writeUnit(home, 'workspace', 2, global, { workspaces: Object.fromEntries(rows) })
  await writeUnit(home, 'session_projcache', 3, null, { sessions: cache })
  return { workspaces, conversations }
}
