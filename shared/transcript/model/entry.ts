import type { AttachmentRef } from '@dsh-housekeeping/core/session-log'

export interface Code {
  kind: 'code'
  text: string
  /** A language's name, or a file's extension. */
  language?: string | undefined
}

export interface ToolCall {
  kind: 'call'
  id: string
  name: string
  /** The argument that says most, such as the command or the path. */
  summary: string
  input: Part[]
  output: Part[]
  failed: boolean
  /** What search looks in: the value of every argument but a file's content. */
  values: string[]
}

/** `prose` and `reasoning` are Markdown. `plain` is shown as it was typed, as the chat shows a prompt. */
export type Part =
  | { kind: 'prose' | 'reasoning' | 'plain'; text: string }
  | Code
  | { kind: 'diff'; before: string; after: string }
  | { kind: 'image'; attachment: AttachmentRef }
  | { kind: 'file'; name: string }
  | ToolCall

/** `agent`: what a model asks of its subagent. */
export type Speaker = 'user' | 'agent' | 'assistant'

/** What the chat notes between messages. */
export type Happening = 'command' | 'compacted' | 'stopped' | 'failed' | 'oversized'

export interface Entry {
  /** `system` and `context` are what DSH and its plugins told the model. */
  role: Speaker | Happening | 'system' | 'context'
  time: number | null
  /** Counts prompts from 1. What precedes the first belongs to it. */
  turn: number
  /** Its place among the messages of its log. Absent on what is no message, such as reasoning alone. */
  index?: number
  /** It was sent, and the model has not been given it yet. */
  queued?: true
  parts: Part[]
}

export const isPrompt = ({ role }: Entry): boolean => role === 'user' || role === 'agent'

export const isInjected = ({ role }: Entry): boolean => role === 'system' || role === 'context'

export const callsIn = ({ parts }: Entry): ToolCall[] => parts.filter((part) => part.kind === 'call')

const IMAGE_TYPES = ['image/png', 'image/jpeg', 'image/webp', 'image/gif']

/** Undefined unless it is one that DSH stores. An imported log can claim any, and an SVG can hold a script. */
export const imageTypeOf = ({ mediaType }: AttachmentRef): string | undefined =>
  IMAGE_TYPES.find((type) => type === mediaType)

/** What a person or the model said, as they wrote it. */
export const saidIn = ({ parts }: Entry): string =>
  parts.flatMap((part) => (part.kind === 'prose' || part.kind === 'plain' ? [part.text] : [])).join('\n')

/** These parts with every text that can be shown put through `change`. */
export async function mapTexts(parts: readonly Part[], change: (text: string) => Promise<string>): Promise<Part[]> {
  const changed: Part[] = []
  for (const part of parts) {
    if (part.kind === 'call') {
      const [name, summary] = [await change(part.name), await change(part.summary)]
      const [input, output] = [await mapTexts(part.input, change), await mapTexts(part.output, change)]
      changed.push({ ...part, name, summary, input, output })
    } else if (part.kind === 'diff') {
      changed.push({ ...part, before: await change(part.before), after: await change(part.after) })
    } else if (part.kind === 'file') changed.push({ ...part, name: await change(part.name) })
    else changed.push(part.kind === 'image' ? part : { ...part, text: await change(part.text) })
  }
  return changed
}
