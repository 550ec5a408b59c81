import type { Adjustment } from '../protocol.ts'
import type { LogReport, Reference } from './log-pass.ts'

export interface Summary {
  references: Reference[]
  adjustments: Adjustment[]
  unknownEvents: string[]
  missingSubagents: number
}

/** What the logs of one conversation come to, each thing once. `logCount` includes those that were not read. */
export const sumUp = (reports: readonly LogReport[], logCount = reports.length): Summary => ({
  references: [...new Map(reports.flatMap(({ references }) => [...references])).values()],
  adjustments: [...new Set(reports.flatMap(({ adjustments }) => adjustments))],
  unknownEvents: [...new Set(reports.flatMap(({ unknownEvents }) => unknownEvents))],
  missingSubagents: Math.max(0, reports.reduce((sum, { subagents }) => sum + subagents, 0) - (logCount - 1)),
})
