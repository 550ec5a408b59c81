import type { Escalation } from '@dsh-housekeeping/core/sandbox'
import { applyPlan } from '../change/apply.ts'
import { planChange, type Decide } from '../change/plan.ts'
import { recorder } from '../change/undo-record.ts'
import { select } from '../groups/select.ts'
import type { RootsValue } from '../protocol.ts'
import { MAX_FILE_BYTES } from '../roots/copy.ts'
import { plural } from '../roots/output.ts'
import { summarize } from '../roots/summary.ts'
import type { Call } from '../runtime.ts'
import { inStyleOf } from '../text/endings.ts'
import { countMatches, replaceMatches } from '../text/replace.ts'
import { defineTool, invalidArgument, type Arguments } from './define.ts'
import { FILE_PATH, PER_ROOT, requiredText, SELECTION } from './schemas.ts'

const COMMON = {
  ...SELECTION,
  path: FILE_PATH,
  dry_run: { type: 'boolean', description: 'Show what would happen, denials too, and write nothing.' },
  atomic: { type: 'boolean', description: 'Change every writable root or none.' },
} as const

const TOO_LARGE = `The file would be larger than ${MAX_FILE_BYTES / 2 ** 20} MiB.`

function requireText(name: string, value: string): void {
  // Half a surrogate pair would be written as another character, and a NUL would make the file binary.
  if (!value.isWellFormed() || value.includes('\0')) throw invalidArgument(`${name} must be valid text, without NUL.`)
}

async function change(call: Call, args: Arguments<typeof COMMON> & Escalation, decide: Decide): Promise<RootsValue> {
  const { path, atomic, dry_run: dryRun } = args
  if (/(^\s*|\/)$/.test(path)) throw invalidArgument('path must name a file, relative to each root.')
  const selection = await select(call, args)
  const group = selection.group.name
  const plan = await planChange(call, selection, path, decide)
  const record = recorder(call, { group, path }, plan)
  const report = await applyPlan(call, plan, { escalation: args, atomic, dryRun, record })
  return summarize({ title: `${call.toolName} ${path}`, group, ...report })
}

export const wsEdit = defineTool({
  name: 'ws_edit',
  description:
    'Make one literal replacement in the same file of every root of a workspace group. Each copy keeps its line endings and BOM. Check the status of every root; ws_undo reverts the call.',
  parameters: {
    ...COMMON,
    old_string: { ...requiredText, description: 'Must occur exactly once in a copy, unless replace_all is set.' },
    new_string: requiredText,
    replace_all: { type: 'boolean' },
  },
  writes: true,
  output: PER_ROOT,
  async run(call, { old_string: search, new_string: insert, replace_all: everywhere, ...args }) {
    if (search === '') throw invalidArgument('old_string is empty. Use ws_write to set the whole content.')
    if (search === insert) throw invalidArgument('old_string and new_string are equal, so there is nothing to change.')
    requireText('old_string', search)
    requireText('new_string', insert)
    return change(call, args, (copy) => {
      if (copy === undefined) return { status: 'missing' }
      const count = countMatches(copy, search)
      if (count === 0) return { status: 'not-found' }
      if (count > 1 && !everywhere) {
        return { status: 'ambiguous', detail: `${count} matches. Add context to old_string, or set replace_all.` }
      }
      if (copy.length + count * (insert.length - search.length) > MAX_FILE_BYTES) {
        return { status: 'invalid', detail: TOO_LARGE }
      }
      const content = replaceMatches(copy, { search, insert })
      return { status: 'changed', detail: plural(count, 'replacement'), change: { content } }
    })
  },
})

export const wsWrite = defineTool({
  name: 'ws_write',
  description:
    'Write the same full content to one path in every root of a workspace group, to add a shared file or bring copies back in step. An existing copy keeps its line endings and BOM. ws_undo reverts the call.',
  parameters: { ...COMMON, content: requiredText },
  writes: true,
  output: PER_ROOT,
  async run(call, { content, ...args }) {
    requireText('content', content)
    if (Buffer.byteLength(content) > MAX_FILE_BYTES) throw invalidArgument(TOO_LARGE)
    return change(call, args, (copy) =>
      copy === undefined
        ? { status: 'created', change: { content } }
        : { status: 'written', change: { content: inStyleOf(copy, content) } },
    )
  },
})
