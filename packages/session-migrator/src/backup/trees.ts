import { Catalog } from '@dsh-housekeeping/core/host'
import type { Holdings, LogRecord } from './format.ts'

/** A conversation's logs, the root first. */
export type LogTree = [LogRecord, ...LogRecord[]]

export interface Forest {
  trees: LogTree[]
  /** Subagents whose conversation the backup never had, each alone. */
  strays: LogTree[]
}

export function treesOf({ logs }: Pick<Holdings, 'logs'>): Forest {
  const catalog = new Catalog(new Map([...logs].map(([id, { header }]) => [id, header])), () => undefined)
  const roots = catalog.ids().filter((id) => catalog.isRoot(id))
  const trees = roots.map((id) => [id, ...catalog.descendantIds(id)].map((member) => logs.get(member)!) as LogTree)
  const placed = new Set(trees.flat())
  return { trees, strays: [...logs.values()].filter((log) => !placed.has(log)).map((log) => [log]) }
}

/** The home has no log of this id. */
export const isGone = ({ kept }: Pick<LogRecord, 'kept'>): boolean =>
  kept === 'deleted' || kept === 'trashed' || kept === 'lost'
