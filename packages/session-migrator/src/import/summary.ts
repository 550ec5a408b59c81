import type { Adjustment } from '../protocol.ts'
import type { LogReport, Reference } from './log-pass.ts'

/** What the logs of one conversation come to, each thing once. */
export const sumUp = (reports: readonly LogReport[]): { references: Reference[]; adjustments: Adjustment[] } => ({
  references: [...new Map(reports.flatMap(({ references }) => [...references])).values()],
  adjustments: [...new Set(reports.flatMap(({ adjustments }) => adjustments))],
})
