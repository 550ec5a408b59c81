import { change, declareRoutes, get, post, type Nothing } from '@dsh-housekeeping/core/wire'
import type { Reason } from '@dsh-housekeeping/core/wording'
import { SELF_TEST_ROUTES } from './self-test/protocol.ts'

export const PLUGIN = 'registry-doctor'

export const ROUTES = declareRoutes({
  check: post<{ deep?: boolean; full?: boolean }, CheckResult>(),
  repair: change<RepairRequest, RepairResult>(),
  undo: change<{ backup: string }, { sessionIds: string[] }>(),
  backups: get<Nothing, { backups: Backup[] }>(),
  'remove-backups': change<{ names: string[] }, { removed: number }>(),
  apply: change<{ fix: OnlineFix }, ApplyResult>(),
  start: get<Nothing, StartResult>(),
  ...SELF_TEST_ROUTES,
})

export const SEVERITIES = ['blocks-start', 'will-not-load', 'notice'] as const
export type Severity = (typeof SEVERITIES)[number]

export type Code = keyof typeof import('./wording.ts').FINDINGS
export type Fix = keyof typeof import('./wording.ts').FIXES

export interface TurnTally {
  total: number
  whole: number
  /** They have a gap. */
  partial: number
  /** They are from a damaged frame, and may have wrong characters. */
  doubtful: number
}

/** What a repair keeps, and what it cannot. */
export interface Kept {
  turns?: TurnTally
  /** The conversation gets a note where something is missing. */
  isMarked?: boolean
  workspaces?: number
  entries?: { total: number; whole: number }
  lostTitles?: number
  /** Archive marks and pins may be among what was unreadable. */
  lostMarks?: boolean
}

export interface Finding {
  code: Code
  severity: Severity
  file: string
  line?: number
  sessionId?: string
  title?: string
  /** The first event concerned. */
  seq?: number
  eventType?: string
  /** Particulars, in English. They can hold paths. */
  detail?: string
  /** The same as a code with values. Absent where `detail` is only names and paths. */
  reason?: Reason
  fix: Fix
  kept?: Kept
  /** After a repair, the file that holds what was not kept, as text. */
  rest?: string
}

/** What the running host can do for a finding. */
export const ONLINE_FIXES = ['regroup', 'rebuild-title', 'finish-operation'] as const satisfies Fix[]
export type OnlineFix = (typeof ONLINE_FIXES)[number]

export const isFault = ({ severity }: Pick<Finding, 'severity'>): boolean => severity !== 'notice'

export type FeatureName = 'copy' | 'keepId' | 'remove' | 'unarchive' | 'repairStore'

export interface Feature {
  name: FeatureName
  /** Why this host cannot do it. Absent where it works. */
  reason?: Reason
}

export interface CheckResult {
  findings: Finding[]
  logs: number
  features: Feature[]
  /** What a deep check could not judge. */
  unchecked?: Reason
  /** DSH's own reader could judge more, with `full`. */
  canReadWhole: boolean
  /** The conversations that `repair` can take while DSH runs. */
  repairable: string[]
  /** `command` would repair something that cannot be repaired while DSH runs. */
  needsTerminal: boolean
  presets?: readonly string[] | undefined
  /** By the fix that they ask for. */
  requestCommands: Partial<Record<Fix, string>>
  isPowerShell: boolean
  /** To run with DSH stopped. Absent when it would repair nothing. */
  command?: string
}

export interface ApplyResult {
  applied: number
  failed: { sessionId: string; message: string; reason?: Reason }[]
}

export interface RepairRequest {
  sessionIds: string[]
  markIgnorable?: string[] | undefined
  mendText?: boolean | undefined
  switchPreset?: string | undefined
}

export interface Repaired extends Pick<Finding, 'title' | 'kept' | 'rest'> {
  sessionId: string
  backup: string
  /** It has a fault that is repaired only on request, or not at all. */
  isPartial: boolean
}

export interface RepairResult {
  repaired: Repaired[]
  failed: { sessionId: string; title?: string | undefined; message: string; reason: Reason }[]
}

export interface Backup {
  name: string
  path: string
  /** Zero if the folder is not named as the doctor names it. */
  createdAt: number
  bytes: number
  sessionIds: string[]
  /** Of the first of them. */
  title?: string | undefined
  isUndone: boolean
  /** While DSH runs. Any other is undone with `--undo`. */
  canUndo: boolean
}

export interface StartResult {
  /** Present when DSH runs without its registry. */
  failure?: { cause?: Finding; command: string; isPowerShell: boolean }
  rebuiltTitles: number
}
