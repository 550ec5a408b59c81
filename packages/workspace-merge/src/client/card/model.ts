import type { Reason } from '@dsh-housekeeping/core/wording'
import type { CardMeta, CardResult } from '../../protocol.ts'
import { isFailureCode, type FailureCode } from './failures.ts'

/** The fields of a call's block that 0.1 and 0.2 share. Only a finished call has `kind`. */
export interface Block {
  kind?: string
  argsRaw?: string
  call?: { argsRaw?: string } | null
  content?: readonly { type: string; text?: string }[]
  isError?: boolean
  meta?: unknown
}

export interface ShownResult extends Omit<CardResult, 'detail' | 'cut' | 'body'> {
  /** A card of version 1 holds English text. */
  detail?: Reason | string | undefined
  cut: (Reason | string)[]
  body?: string | undefined
}

interface CardModel {
  state: 'running' | 'done' | 'error'
  subject: string
  dryRun: boolean
  /** The output or, until there is one, the arguments: the user may be asked to approve them. */
  text: string
  /** Empty for a call made from code, for which the host stores no meta. */
  results: ShownResult[]
  /** The results hold all that the text does. */
  isWhole: boolean
  failure?: { code: FailureCode | undefined; message: string } | undefined
}

const SHOWN_NAMES = 3
const OF_A_WHOLE_ROOT = ['listed', 'empty', 'missing-root']
const SHOWN_AS_TEXT_IN_VERSION_1 = ['listed', 'read', 'matched']

function argumentsOf(block: Block): Record<string, unknown> {
  try {
    return Object(JSON.parse(block.call?.argsRaw ?? block.argsRaw ?? '{}')) as Record<string, unknown>
  } catch {
    // The model is still writing them.
    return {}
  }
}

const changesIn = ({ changes }: Record<string, unknown>) =>
  (Array.isArray(changes) ? changes : []).map((change) => Object(change) as Record<string, unknown>)

const describeArguments = ({ changes: _changes, ...args }: Record<string, unknown>) =>
  Object.entries(args)
    .map(([name, value]) => `${name}: ${typeof value === 'string' ? value : JSON.stringify(value)}`)
    .join('\n')

function subjectOf(args: Record<string, unknown>, results: readonly ShownResult[]): string {
  const named = [args.pattern, args.glob, args.path].filter((part) => typeof part === 'string')
  if (named.length > 0) return named.join(' · ')
  const paths = [...changesIn(args), ...results.filter(({ status }) => !OF_A_WHOLE_ROOT.includes(status))].map(
    ({ path }) => path,
  )
  const names = [...new Set(paths.flatMap((path) => (typeof path === 'string' ? path.split(/[\\/]/).slice(-1) : [])))]
  return names.slice(0, SHOWN_NAMES).join(' · ') + (names.length > SHOWN_NAMES ? ` +${names.length - SHOWN_NAMES}` : '')
}

function resultsOf(meta: CardMeta | null | undefined, text: string): Pick<CardModel, 'results' | 'isWhole'> {
  if (meta?.version === 1 && Array.isArray(meta.results)) {
    const results = meta.results.map(({ cut, body: _body, ...result }) => ({ ...result, cut: cut ? [cut] : [] }))
    return { results, isWhole: !results.some(({ status }) => SHOWN_AS_TEXT_IN_VERSION_1.includes(status)) }
  }
  if (meta?.version !== 2 || !Array.isArray(meta.results)) return { results: [], isWhole: false }
  // DSH or another plugin may have rewritten the text, and the places in it are then no use.
  const isIntact = text.length === meta.textLength
  const results = meta.results.map(({ cut = [], body, ...result }) => ({
    ...result,
    cut,
    body: body && isIntact ? text.slice(...body) : undefined,
  }))
  return { results, isWhole: isIntact || !meta.results.some(({ body }) => body) }
}

function failureOf(text: string): CardModel['failure'] {
  const [, code, message = text] = /^(?:Error: )?([a-z-]+): ([^]*)/.exec(text) ?? []
  if (isFailureCode(code)) return { code, message }
  // A rejection used to fail the whole call.
  return { code: text.includes('the user rejected') ? 'rejected' : undefined, message: text }
}

export function cardModel(block: Block): CardModel {
  const args = argumentsOf(block)
  const texts = block.content?.flatMap(({ text }) => text ?? [])
  const { results, isWhole } = resultsOf(block.meta as CardMeta | null | undefined, texts?.[0] ?? '')
  const text = texts?.join('\n') ?? [...changesIn(args), args].map(describeArguments).join('\n\n').trim()
  const state = block.kind === undefined ? 'running' : block.isError ? 'error' : 'done'
  const failure = state === 'error' ? failureOf(text) : undefined
  return { state, subject: subjectOf(args, results), dryRun: args.dry_run === true, text, results, isWhole, failure }
}
