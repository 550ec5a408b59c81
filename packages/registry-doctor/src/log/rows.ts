import { valueAt, type Row } from '@dsh-housekeeping/core/session-log'
import type { SessionModule, WholeReader } from '@dsh-housekeeping/core/verdict'

/** Corrections that change what a conversation means, and so are made only when asked for. */
export interface Requests {
  markIgnorable?: readonly string[] | undefined
  mendText?: boolean | undefined
  /** For each conversation whose preset is gone. */
  switchPreset?: string | undefined
}

/** What is at hand of the user's own DSH. */
export interface Judges {
  dsh?: SessionModule | undefined
  reader?: WholeReader | undefined
  presets?: readonly string[] | undefined
}

export const PRESET_EVENT = 'agent-preset/selected'

export const isGone = (preset: unknown, { presets }: Judges): boolean =>
  preset !== undefined && presets !== undefined && !presets.includes(preset as string)

/** From format 2 on, this row follows what a fork inherited. */
export const endsInherited = (row: Row): boolean =>
  row.type === 'session/end-seed' && valueAt(row.data, 'inherited') === true

/** Rows that DSH writes by itself when it opens a conversation or closes an interrupted turn. */
export function isBookkeeping(row: Row): boolean {
  if (row.type === 'tool/result') return String(valueAt(row.data, 'message', 'id')).startsWith('interrupted-')
  if (row.type === 'turn/end') return valueAt(row.data, 'reason', 'kind') === 'interrupted'
  return row.type === 'step/end' || (row.type === 'session/end-seed' && !endsInherited(row))
}
