import { stat } from 'node:fs/promises'
import { basename, dirname, join, parse } from 'node:path'
import { namesIn, parseJson } from '@dsh-housekeeping/core/base'
import type { RegistryDocument } from '@dsh-housekeeping/core/registry'
import {
  decodeId,
  parseLine,
  projectKey,
  rowPicker,
  valueAt,
  type Header,
  type Row,
} from '@dsh-housekeeping/core/session-log'
import { bodyLines } from '../log/lines.ts'
import { endsInherited } from '../log/rows.ts'
import { salvage } from '../log/salvage.ts'
import type { TitleRecords } from '../titles/cache.ts'
import { readHead } from './head.ts'
import type { Copy } from './survey.ts'

interface Witnesses {
  registry: RegistryDocument | undefined
  titles: TitleRecords
  wasListed: (id: string) => boolean
}

const START_WINDOW_MS = 60_000

const pickCalls = rowPicker(['tool/call'])
const text = (value: unknown) => (typeof value === 'string' ? value : undefined)
const count = (value: unknown) =>
  Number.isSafeInteger(value) && (value as number) >= 0 ? (value as number) : undefined
const projectOf = ({ body }: Copy) => basename(dirname(dirname(body.path)))

/** What the rows themselves tell of their header. */
interface Clues {
  startedAt?: number | undefined
  firstPrompt?: string | undefined
  isSubagent?: boolean
  isSeeded?: boolean
}

async function cluesIn({ body }: Copy): Promise<Clues> {
  const clues: Clues = {}
  for await (const piece of bodyLines(body)) {
    for (const row of 'lines' in piece ? piece.lines.map(parseLine) : []) {
      clues.startedAt ??= count(row?.time)
      const content = row?.type === 'user/message' ? valueAt(row.data, 'content') : undefined
      if (Array.isArray(content)) clues.firstPrompt ??= text(valueAt(content[0], 'text'))
      if (row?.type === 'subagent/descriptor') clues.isSubagent = true
      if (row && endsInherited(row)) clues.isSeeded = true
    }
  }
  return clues
}

/** The folders on this computer that a project directory's name can stand for. */
async function foldersNamed(key: string, below = parse(process.cwd()).root): Promise<string[]> {
  const found: string[] = []
  for (const name of await namesIn(below).catch(() => [])) {
    const folder = join(below, name)
    const own = projectKey(folder)
    if (own === key) found.push(folder)
    else if (key.startsWith(own.slice(0, -1))) found.push(...(await foldersNamed(key, folder)))
  }
  return found
}

/** A project directory's name is lossy, so it decides only where a single folder fits it. */
async function folderOf(
  copy: Copy,
  id: string,
  others: readonly Copy[],
  { registry }: Witnesses,
): Promise<string | undefined> {
  const key = projectOf(copy)
  const rows = Object.values(registry?.tables.workspaces ?? {})
  const fitting = (paths: (string | undefined)[]) => [
    ...new Set(paths.filter((path) => path && projectKey(path) === key)),
  ]
  const owners = rows.filter(({ sessionIds }) => sessionIds.includes(id)).map(({ path }) => path)
  const known = fitting([...rows.map(({ path }) => path), ...others.map(({ header }) => header?.cwd)])
  for (const candidates of [fitting(owners), known]) if (candidates.length === 1) return candidates[0]
  const onDisk = known.length === 0 ? await foldersNamed(key) : []
  return onDisk.length === 1 ? onDisk[0] : owners.find(Boolean)
}

/** On DSH 0.1 a parent does not name a one-shot subagent, but its call, made just before, holds the prompt. */
function startedBy({ time = 0, data }: Row, { startedAt, firstPrompt }: Clues): boolean {
  if (startedAt === undefined || time > startedAt || startedAt - time > START_WINDOW_MS) return false
  const prompt = valueAt(parseJson(text(valueAt(data, 'arguments'))), 'prompt')
  return prompt !== undefined && prompt === firstPrompt
}

/** The oldest log of the project that tells of the subagent: a fork of its parent does too, but is younger. */
async function parentOf(copy: Copy, id: string, clues: Clues, others: readonly Copy[]): Promise<Header | undefined> {
  const neighbours = others.filter(
    (other) => other.header && other.header.id !== id && projectOf(other) === projectOf(copy),
  )
  for (const { header, body } of neighbours.sort((left, right) => left.header!.createdAt - right.header!.createdAt)) {
    if (header!.parentSession === id) continue
    for await (const piece of salvage(body)) {
      if ('text' in piece && (piece.text.includes(id) || pickCalls(piece.text).some((call) => startedBy(call, clues))))
        return header
    }
  }
  return undefined
}

async function rebuild(copy: Copy, copies: readonly Copy[], witnesses: Witnesses): Promise<Header | undefined> {
  const { remnant = {}, older, named } = copy
  const id = text(remnant.id) || (copy.loose ? undefined : decodeId(basename(dirname(copy.body.path))))
  if (id === undefined) return undefined
  // A backup's directory is the original's name with something like `.bak` or ` (1)` behind it.
  const mayBeBackup = !remnant.id && !witnesses.wasListed(id)
  const isCopyOf = (original: string) =>
    id === original || (mayBeBackup && id.startsWith(original) && !/^\w/.test(id.slice(original.length)))
  const twin = copies.find(({ header }) => header?.version === named.version && isCopyOf(header.id))?.header
  if (twin) return twin
  const sibling = older.at(-1)
  const earlier = sibling && (await readHead(sibling.path, sibling.encoding, (await stat(sibling.path)).size)).header
  const known: Record<string, unknown> = { ...witnesses.titles.get(id)?.identity, ...earlier, ...remnant }
  const cwd = text(known.cwd) ?? (await folderOf(copy, id, copies, witnesses))
  if (cwd === undefined && projectOf(copy) !== projectKey(undefined)) return undefined
  const clues = await cluesIn(copy)
  const parent = clues.isSubagent && !known.parentSession ? await parentOf(copy, id, clues, copies) : undefined
  const version = count(remnant.version) ?? named.version
  return {
    version,
    id,
    createdAt: count(known.createdAt) ?? clues.startedAt ?? Math.floor((await stat(copy.body.path)).mtimeMs),
    cwd,
    parentSession: text(known.parentSession) ?? parent?.id,
    ...(version >= 2 ? { isSeeded: !!clues.isSeeded } : { seedLength: count(known.seedLength) }),
    // A subagent whose parent cannot be found becomes a conversation, since nothing else would show it.
    origin: text(known.origin) ?? (parent && 'subagent'),
    delegationDepth: count(known.delegationDepth) ?? (parent ? Number(parent.delegationDepth) + 1 : 0),
    agentPreset: text(known.agentPreset) ?? text(parent?.agentPreset),
  }
}

/** Gives each log without a header the one that its directory, its rows, the cache and the registry bear out. */
export async function rebuildHeaders(copies: readonly Copy[], witnesses: Witnesses): Promise<void> {
  const headless = copies.filter(({ state }) => state === 'headless')
  // Conversations have this prefix and subagents lack it, so parents get their headers first.
  const isRoot = ({ body }: Copy) => Number(basename(dirname(body.path)).startsWith('session-'))
  for (const copy of headless.sort((left, right) => isRoot(right) - isRoot(left)))
    copy.header = await rebuild(copy, copies, witnesses)
}
