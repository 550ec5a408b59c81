import { quoted } from '../source/faults.ts'

/** Takes the place of a missing attachment, since a reference to nothing would fail every later turn. */
export const standIn = (kind: string, name: string): string => `[The ${kind} ${quoted(name)} was not imported.]`

export const isStandIn = (text: string): boolean => /^\[The (image|file) ".*" was not imported\.\]$/.test(text)
