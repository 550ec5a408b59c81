import type { CardMeta } from '../../protocol.ts'

/** The fields of a call's block that 0.1 and 0.2 share. Only a finished call has `kind`. */
export interface Block {
  kind?: string
  argsRaw?: string
  call?: { argsRaw?: string } | null
  content?: readonly { type: string; text?: string }[]
  isError?: boolean
  meta?: unknown
}

export interface CardModel {
  state: 'running' | 'done' | 'error'
  subject: string
  dryRun: boolean
  /** The output or, until there is one, the arguments: the user may be asked to approve them. */
  text: string
  /** Empty for a call made from code, for which the host stores no meta. */
  results: CardMeta['results']
}

function argumentsOf(block: Block): Record<string, unknown> {
  try {
    return Object(JSON.parse(block.call?.argsRaw ?? block.argsRaw ?? '{}')) as Record<string, unknown>
  } catch {
    // The model is still writing them.
    return {}
  }
}

const describeArgument = ([name, value]: [string, unknown]) =>
  `${name}: ${typeof value === 'string' ? value : JSON.stringify(value)}`

export function cardModel(block: Block): CardModel {
  const args = argumentsOf(block)
  const { pattern, path, dry_run: dryRun } = args
  const output = block.content?.flatMap(({ text }) => text ?? []).join('\n')
  const meta = block.meta as Partial<CardMeta> | null | undefined
  return {
    state: block.kind === undefined ? 'running' : block.isError ? 'error' : 'done',
    subject: [pattern, path].filter((part) => typeof part === 'string').join(' · '),
    dryRun: dryRun === true,
    text: output ?? Object.entries(args).map(describeArgument).join('\n'),
    results: meta?.version === 1 && Array.isArray(meta.results) ? meta.results : [],
  }
}
