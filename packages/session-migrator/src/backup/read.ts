// Each computer's last good state in a backup folder, which may be half-way through syncing.
import { basename, join } from 'node:path'
import { namesIn, pace, reasonOf, Refusal } from '@dsh-housekeeping/core/base'
import { attachmentHash, encodeId, type Header } from '@dsh-housekeeping/core/session-log'
import { attachmentPath, type Computer } from '../manifest.ts'
import type { Marks } from '../restore/marks.ts'
import type { SourceFile } from '../source/files.ts'
import { bytesIn, COMPUTER_DIRECTORY, type Copy, type Lists, type Piece } from './format.ts'
import { Packs, sha256 } from './packs.ts'
import type { Kept } from './protocol.ts'
import { isWhole, readState, stateFilesIn, type State } from './states.ts'
import { treesOf, type LogTree } from './trees.ts'
import { why } from './wording.ts'

export interface BackedUpLog {
  header: Header
  /** As DSH stored it, under its path in the layout of an export. Reading refuses with `backup-damaged`. */
  file: SourceFile
  /** Of DSH 0.1, as they were found. */
  ratings: unknown[]
}

export interface BackedUpConversation {
  /** Its id, encoded as a folder's name. An earlier history of the same id has a key of its own. */
  key: string
  id: string
  title: string | undefined
  /** Whether it is a member of a workspace. */
  grouped: boolean
  archived: boolean
  pinned: boolean
  marks: Marks | undefined
  turns: number
  updatedAt: number
  bytes: number
  /** Changes whenever one of its logs does. */
  revision: string
  kept: Kept | undefined
  /** The root first. */
  logs: BackedUpLog[]
  attachments: SourceFile[]
  /** The SHA-256 of each that the backup lacks. */
  missingAttachments: string[]
}

export interface ComputerState extends Computer, Lists {
  directory: string
  sequence: number
  savedAt: string
  /** A newer state is damaged, or has not arrived in full. */
  behind: boolean
  conversations: BackedUpConversation[]
  /** Listed, but their bytes are not here. */
  lacking: { id: string; title: string | undefined; fault: Refusal }[]
}

export interface Backup {
  computers: ComputerState[]
  /** One for each computer of which nothing can be read. */
  faults: Refusal[]
}

export interface OpenComputer {
  packs: Packs
  state: State
  behind: boolean
}

/** Takes the backup folder, or one computer's directory in it. */
export async function computerDirectories(folder: string): Promise<string[]> {
  const names = (await namesIn(folder)).filter((name) => COMPUTER_DIRECTORY.test(name)).sort()
  if (names.length > 0) return names.map((name) => join(folder, name))
  if (COMPUTER_DIRECTORY.test(basename(folder)) || (await stateFilesIn(folder)).length > 0) return [folder]
  throw new Refusal(404, 'backup-not-found', why('backup-none', { folder }))
}

/** The newest state that is whole, or else the newest that can be read. */
export async function openComputer(directory: string): Promise<OpenComputer> {
  const files = await stateFilesIn(directory)
  const packs = await Packs.in(directory)
  let newest: State | undefined
  for (const file of files) {
    const state = await readState(file)
    if (state && isWhole(state, packs)) return { packs, state, behind: file !== files[0] }
    newest ??= state
  }
  if (newest) return { packs, state: newest, behind: newest.file !== files[0] }
  throw new Refusal(400, 'backup-damaged', why('backup-no-state', { path: directory }))
}

async function describe({ packs, state, behind }: OpenComputer): Promise<ComputerState> {
  const { workspaces, pinnedIds, groups } = state.lists
  const members = new Set(workspaces.flatMap(({ sessionIds }) => sessionIds))
  const pinned = new Set(pinnedIds)
  const { computer, savedAt } = state.head

  function conversationOf(tree: LogTree, root: Copy, key: string): BackedUpConversation {
    const { id } = root.header
    const copies = [root, ...tree.slice(1)]
    const fileOf = (inner: string, pieces: Piece[]): SourceFile => {
      const path = `conversations/${key}/${inner}`
      return { path, label: `${computer.name}/${path}`, size: bytesIn(pieces), read: () => packs.read(pieces) }
    }
    const attachments = new Map<string, SourceFile>()
    const missing = new Set<string>()
    for (const block of copies.flatMap((copy) => copy.attachments)) {
      const hash = attachmentHash(block.attachment.attachmentId) ?? ''
      const [path, pieces] = [attachmentPath(block), state.attachments.get(hash)]
      if (pieces?.every(packs.has)) attachments.set(path, fileOf(path, pieces))
      else missing.add(hash)
    }
    const pieces = copies.flatMap((copy) => copy.pieces)
    return {
      key,
      id,
      title: root.title,
      grouped: members.has(id),
      archived: tree[0].archived ?? false,
      pinned: pinned.has(id),
      marks: tree[0].marks,
      turns: root.turns,
      updatedAt: root.updatedAt,
      bytes: bytesIn(pieces),
      revision: sha256(pieces.map((piece) => piece.sha256).join()),
      // What was deleted is that above all, whichever history it is.
      kept: root === tree[0] || tree[0].kept === 'deleted' || tree[0].kept === 'trashed' ? tree[0].kept : 'diverged',
      logs: copies.map((copy, index) => ({
        header: copy.header,
        file: fileOf((index === 0 ? '' : `subagents/${encodeId(copy.header.id)}/`) + copy.name, copy.pieces),
        ratings: tree[index]!.ratings ?? [],
      })),
      attachments: [...attachments.values()],
      missingAttachments: [...missing],
    }
  }

  const conversations: BackedUpConversation[] = []
  const lacking: ComputerState['lacking'] = []
  for (const tree of treesOf(state).trees) {
    const [root, ...descendants] = tree
    for (const [index, copy] of [root, ...(root.earlier ?? [])].entries()) {
      const { id } = copy.header
      const absent = [copy, ...descendants].flatMap(({ pieces }) => pieces).find((piece) => !packs.has(piece))
      if (absent) lacking.push({ id, title: copy.title, fault: packs.faultOf(absent) })
      else conversations.push(conversationOf(tree, copy, encodeId(id) + (index === 0 ? '' : `+${index}`)))
    }
    await pace()
  }
  const about = { ...computer, directory: packs.directory, sequence: state.file.sequence, savedAt, behind }
  return { ...about, workspaces, pinnedIds, groups, conversations, lacking }
}

export const asFault = (error: unknown): Refusal =>
  error instanceof Refusal ? error : new Refusal(400, 'backup-damaged', reasonOf(error))

/** Refuses with `backup-not-found`. A computer that cannot be read does not hold up the others. */
export async function readBackup(folder: string): Promise<Backup> {
  const backup: Backup = { computers: [], faults: [] }
  for (const directory of await computerDirectories(folder)) {
    try {
      backup.computers.push(await describe(await openComputer(directory)))
    } catch (error) {
      backup.faults.push(asFault(error))
    }
  }
  return backup
}
