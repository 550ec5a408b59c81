// An id is a time, a count and a random tail. Ids sort in the order of their making even when the clock is set back.
import { randomUUID } from 'node:crypto'

const COUNTS = 2 ** 16

export const isEntryId = (text: string): boolean => /^\d{15}-[\da-f-]{36}$/.test(text)

/** Zero for a name that starts with no id. */
export const timeOfId = (name: string): number => Number(/^\d{15}(?=-)/.exec(name)?.[0] ?? 0)

/** Now, or just after the last of these ids if the clock is not past it. */
export const timeAfter = (names: readonly string[]): number =>
  names.reduce((time, name) => Math.max(time, timeOfId(name) + 1), Date.now())

export function newEntryId(time = Date.now(), count = 0): string {
  const digits = String(time + Math.floor(count / COUNTS)).padStart(15, '0')
  return `${digits}-${(count % COUNTS).toString(16).padStart(4, '0')}${randomUUID().slice(4)}`
}
