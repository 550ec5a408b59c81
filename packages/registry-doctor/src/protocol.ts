import { change, declareRoutes, get, post, type Nothing } from '@dsh-housekeeping/core/wire'
import type { Reason } from '@dsh-housekeeping/core/wording'
import { SELF_TEST_ROUTES } from './self-test/protocol.ts'

export const PLUGIN = 'registry-doctor'

export const ROUTES = declareRoutes({
  check: post<{ deep?: boolean }, CheckResult>(),
  apply: change<{ fix: OnlineFix }, ApplyResult>(),
  start: get<Nothing, StartResult>(),
  ...SELF_TEST_ROUTES,
})

export const SEVERITIES = ['blocks-start', 'will-not-load', 'notice'] as const
export type Severity = (typeof SEVERITIES)[number]

export type Code = keyof typeof import('./wording.ts').FINDINGS
export type Fix = keyof typeof import('./wording.ts').FIXES

export interface Finding {
  code: Code
  severity: Severity
  file: string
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
}

/** What the running host can do for a finding. */
export const ONLINE_FIXES = ['regroup', 'rebuild-title', 'finish-operation'] as const satisfies Fix[]
export type OnlineFix = (typeof ONLINE_FIXES)[number]

export const isFault = ({ severity }: Finding): boolean => severity !== 'notice'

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
  /** To run with DSH stopped. Absent when it would repair nothing. */
  command?: string
}

export interface ApplyResult {
  applied: number
  failed: { sessionId: string; message: string; reason?: Reason }[]
}

export interface StartResult {
  /** Present when DSH runs without its registry. */
  failure?: { cause?: Finding; command: string }
  rebuiltTitles: number
}
