// Follows packages/session/session-format-v3-to-v4/src/relationships.ts @eb0a43c7.
import type { EventDraft, SessionEvent } from '../types.ts'

const INSIDE_STEP = /^((system|developer|assistant)\/message|assistant\/attempt|tool\/(call|result))$/

/** Checks how turns and steps nest, and tells where the log stands at its end. */
export function walkTurns(events: readonly SessionEvent[]) {
  const at = { turn: 0, step: 0, inTurn: false, inStep: false }
  for (const { type, data, surfaceOp } of events) {
    const betweenSteps = at.inTurn && !at.inStep && data.turn === at.turn
    const inThisStep = at.inStep && data.turn === at.turn && data.step === at.step
    const move = (allowed: boolean, next: Partial<typeof at> = {}) => {
      if (!allowed) throw new Error(`${type} does not match the open turn and step`)
      Object.assign(at, next)
    }
    if (type === 'turn/start')
      move(!at.inTurn && data.turn === at.turn + 1, { turn: at.turn + 1, step: 0, inTurn: true })
    else if (type === 'turn/end') move(betweenSteps, { inTurn: false })
    else if (type === 'step/start') move(betweenSteps && data.step === at.step + 1, { step: at.step + 1, inStep: true })
    else if (type === 'step/end') move(inThisStep, { inStep: false })
    else if (type === 'tool/result' && surfaceOp !== 'append') move(at.inTurn)
    else if (INSIDE_STEP.test(type)) move(inThisStep)
  }
  return at
}

/** What a reader adds to a log that stops inside a turn. */
export function closeInterruptedTurn(events: readonly SessionEvent[]): SessionEvent[] {
  const { turn, step, inTurn, inStep } = walkTurns(events)
  const closers: EventDraft[] = []
  if (inStep) closers.push({ type: 'step/end', data: { turn, step } })
  if (inTurn) closers.push({ type: 'turn/end', data: { turn, reason: { kind: 'interrupted' } } })
  return closers.map((closer, offset) => ({ ...closer, seq: events.length + offset, time: events.at(-1)?.time ?? 0 }))
}
