import { STATUS_TONES, type CardMeta, type RootsValue } from '../protocol.ts'

export const text = { type: 'string' } as const
export const requiredText = { type: 'string', required: true } as const
const integer = { type: 'integer' } as const

export const objectOf = <const Properties>(properties: Properties) =>
  ({ type: 'object', additionalProperties: false, properties }) as const

export const listOf = <const Properties>(properties: Properties) =>
  ({ type: 'array', items: objectOf(properties) }) as const

export const SELECTION = {
  group: { ...text, description: "Defaults to the group that holds this session's directory, or the only group." },
  roots: { type: 'array', items: text, description: 'Root ids, to use only some roots. Defaults to all.' },
} as const

export const FILE_PATH = { ...requiredText, description: 'Relative to each root.' } as const
export const DIRECTORY_PATH = { ...text, description: 'Relative to each root. Defaults to the root itself.' } as const

const results = listOf({
  root: requiredText,
  path: requiredText,
  status: { ...requiredText, enum: Object.keys(STATUS_TONES) },
  detail: text,
  cut: text,
  diff: text,
  content: text,
  firstLine: integer,
  nextOffset: integer,
  entries: { type: 'array', items: text },
  matches: listOf({ path: requiredText, line: { ...integer, required: true }, text: requiredText }),
  files: listOf({ path: requiredText, status: requiredText }),
})

/** The output of every tool that works on roots. */
export const PER_ROOT = {
  schema: objectOf({ summary: requiredText, group: requiredText, results: { ...results, required: true } }),
  // The card shows contents, listings and matches from the call's text, so the log holds them once.
  presentationMeta: (_args: unknown, value: RootsValue): CardMeta => ({
    version: 1,
    group: value.group,
    results: value.results.map(({ content: _content, entries: _entries, matches: _matches, ...shown }) => shown),
  }),
}
