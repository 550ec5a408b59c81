import { clipLine, takeWithin } from '../roots/output.ts'
import { changedRuns, type Run } from './runs.ts'

export const CONTEXT_LINES = 3

export interface DiffJob {
  /** Whole lines with LF endings. */
  oldText: string
  newText: string
  /** How many equal lines come before the two texts. */
  linesBefore: number
  /** Both texts stop short of their files' ends, so a change that reaches the end may be none. */
  openEnded: boolean
  maxBytes: number
  timeoutMs: number
}

export interface Hunks {
  text: string
  added: number
  removed: number
  /** False when time ran out: the hunks are right, but replace more than they need to. */
  exact: boolean
  /** False when `maxBytes` cut the hunks short. */
  whole: boolean
}

const NO_NEWLINE = '\n\\ No newline at end of file'

function linesOf(text: string): string[] {
  const lines = text.split('\n')
  const last = lines.pop()
  // The mark makes this line differ from the same one with an ending.
  if (last) lines.push(last + NO_NEWLINE)
  return lines
}

/** Runs that are close enough to share their context. */
function* clusters(runs: readonly Run[]): Generator<Run[]> {
  for (let first = 0, next = 1; first < runs.length; first = next++) {
    while (next < runs.length && runs[next]!.oldStart - runs[next - 1]!.oldEnd <= 2 * CONTEXT_LINES) next++
    yield runs.slice(first, next)
  }
}

function* hunkLines(oldLines: string[], newLines: string[], runs: Run[], linesBefore: number): Generator<string> {
  function* marked(mark: string, lines: string[], from: number, to: number) {
    for (let index = from; index < to; index++) yield mark + clipLine(lines[index]!)
  }
  const range = (from: number, to: number) => `${linesBefore + from + (to > from ? 1 : 0)},${to - from}`
  for (const cluster of clusters(runs)) {
    const [first, last] = [cluster[0]!, cluster.at(-1)!]
    const lead = Math.min(CONTEXT_LINES, first.oldStart)
    const trail = Math.min(CONTEXT_LINES, oldLines.length - last.oldEnd)
    yield `@@ -${range(first.oldStart - lead, last.oldEnd + trail)} +${range(first.newStart - lead, last.newEnd + trail)} @@`
    let shown = first.oldStart - lead
    for (const run of cluster) {
      yield* marked(' ', oldLines, shown, run.oldStart)
      yield* marked('-', oldLines, run.oldStart, run.oldEnd)
      yield* marked('+', newLines, run.newStart, run.newEnd)
      shown = run.oldEnd
    }
    yield* marked(' ', oldLines, shown, shown + trail)
  }
}

/** Unified hunks. This holds the thread for as long as it takes; `diffTexts` does not. */
export function computeHunks({ oldText, newText, linesBefore, openEnded, maxBytes, timeoutMs }: DiffJob): Hunks {
  const [oldLines, newLines] = [linesOf(oldText), linesOf(newText)]
  const { runs, exact } = changedRuns(oldLines, newLines, timeoutMs)
  if (openEnded && runs.length > 1 && runs.at(-1)!.oldEnd === oldLines.length) oldLines.length = runs.pop()!.oldStart
  let whole = true
  const lines = takeWithin(hunkLines(oldLines, newLines, runs, linesBefore), maxBytes, () => (whole = false))
  return {
    text: lines.join('\n'),
    added: runs.reduce((sum, run) => sum + run.newEnd - run.newStart, 0),
    removed: runs.reduce((sum, run) => sum + run.oldEnd - run.oldStart, 0),
    exact,
    whole,
  }
}
