import type { Header } from '../session-log/header.ts'
import type { Encoding } from '../session-log/layout.ts'
import type { Row } from '../session-log/rows.ts'

/** A log as the host reads it: migrated, with packed rows expanded. All of it is in memory. */
export interface LoadedLog {
  header: Header
  /** DSH 0.2 only. */
  inheritedEventCount?: number | undefined
  events: readonly Row[]
}

export interface Listed {
  header: Header
  /** Opaque; equal means unchanged. */
  revision: string
}

/** A store of JSONL files whose paths the host names. Only there can a log be published, relocated or removed. */
export interface FileStore {
  root: string
  encoding: Encoding
  /** The format that this host writes. */
  version: number
  directoryOf: (header: Header) => string
}

/** `sessionPersistence`, the same on both generations. */
export interface Persistence {
  list(): Promise<Listed[]>
  revisionOf(id: string): Promise<string | undefined>
  load(id: string): Promise<LoadedLog>
  save(log: LoadedLog): Promise<void>
  /** Where the host would keep this session's log, if it keeps one file per session and will say so. */
  locate(header: Header): string | undefined
  /** Makes the host look at a log that we published, and throws its objection. 0.2 reads all of it and hands that back. */
  confirm(header: Header, path: string | undefined): Promise<LoadedLog | undefined>
}

export interface Locating {
  locate?(header: Header): { kind: string; path: string } | undefined
}

export function locateIn(backend: Locating, header: Header): string | undefined {
  const location = backend.locate?.(header)
  return location?.kind === 'jsonl' ? location.path : undefined
}

export const usesHandles = (backend: object): boolean => typeof (backend as { open?: unknown }).open === 'function'
