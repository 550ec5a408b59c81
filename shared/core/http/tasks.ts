import { Refusal } from '../base/refusal.ts'
import { because } from '../wording/index.ts'

/** How long an answer waits for a caller that lost it, and a cancel for a request that it has overtaken. */
const KEEP_MS = 10 * 60_000
const MAX_KEPT = 32

interface Kept {
  cancelled: AbortController
  answer?: Promise<object>
}

const tasks = new Map<string, Kept>()

function keptFor(taskId: string): Kept {
  const kept = tasks.get(taskId) ?? { cancelled: new AbortController() }
  tasks.set(taskId, kept)
  return kept
}

const ended = new Set<string>()

function forgetLater(taskId: string): void {
  const forget = (id: string) => ended.delete(id) && tasks.delete(id)
  if (ended.add(taskId).size > MAX_KEPT) forget(ended.values().next().value!)
  setTimeout(forget, KEEP_MS, taskId).unref()
}

/** Runs `work` so that its caller can cancel it without hanging up, and can ask for its answer again. */
export function runTask<Result extends object>(
  taskId: string | null,
  work: (cancelled: AbortSignal[]) => Promise<Result>,
): Promise<Result> {
  if (taskId === null) return work([])
  const kept = keptFor(taskId)
  return (kept.answer = work([kept.cancelled.signal]).finally(() => forgetLater(taskId)))
}

export function cancelTask(taskId: string): void {
  const { cancelled, answer } = keptFor(taskId)
  cancelled.abort()
  if (!answer) forgetLater(taskId)
}

/** Stops what has not begun, and settles as the task did. */
export async function outcomeOf(taskId: string): Promise<object> {
  cancelTask(taskId)
  const { answer } = keptFor(taskId)
  if (!answer) throw new Refusal(404, 'outcome-unknown', because('outcome-unknown'))
  return answer
}
