import { reasonOf, Refusal } from '@dsh-housekeeping/core/base'
import { LogDamage } from '@dsh-housekeeping/core/session-log'
import type { Reason } from '@dsh-housekeeping/core/wording'
import type { ImportCode, Problem } from '../protocol.ts'
import { why } from '../wording.ts'

/** A name or value from the input, as it can stand in a message. */
export const quoted = (text: string): string =>
  JSON.stringify(text.length > 300 ? `${text.slice(0, 300).toWellFormed()}…` : text)

export interface Place {
  entry: string
  line?: number
}

/** Refuses the input, naming where the fault is. */
export function badInput(code: ImportCode, place: Place, fault: Reason, next = why('export-again')): Refusal {
  const values = { entry: quoted(place.entry), fault, next }
  const reason = place.line === undefined ? why('in-file', values) : why('in-line', { ...values, line: place.line })
  return new Refusal(code === 'limit-exceeded' ? 413 : 400, code, reason, { ...place })
}

/** Names the place in what the core's readers throw. Any other error stays as it is. */
export function placed(error: unknown, place: Place): unknown {
  if (error instanceof LogDamage) return badInput('invalid-log', place, error.reason)
  if (!(error instanceof Refusal) || error.code !== 'limit-exceeded' || 'entry' in error.details) return error
  return badInput('limit-exceeded', place, reasonOf(error), why('leave-file-out'))
}

/** A fault of the input spoils only its own part of a preview. Any other error goes on up. */
export function asInputFault(error: unknown): Refusal {
  if (error instanceof Refusal && error.status === 400) return error
  throw error
}

export const problemOf = ({ code, message, reason }: Refusal): Problem => ({ code, message, reason })
