// What a backup reads of a home, whether from its files or through a running DSH.
import type { AttachmentBlock, Header } from '@dsh-housekeeping/core/session-log'
import type { Group, ListedWorkspace } from '../manifest.ts'
import type { Remark } from './protocol.ts'

export interface LogOnDisk {
  id: string
  /** The name that a file store gives it. */
  name: string
  /** Changes whenever the log does. */
  stamp: string
  path: string
  bytes: number
  inode: number
}

/** Of a store that keeps no file per session. */
export interface LogInStore extends Omit<LogOnDisk, 'path' | 'bytes' | 'inode'> {
  load(): Promise<Buffer>
}

export type HomeLog = LogOnDisk | LogInStore

/** A part is undefined when the home has no readable record of it. The backup then keeps what it had. */
export interface HomeSnapshot {
  logs: HomeLog[]
  registry: { workspaces: ListedWorkspace[]; archivedIds: readonly string[]; pinnedIds: readonly string[] } | undefined
  groups: Group[] | undefined
  ratingsOf: ((header: Header) => readonly unknown[]) | undefined
  remarks: Remark[]
}

export interface HomeReader {
  path: string
  /** Whether our own records may be written in the home. */
  isWritable: boolean
  snapshot(): Promise<HomeSnapshot>
  attachment(block: AttachmentBlock): AsyncIterable<Uint8Array>
}
