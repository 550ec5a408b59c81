// The text of a session's messages as search keeps it. It is only a copy: a file that does not parse is made again.
import * as z from '@dsh-housekeeping/core/schema'
import { fold } from '@dsh-housekeeping/transcript/matching'
import type { Position } from '@dsh-housekeeping/transcript/model'

/** Raise it whenever the same log would give other texts or another numbering. */
export const FORMAT = 1

/** A run of messages that the rest of its log cannot change. */
export interface PartRef {
  token: string
  /** Where to go on reading. Absent in the middle of a frame. */
  resume?: { offset: number; seal: string; position: Position } | undefined
}

/** The first file of a session, which has its last messages and names the parts with the others. */
export interface Head {
  /** Of the log that it covers. Null while that is still being read. */
  stamp: string | null
  /** The log's file. DSH only appends to one, and whatever rewrites a log makes another. */
  file?: { name: string; inode: number } | undefined
  parts: PartRef[]
  title: string | null
  lastActivityAt: number
  damaged: boolean
}

export interface StoredText {
  /** The index of the first message. */
  first: number
  texts: string[]
  /** A part has the token by which its head knows it. */
  token?: string | undefined
  head?: Head | undefined
}

export interface Searchable extends StoredText {
  folded: string[]
  length: number
}

const resumeSchema = z.object({
  offset: z.int(),
  seal: z.string(),
  position: z.custom<Position>((value) => typeof value === 'object' && value !== null),
})
const headSchema = z.object({
  stamp: z.nullable(z.string()),
  file: z.optional(z.object({ name: z.string(), inode: z.number() })),
  parts: z.array(z.object({ token: z.string(), resume: z.optional(resumeSchema) })),
  title: z.nullable(z.string()),
  lastActivityAt: z.number(),
  damaged: z.boolean(),
})
const schema = z.object({
  format: z.literal(FORMAT),
  first: z.int(),
  texts: z.array(z.string()),
  token: z.optional(z.string()),
  head: z.optional(headSchema),
})

export const searchable = (stored: StoredText): Searchable => ({
  ...stored,
  folded: stored.texts.map(fold),
  length: stored.texts.reduce((sum, { length }) => sum + length, 0),
})

export const serialise = ({ first, texts, token, head }: StoredText): string =>
  JSON.stringify({ format: FORMAT, token, head, first, texts })

/** Throws for a file that is torn or of another format. */
export const parse = (json: string): Searchable => searchable(schema.parse(JSON.parse(json)))
