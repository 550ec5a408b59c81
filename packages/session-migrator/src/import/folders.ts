// Where each folder of the input is on this computer.
import { isAbsolute } from 'node:path'
import { expandTilde, mapConcurrently } from '@dsh-housekeeping/core/base'
import type { Host } from '@dsh-housekeeping/core/host'
import { reparent, resolveFolder, type ParentMapping } from '@dsh-housekeeping/core/registry'
import type { FolderMap, FolderPreview } from '../protocol.ts'
import type { Contents, IncomingConversation } from '../source/contents.ts'
import { likeliestWorkspace } from './suggest.ts'

export const folderOf = ({ about, logs }: IncomingConversation): string =>
  about?.workspace?.path ?? logs[0].header.cwd ?? ''

/** DSH's own export does not say, and what it holds is wanted in a workspace. */
export const isGrouped = ({ about }: IncomingConversation): boolean => !about || about.workspace !== undefined

/** Looking at a network path would contact a machine that the input names. */
const isLocal = (path: string) =>
  isAbsolute(path) && !/^[/\\]{2}/.test(path) && path.startsWith('/') === (process.platform !== 'win32')

const realFolder = (path: string | undefined) =>
  path === undefined || !isAbsolute(path) ? undefined : resolveFolder(path).catch(() => undefined)

const mappingsOf = (map: Readonly<FolderMap>) =>
  Object.entries(map).flatMap(([from, to]) => (to === null ? [] : { from, to: expandTilde(to) }))

export interface FolderClues {
  map: Readonly<FolderMap>
  remembered: Readonly<FolderMap>
  /** Where conversations of each folder are that both sides have. */
  learned: ReadonlyMap<string, string>
  /** Whether a likeness of names will do. It does where the user sees the choice first. */
  guess: boolean
}

export class Folders {
  readonly #host: Host
  readonly #clues: FolderClues
  readonly #found = new Map<string, FolderPreview>()

  private constructor(host: Host, clues: FolderClues) {
    this.#host = host
    this.#clues = clues
  }

  static async find({ conversations, origins }: Contents, host: Host, clues: FolderClues): Promise<Folders> {
    const folders = new Folders(host, clues)
    const titles = new Map<string, string | undefined>()
    for (const { path, title } of origins.flatMap(({ workspaces }) => workspaces)) titles.set(path, title)
    for (const conversation of conversations) {
      const path = folderOf(conversation)
      titles.set(path, titles.get(path) ?? conversation.about?.workspace?.title)
    }
    const targets = await mapConcurrently([...titles.keys()], (path) => folders.locate(path))
    const workspaces = host.registry.workspaces()
    // A workspace that one folder has for certain is no guess for another.
    const free = workspaces.filter(({ path }) => !targets.includes(path))
    for (const [index, [path, title]] of [...titles].entries()) {
      const isOpen = clues.guess && clues.map[path] !== null && folders.#mapped(path, clues.map) === undefined
      const likeliest = isOpen ? likeliestWorkspace(path, title, free) : undefined
      const target = targets[index] ?? (await realFolder(free.find(({ id }) => id === likeliest)?.path))
      const workspaceId = workspaces.find((workspace) => workspace.path === target)?.id
      folders.#found.set(path, { path, title, target, workspaceId })
    }
    return folders
  }

  get all(): FolderPreview[] {
    return [...this.#found.values()]
  }

  /** The mappings that were given and lead to a folder. One away from a workspace that is here was for this once. */
  get toRemember(): Record<string, string> {
    const given = mappingsOf(this.#clues.map)
    const own = new Set(this.#host.registry.workspaces().map(({ path }) => path))
    const isUsed = (mapping: ParentMapping) =>
      this.all.some(({ path, target }) => target !== undefined && reparent(path, [mapping]) !== undefined)
    return Object.fromEntries(
      given.filter((one) => isUsed(one) && !own.has(one.from)).map(({ from, to }) => [from, to]),
    )
  }

  targetOf(path: string): string | undefined {
    return this.#found.get(path)?.target
  }

  /** For a path that may lie inside one of the folders. */
  async pathOf(path: string): Promise<string | undefined> {
    const found = this.all.flatMap(({ path: from, target: to }) => (from && to ? { from, to } : []))
    return (await realFolder(reparent(path, found))) ?? this.locate(expandTilde(path))
  }

  /** Undefined while it has to wait for its folder. An Ungrouped one needs only a path that this system could have. */
  destinationOf(conversation: IncomingConversation): string | undefined {
    const { map, remembered } = this.#clues
    const path = folderOf(conversation)
    const target = this.targetOf(path)
    if (target !== undefined || isGrouped(conversation) || map[path] === null) return target
    return [this.#mapped(path, map), this.#mapped(path, remembered), path].find((one) => one && isLocal(one))
  }

  /** The real path of a folder that exists here. */
  async locate(path: string): Promise<string | undefined> {
    const { map, remembered, learned } = this.#clues
    if (map[path] === null) return undefined
    const told = (await realFolder(this.#mapped(path, map))) ?? (await realFolder(this.#mapped(path, remembered)))
    if (told !== undefined) return told
    const same = isLocal(path) ? await realFolder(path) : undefined
    if (this.#host.registry.workspaces().some((workspace) => workspace.path === same)) return same
    return (await realFolder(learned.get(path))) ?? same
  }

  #mapped(path: string, map: Readonly<FolderMap>): string | undefined {
    return path === '' ? (map[path] ?? undefined) : reparent(path, mappingsOf(map))
  }
}
