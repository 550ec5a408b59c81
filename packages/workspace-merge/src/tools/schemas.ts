// What the model is told of each tool. Every word is sent with every request, so the prompt holds what they share.
import { STATUS_TONES, type CardMeta, type RootsValue } from '../protocol.ts'

const text = { type: 'string' } as const
const requiredText = { type: 'string', required: true } as const
const integer = { type: 'integer' } as const
const flag = { type: 'boolean' } as const

const objectOf = <const Properties>(properties: Properties) =>
  ({ type: 'object', additionalProperties: false, properties }) as const

const listOf = <const Properties>(properties: Properties) => ({ type: 'array', items: objectOf(properties) }) as const

const GROUP = { ...text, description: "Default: this session's." } as const
const SELECTION = { group: GROUP, roots: { type: 'array', items: text, description: 'Ids. Default: all.' } } as const
const FILE = { ...SELECTION, path: { ...requiredText, description: 'Relative to each root.' } } as const
const DIRECTORY = { ...SELECTION, path: { ...text, description: 'Relative to each root.' } } as const
const EVERYWHERE = { ...FILE, dry_run: flag, atomic: { ...flag, description: 'All roots or none.' } } as const

const ROOTS = {
  ...listOf({
    id: { ...requiredText, description: 'A short name.' },
    path: { ...requiredText, description: 'Absolute, or from ~.' },
    label: text,
    readOnly: { ...flag, description: 'Lift it only if the user asks.' },
  }),
  required: true,
} as const

const results = listOf({
  root: requiredText,
  path: requiredText,
  file: text,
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
const PER_ROOT = {
  schema: objectOf({
    summary: requiredText,
    group: requiredText,
    results: { ...results, required: true },
    card: { type: 'json' },
  }),
  presentationMeta: (_args: unknown, value: RootsValue): CardMeta => ({
    version: 2,
    group: value.group,
    textLength: value.summary.length,
    results: value.results.map(({ root, path, file, status, diff, files }, index) => ({
      root,
      path,
      file,
      status,
      diff,
      files,
      ...value.card[index],
    })),
  }),
}

// On 0.2 some models get `apply_patch` in place of the other two.
const EDITS = { writes: true, matches: ['edit', 'apply_patch'] } as const
const WRITES = { writes: true, matches: ['write', 'apply_patch'] } as const
const reads = (tool: string) => ({ writes: false, matches: [tool] })

export const SCHEMAS = {
  ws_groups: {
    ...reads('read'),
    description: 'List the workspace groups, their roots, and the active group.',
    parameters: {},
    output: {
      schema: objectOf({
        summary: requiredText,
        active: text,
        groups: { ...listOf({ name: requiredText, description: text, roots: ROOTS }), required: true },
      }),
    },
  },
  ws_group_set: {
    ...WRITES,
    description:
      'Create a workspace group (project folders that the ws_* tools then read, compare and edit together), or replace its roots. An omitted description, label or readOnly is kept.',
    parameters: { group: requiredText, roots: ROOTS, description: text },
    output: { schema: objectOf({ summary: requiredText, group: requiredText }) },
  },
  ws_group_remove: {
    ...WRITES,
    description: 'Remove a workspace group. Its folders stay.',
    parameters: { group: requiredText },
    output: { schema: objectOf({ summary: requiredText, removed: { ...flag, required: true } }) },
  },
  ws_ls: {
    ...reads('glob'),
    description: 'List a directory, or find files by glob, in every root of a group. Respects .gitignore.',
    parameters: {
      ...DIRECTORY,
      depth: { ...integer, description: '1 to 6. Default: 2, or any with glob.' },
      glob: { ...text, description: 'Such as *.{ts,vue} or src/**/*.ts.' },
      contains: { ...text, description: 'Only paths that hold this text.' },
    },
    output: PER_ROOT,
  },
  ws_read: {
    ...reads('read'),
    description: 'Read a text file in every root of a group, a page at a time.',
    parameters: { ...FILE, offset: { ...integer, description: 'First line, from 1.' }, limit: integer },
    output: PER_ROOT,
  },
  ws_grep: {
    ...reads('grep'),
    description: 'Search every root of a group for a ripgrep regular expression. Respects .gitignore.',
    parameters: { ...DIRECTORY, pattern: { ...requiredText, description: '(?i) ignores case.' }, glob: text },
    output: PER_ROOT,
  },
  ws_diff: {
    ...reads('read'),
    description:
      'Compare a path across the roots of a group, against the first that has it: hunks for a file, which files differ for a directory ("." for all).',
    parameters: FILE,
    output: PER_ROOT,
  },
  ws_edit: {
    ...EDITS,
    description: 'Make one literal replacement in the same file of every root of a group.',
    parameters: {
      ...EVERYWHERE,
      old_string: { ...requiredText, description: 'Unique, unless replace_all.' },
      new_string: requiredText,
      replace_all: flag,
    },
    output: PER_ROOT,
  },
  ws_write: {
    ...WRITES,
    description:
      'Replace a file in every root of a group that has it; read it first. A new file is created only in roots named in roots.',
    parameters: { ...EVERYWHERE, content: requiredText },
    output: PER_ROOT,
  },
  ws_apply: {
    ...WRITES,
    description:
      'Make different changes in the roots of a group, in order, all or nothing. Each has one of: old_string and new_string; content; delete; rename_to. Read a file before replacing or deleting it.',
    parameters: {
      group: GROUP,
      changes: {
        ...listOf({
          root: { ...requiredText, description: 'Id.' },
          path: { ...requiredText, description: 'Relative to it.' },
          old_string: text,
          new_string: text,
          replace_all: flag,
          content: text,
          delete: flag,
          rename_to: text,
        }),
        required: true,
      },
      dry_run: flag,
    },
    output: PER_ROOT,
  },
  ws_undo: {
    writes: true,
    matches: [...EDITS.matches, ...WRITES.matches],
    description: "Revert this session's last ws_edit, ws_write or ws_apply. Repeat to go further back.",
    parameters: { partial: { ...flag, description: 'Give up on files that cannot be reverted.' } },
    output: PER_ROOT,
  },
} as const
