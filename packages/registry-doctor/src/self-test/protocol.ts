import { change, type Nothing } from '@dsh-housekeeping/core/wire'
import type { Reason } from '@dsh-housekeeping/core/wording'

/** Joins the doctor's other routes. */
export const SELF_TEST_ROUTES = { 'self-test': change<Nothing, SelfTestReport, Step>() }

export type StepName = 'begin' | keyof typeof import('@dsh-housekeeping/core/contract').CHECKS | 'cleanup'

export interface Step {
  name: StepName
  outcome: 'passed' | 'failed' | 'not-run'
  ms?: number
  /** Why it failed. */
  reason?: Reason
}

/** Holds nothing of the user's, so that it can be published as it is. */
export interface SelfTestReport {
  format: 1
  /** Every step ran and passed. */
  passed: boolean
  versions: { dsh: string | null; plugin: string | null; node: string; electron?: string; system: string }
  /** The log format that DSH writes and how it stores it, or null if it keeps no file per conversation. */
  store: string | null
  steps: Step[]
}
