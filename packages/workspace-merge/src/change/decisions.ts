// The two ways to change a file's text, for every tool that has them.
import { Refusal } from '@dsh-housekeeping/core/base'
import { MAX_FILE_BYTES } from '../roots/copy.ts'
import { inStyleOf } from '../text/endings.ts'
import { countMatches, replaceMatches } from '../text/replace.ts'
import { because, counted } from '../wording/index.ts'
import { isBinary } from './content.ts'
import { unseen } from './files.ts'
import type { Decide } from './plan.ts'

export const invalidArgument = (message: string): Refusal => new Refusal(400, 'invalid-argument', message)

const TOO_LARGE = because('would-be-too-large', { mebibytes: MAX_FILE_BYTES / 2 ** 20 })

const NOT_TEXT = { status: 'unreadable', detail: because('not-text') } as const

function requireText(name: string, value: string): void {
  // Half a surrogate pair would be written as another character, and a NUL would make the file binary.
  if (!value.isWellFormed() || value.includes('\0')) throw invalidArgument(`${name} must be valid text, without NUL.`)
}

export function requireFileName(path: string): void {
  if (/(^\s*|[\\/])$/.test(path)) throw invalidArgument(`${JSON.stringify(path)} must name a file within the root.`)
}

/** It needs no earlier read, since it is made in the text as it is now and leaves the rest alone. */
export function replacing(search: string, insert: string, everywhere: boolean | undefined): Decide {
  if (search === '') throw invalidArgument('old_string is empty. Give content to set the whole file.')
  if (search === insert) throw invalidArgument('old_string and new_string are equal, so there is nothing to change.')
  requireText('old_string', search)
  requireText('new_string', insert)
  return ({ content: text }) => {
    if (text === undefined) return { status: 'missing' }
    if (isBinary(text)) return NOT_TEXT
    const count = countMatches(text, search)
    if (count === 0) return { status: 'not-found' }
    if (count > 1 && !everywhere) return { status: 'ambiguous', detail: because('several-matches', { count }) }
    if (text.length + count * (insert.length - search.length) > MAX_FILE_BYTES)
      return { status: 'invalid', detail: TOO_LARGE }
    const content = replaceMatches(text, { search, insert })
    return { status: 'changed', detail: counted('replacements', count), change: { content } }
  }
}

export function writing(wanted: string): Decide {
  requireText('content', wanted)
  if (Buffer.byteLength(wanted) > MAX_FILE_BYTES) throw invalidArgument(TOO_LARGE.message)
  return (step) => {
    if (isBinary(step.content)) return NOT_TEXT
    const content = step.content === undefined ? wanted : inStyleOf(step.content, wanted)
    const detail = content === step.content ? undefined : unseen(step)
    if (detail) return { status: 'stale', detail }
    return { status: step.content === undefined ? 'created' : 'written', change: { content } }
  }
}
