import { codeOf, messageOf, reasonOf } from '@dsh-housekeeping/core/base'
import { Unmet } from '@dsh-housekeeping/core/contract'
import { CORE_WORDING, reasonsOf, type Reason, type Wording } from '@dsh-housekeeping/core/wording'
import { because, SELF_TEST_WORDING } from './wording.ts'

const ID = /["']?(?:session-)?[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}["']?/gi
/** How a quotation, a path, a project's folder in the store, an address or anything but plain English starts. */
const PRIVATE = /["'`]|\S*(?:[\\/@]|--|[^ -~])/
const MAX_LENGTH = 200

/**
 * An error of DSH's can name or quote any of the user's conversations, and nothing marks where a path with spaces
 * ends. So a text is kept only up to the first thing that could be the user's.
 */
function publicPart(text: string): string {
  const plain = text.replaceAll(ID, '<id>').replace(/\((reading|setting) '(\w+)'\)/, '($1 $2)')
  const end = Math.min(PRIVATE.exec(plain)?.index ?? Infinity, MAX_LENGTH)
  return end < plain.length ? `${plain.slice(0, end)}…` : plain
}

const WORDING: Wording = { ...CORE_WORDING, ...SELF_TEST_WORDING }
const reword = reasonsOf(WORDING) as (code: string, values?: Reason['values']) => Reason

function withPublicValues({ code, values, message }: Reason): Reason {
  if (code === 'unexpected' || !(code in WORDING))
    return because('self-test-threw', { error: publicPart(typeof values?.text === 'string' ? values.text : message) })
  const kept = Object.entries(values ?? {}).map(([name, value]) => {
    if (typeof value === 'number') return [name, value]
    return [name, typeof value === 'string' ? publicPart(value) : withPublicValues(value)]
  })
  return reword(code, values && (Object.fromEntries(kept) as Reason['values']))
}

export function publicReason(error: unknown): Reason {
  if (error instanceof Unmet) {
    const { fact, expected, found } = error
    return because('self-test-unmet', { fact, expected, found })
  }
  const reason = reasonOf(error)
  if (reason.code !== 'unexpected') return withPublicValues(reason)
  const kinds = [error instanceof Error && error.name, codeOf(error)].filter((kind) => typeof kind === 'string')
  return because('self-test-threw', { error: `${kinds.join(' ')}: ${publicPart(messageOf(error))}` })
}
