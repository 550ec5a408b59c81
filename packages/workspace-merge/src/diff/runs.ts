import { diffArrays } from 'diff'

/** Old lines that give way to new ones. The ends are exclusive, and either side may be empty. */
export interface Run {
  oldStart: number
  oldEnd: number
  newStart: number
  newEnd: number
}

/** The fewest changed lines. Out of time, it gives one run from the first difference to the last, and is not `exact`. */
export function changedRuns(
  oldLines: readonly string[],
  newLines: readonly string[],
  timeout: number,
): { runs: Run[]; exact: boolean } {
  let [start, oldEnd, newEnd] = [0, oldLines.length, newLines.length]
  while (start < oldEnd && start < newEnd && oldLines[start] === newLines[start]) start++
  for (; start < oldEnd && start < newEnd && oldLines[oldEnd - 1] === newLines[newEnd - 1]; oldEnd--) newEnd--

  const changes = diffArrays(oldLines.slice(start, oldEnd), newLines.slice(start, newEnd), { timeout })
  if (!changes) return { runs: [{ oldStart: start, oldEnd, newStart: start, newEnd }], exact: false }
  const runs: Run[] = []
  let [oldAt, newAt] = [start, start]
  let open: Run | undefined
  for (const { added, removed, count } of changes) {
    if (!added && !removed) open = undefined
    else if (!open) runs.push((open = { oldStart: oldAt, oldEnd: oldAt, newStart: newAt, newEnd: newAt }))
    if (!added) oldAt += count
    if (!removed) newAt += count
    if (open) [open.oldEnd, open.newEnd] = [oldAt, newAt]
  }
  return { runs, exact: true }
}
