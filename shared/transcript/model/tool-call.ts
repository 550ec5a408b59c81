import { parseJson } from '@dsh-housekeeping/core/base'
import { isRecord } from '@dsh-housekeeping/core/session-log'
import type { Code, Part, ToolCall } from './entry.ts'

/** So much of a summary is shown. */
export const SUMMARY_LENGTH = 160

type Arguments = Record<string, unknown>

/** In the order in which they stand for a call. */
const SUMMARIES = ['command', 'pattern', 'file_path', 'path', 'url', 'query', 'queries', 'description', 'name']
const EDITS = [
  ['old_string', 'new_string'],
  ['old_str', 'new_str'],
] as const
const FILE_CONTENTS = ['content', 'file_text']
const BODIES = new Set<string>([...FILE_CONTENTS, ...EDITS.flat()])
const PROSE = ['prompt', 'plan', 'message']
const SCRIPTS = ['code', 'script']

function parsed(sent: unknown): unknown {
  if (typeof sent !== 'string') return sent
  try {
    // A model that was cut off leaves half an object.
    return parseJson(sent) ?? sent
  } catch {
    // It is past the limits of parsing, and is shown as text too.
    return sent
  }
}

function valuesIn(args: unknown): string[] {
  const values: string[] = []
  // An array visits what is pushed while it is iterated, so depth costs no stack.
  const pending = [args]
  for (const value of pending) {
    if (typeof value === 'string') values.push(value)
    else if (typeof value === 'object' && value !== null) {
      for (const [name, inner] of Object.entries(value)) if (!BODIES.has(name)) pending.push(inner)
    }
  }
  return values
}

const spelt = (value: unknown): string => (typeof value === 'string' ? value : (JSON.stringify(value, null, 2) ?? ''))

const extensionOf = (path: unknown) => (typeof path === 'string' ? /\.(\w{1,12})$/.exec(path)?.[1] : undefined)

/** The arguments that have a form of their own, after a list of the others. */
function inputOf(name: string, args: Arguments, summary: string): Part[] {
  const rest = new Map(Object.entries(args))
  const parts: Part[] = []
  function show(key: string, as: (text: string) => Part): void {
    const value = rest.get(key)
    if (typeof value === 'string' && rest.delete(key)) parts.push(as(value))
  }
  const shell = name.includes('pwsh') ? 'powershell' : 'bash'
  show('command', (text) => ({ kind: 'code', text, language: shell }))
  for (const key of SCRIPTS) show(key, (text) => ({ kind: 'code', text, language: 'typescript' }))
  for (const key of PROSE) show(key, (text) => ({ kind: 'prose', text }))
  const language = extensionOf(args.file_path ?? args.path)
  for (const key of FILE_CONTENTS) show(key, (text) => ({ kind: 'code', text, language }))
  for (const [old, replacement] of EDITS) {
    const after = rest.get(replacement)
    if (typeof after !== 'string' || typeof rest.get(old) !== 'string') continue
    rest.delete(replacement)
    show(old, (before) => ({ kind: 'diff', before, after }))
  }
  // The summary has said that already.
  for (const [key, value] of rest) if (value === summary && summary.length <= SUMMARY_LENGTH) rest.delete(key)
  const text = [...rest].map(([key, value]) => `${key}: ${spelt(value)}`).join('\n')
  return text === '' ? parts : [{ kind: 'code', text }, ...parts]
}

/** `sent` is the arguments, as JSON or parsed. */
export function toolCall(id: unknown, name: string, sent: unknown): ToolCall {
  const args = parsed(sent)
  const values = valuesIn(args)
  const call = { kind: 'call' as const, id: String(id), name, output: [], failed: false, values }
  if (!isRecord(args)) return { ...call, summary: '', input: [{ kind: 'code', text: spelt(args) }] }
  // The editor tool's `command` is a verb such as `view`.
  const names = name === 'str_replace_editor' ? ['path'] : SUMMARIES
  const summary = names.map((key) => valuesIn(args[key]).join(', ')).find(Boolean) ?? values[0] ?? ''
  return { ...call, summary, input: inputOf(name, args, summary) }
}

const FILE_OPENING = /^<path>.*<\/path>\n(?:<type>.*<\/type>\n)?<content>\n/
const FILE_CLOSING = '</content>'

/** What a call answered, without the tags that DSH's file tools put around it for the model. */
export function outputOf({ name, summary }: ToolCall, text: string): Code {
  const opening = text.endsWith(FILE_CLOSING) && FILE_OPENING.exec(text)?.[0]
  const isPatch = /^git (?:diff|show)\b/.test(summary)
  return {
    kind: 'code',
    text: opening ? text.slice(opening.length, -FILE_CLOSING.length) : text,
    language: /(?:^|_)read$/.test(name) ? extensionOf(summary) : isPatch ? 'diff' : undefined,
  }
}
