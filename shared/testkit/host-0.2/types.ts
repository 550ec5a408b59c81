// Shapes follow packages/session/session-persistence-jsonl/src/index.ts @d3e8828a.

/** README.md says how they differ. */
export type Flavour = '0.2.0' | '0.2.1' | '0.2.2' | '0.2.3'

export interface Settings {
  home: string
  flavour: Flavour
  store: 'zstd' | 'plain' | 'sqlite'
  /** Changes the bytes, and so the id, of each image saved for the first time. */
  reencodeImages: boolean
  /** The write lock is no file, and goes by the directory's path. */
  windowsLocks: boolean
  /** Members to leave out, as `service.member`, to see what a plugin does when a probe fails. */
  without: readonly string[]
}

export interface Header {
  version: number
  id: string
  createdAt: number
  cwd?: string
  parentSession?: string
  isSeeded: boolean
  origin?: 'subagent' | 'side'
  delegationDepth?: number
  agentPreset?: string
}

export interface SessionEvent {
  type: string
  seq: number
  time: number
  data: Record<string, unknown>
  surfaceOp?: unknown
  sourceEventSeqs?: number[]
  ignorable?: true
}

export type EventDraft = Omit<SessionEvent, 'seq' | 'time'>

export interface StoredLog {
  header: Header
  inheritedEventCount: number
  events: readonly SessionEvent[]
}

export interface Snapshot {
  header: Header
  revision: string
  formatStatus?: 'current' | 'migration-required'
  sizeBytes?: number
  eventCount?: number
  location?: { kind: string; path: string }
}

/** Where the persistence service keeps its logs. */
export interface Medium {
  /** Runs before every call, and throws when the store as a whole is unusable. */
  check(): void
  has(id: string): boolean
  stat(id: string): Snapshot | undefined
  list(): Snapshot[]
  read(id: string): StoredLog
  /** The directory whose `session.lock` guards a stored log. */
  lockDirectory(id: string): string
  /** Reads under the lock, and brings an old log to the current generation. */
  prepareWrite(id: string): StoredLog
  create(header: Header): void
  append(header: Header, events: readonly SessionEvent[]): void
}
