import type { Reason } from '@dsh-housekeeping/core/wording'
import type { Kept } from './protocol.ts'
import { why } from './wording.ts'

/** The counts as clauses, for the terminal and the page. */
export function clausesOf({ turns, isMarked, workspaces, entries, lostTitles, lostMarks }: Kept): Reason[] {
  const { total = 0, whole = 0, partial = 0, doubtful = 0 } = turns ?? {}
  const lost = total - whole - partial - doubtful
  return [
    turns && why('kept-turns', { whole, total }),
    partial > 0 && why('kept-partial', { count: partial }),
    doubtful > 0 && why('kept-doubtful', { count: doubtful }),
    lost > 0 && why('kept-lost', { count: lost }),
    isMarked && why('kept-marked'),
    workspaces !== undefined &&
      (workspaces === 1 ? why('kept-workspace') : why('kept-workspaces', { count: workspaces })),
    entries && why('kept-entries', entries),
    !!lostTitles && (lostTitles === 1 ? why('lost-title') : why('lost-titles', { count: lostTitles })),
    lostMarks && why('lost-marks'),
  ].filter((clause) => !!clause)
}

export const losesSomething = ({ isMarked, entries, lostTitles, lostMarks }: Kept): boolean =>
  !!(isMarked || lostTitles || lostMarks || (entries && entries.whole < entries.total))
