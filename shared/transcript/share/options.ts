// A page imports these types, so this file imports nothing of Node's.
import type { Language } from '../render/labels.ts'
import type { Removal } from '../secrets/redactor.ts'

export type Format = 'html' | 'md'

/** What goes in besides the messages. `context` is system prompts and whatever else DSH told the model. */
export type Included = Record<'tools' | 'reasoning' | 'subagents' | 'images' | 'context', boolean>

export interface ShareOptions {
  format: Format
  language: Language
  include: Included
  /** Ranges of turns, counted from 1. All by default. */
  turns?: readonly (readonly [first: number, last: number])[] | undefined
  /** False leaves secrets and the home folder in. `words` go in any case. */
  removeSecrets: boolean
  words: readonly string[]
  /** The ids of removals that are not to be made. */
  keep: readonly string[]
}

export interface Turn {
  number: number
  time: number | null
  /** The start of its prompt, secrets and all. It is for choosing, and is not in the file. */
  opening: string
}

export interface ShareReport {
  fileName: string
  removals: Removal[]
  /** In the file. They are not checked for secrets. */
  images: number
  missingImages: number
  /** The titles of conversations that could be read only in part. */
  partial: string[]
  /** Of a single conversation, chosen or not. */
  turns: Turn[]
}
