import type { Reason } from '@dsh-housekeeping/core/wording'
import { once } from 'node:events'
import { Worker } from 'node:worker_threads'
import type { RootResult } from '../protocol.ts'
import { commonEnds, countOf } from '../text/common.ts'
import { because, present } from '../wording/index.ts'
import { computeHunks, CONTEXT_LINES, type DiffJob, type Hunks } from './hunks.ts'

const INLINE_CHARACTERS = 600_000
const INLINE_LINES = 20_000
const INLINE_MS = 15
const WINDOW_CHARACTERS = 2 ** 24
const TIME_LIMIT_MS = 5000

export interface DiffLimits {
  maxBytes: number
  /** A time from `Date.now()`, shared by every root of a call. */
  deadline: number
  signal: AbortSignal
}

export const diffLimits = (maxBytes: number, signal: AbortSignal): DiffLimits => ({
  maxBytes,
  signal,
  deadline: Date.now() + TIME_LIMIT_MS,
})

async function inWorker(job: DiffJob, signal: AbortSignal): Promise<Hunks> {
  const worker = new Worker(new URL('diff-worker.js', import.meta.url), { workerData: job, execArgv: [] })
  // An error event that nobody listens to, after a cancellation, would end the host.
  worker.on('error', () => {})
  try {
    return (await once(worker, 'message', { signal }))[0] as Hunks
  } finally {
    void worker.terminate()
  }
}

/** The start of the line that holds `offset`, less the lines of context. */
export function contextStart(text: string, offset: number): number {
  let start = offset + 1
  for (let lines = 0; lines <= CONTEXT_LINES && start > 0; lines++) {
    start = start < 2 ? 0 : text.lastIndexOf('\n', start - 2) + 1
  }
  return start
}

function contextEnd(text: string, offset: number): number {
  let end = offset
  for (let lines = 0; lines <= CONTEXT_LINES; lines++) end = text.indexOf('\n', end) + 1 || text.length
  return end
}

/** Drops the part of a line that a cut has left. */
export const wholeLines = (text: string): string => text.slice(0, text.lastIndexOf('\n') + 1) || text

export type Difference = Pick<RootResult, 'diff' | 'cut'> & { detail: Reason }

/** Compares two different LF texts without holding up the host. `part` places them within larger files. */
export async function diffTexts(
  oldWhole: string,
  newWhole: string,
  { maxBytes, deadline, signal }: DiffLimits,
  part = { linesBefore: 0, openEnded: false },
): Promise<Difference> {
  const { prefix, suffix } = commonEnds(oldWhole, newWhole)
  const start = contextStart(oldWhole, prefix)
  const equalTail = oldWhole.length - contextEnd(oldWhole, oldWhole.length - suffix)
  let openEnded = part.openEnded
  function changedPart(text: string): string {
    const changed = text.slice(start, text.length - equalTail)
    if (changed.length <= WINDOW_CHARACTERS) return changed
    openEnded = true
    return wholeLines(changed.slice(0, WINDOW_CHARACTERS))
  }
  const [oldText, newText] = [changedPart(oldWhole), changedPart(newWhole)]
  const linesBefore = part.linesBefore + countOf('\n', oldWhole.slice(0, start))
  const job = { oldText, newText, linesBefore, openEnded, maxBytes }

  const isSmall =
    oldText.length + newText.length <= INLINE_CHARACTERS &&
    countOf('\n', oldText) + countOf('\n', newText) <= INLINE_LINES
  let hunks = isSmall ? computeHunks({ ...job, timeoutMs: INLINE_MS }) : undefined
  if (!hunks?.exact) hunks = await inWorker({ ...job, timeoutMs: Math.max(deadline - Date.now(), INLINE_MS) }, signal)
  const cut = present(
    !hunks.exact && because('diff-timed-out'),
    openEnded && because('diff-window'),
    !hunks.whole && because('hunks-stop'),
  )
  return { detail: because('line-counts', { added: hunks.added, removed: hunks.removed }), diff: hunks.text, cut }
}
