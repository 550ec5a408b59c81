import { Refusal } from '@dsh-housekeeping/core/base'
import type { ImportCode, Problem } from '../protocol.ts'

const EXPORT_AGAIN = 'Export the conversation again, and import that file as it is.'

/** A name or value from the input, as it can stand in a message. */
export const quoted = (text: string): string =>
  JSON.stringify(text.length > 300 ? `${text.slice(0, 300).toWellFormed()}…` : text)

export interface Place {
  entry: string
  line?: number
}

/** Refuses the input, naming where the fault is. */
export function badInput(code: ImportCode, place: Place, fault: string, nextStep = EXPORT_AGAIN): Refusal {
  const where = `${quoted(place.entry)}${place.line === undefined ? '' : `, line ${place.line}`}`
  const message = `${where}: ${fault.replace(/\.$/, '')}. ${nextStep}`
  return new Refusal(code === 'limit-exceeded' ? 413 : 400, code, message, { ...place })
}

/** A fault of the input spoils only its own part of a preview. Any other error goes on up. */
export function asInputFault(error: unknown): Refusal {
  if (error instanceof Refusal && error.status === 400) return error
  throw error
}

export const problemOf = ({ code, message }: Refusal): Problem => ({ code, message })
