// The stored format of a backup folder. Every later release has to read each version that was ever written.
import * as z from '@dsh-housekeeping/core/schema'
import type { AttachmentBlock, Header } from '@dsh-housekeeping/core/session-log'
import type { Reason } from '@dsh-housekeeping/core/wording'
import { computerSchema, groupSchema, workspaceSchema } from '../manifest.ts'
import { marksSchema } from '../restore/marks.ts'
import { KEPT } from './protocol.ts'

export const BACKUP_FORMAT = 'dsh-housekeeping-backup'
export const BACKUP_VERSION = 1

export const DIRECTORY_PREFIX = 'dsh-backup-'
export const COMPUTER_DIRECTORY = /^dsh-backup-[\da-f]{16}$/
/** The number of the state, and the start of the file's own SHA-256. */
export const STATE_FILE = /^state-(\d{1,15})-([\da-f]{16})\.jsonl$/
export const PACK_FILE = /^data-[\da-f]{16}\.tar$/

/** The most that a piece holds, and so what a reader or a writer has in memory. */
export const PIECE_BYTES = 4 * 2 ** 20

const count = z.int().check(z.nonnegative())

/** A member of a tar file. Its name there is its SHA-256, and `offset` is where its content starts. */
const pieceSchema = z.object({
  pack: z.string().check(z.regex(PACK_FILE)),
  offset: count,
  bytes: count.check(z.lte(PIECE_BYTES)),
  sha256: z.string(),
})
const pieces = z.array(pieceSchema)

const having = <Value>(schema: z.ZodMiniType) => schema as z.ZodMiniType<Value>
export const reasonSchema = having<Reason>(z.looseObject({ code: z.string(), message: z.string() }))

/** One log, as DSH stored it. */
const copySchema = z.object({
  /** The log's file name, which tells its format and whether it is compressed. */
  name: z.string().check(z.regex(/^session(\.v\d+)?\.jsonl(\.zstd)?$/)),
  header: having<Header>(z.looseObject({ version: z.int(), id: z.string().check(z.minLength(1)), createdAt: z.int() })),
  title: z.optional(z.string()),
  turns: count,
  updatedAt: z.number(),
  pieces,
  attachments: z.array(
    having<AttachmentBlock>(
      z.object({ type: z.enum(['image', 'file']), attachment: z.looseObject({ attachmentId: z.string() }) }),
    ),
  ),
  /** It was damaged already when it was first backed up. */
  fault: z.optional(reasonSchema),
})

const logSchema = z.extend(copySchema, {
  type: z.literal('log'),
  /** Changes whenever the log in the home does. */
  stamp: z.optional(z.string()),
  /** Why this is not what the home has now. */
  kept: z.optional(z.enum(KEPT)),
  cause: z.optional(reasonSchema),
  /** Histories that the home's log no longer continues. */
  earlier: z.optional(z.array(copySchema)),
  /** The bytes of a damaged log of this id, for whoever wants to salvage them. */
  damaged: z.optional(pieces),
  archived: z.optional(z.boolean()),
  marks: z.optional(marksSchema),
  ratings: z.optional(z.array(z.unknown())),
})

const attachmentSchema = z.object({ type: z.literal('attachment'), sha256: z.string(), pieces })

const listsSchema = z.object({
  type: z.literal('lists'),
  workspaces: z.array(workspaceSchema),
  pinnedIds: z.array(z.string()),
  groups: z.array(groupSchema),
})

export const headSchema = z.object({
  format: z.literal(BACKUP_FORMAT),
  version: z.literal(BACKUP_VERSION),
  computer: computerSchema,
  savedAt: z.string(),
  /** The state is whole once these files are there, with at least so many bytes. */
  packs: z.record(z.string().check(z.regex(PACK_FILE)), count),
})

export const lineSchema = z.discriminatedUnion('type', [listsSchema, logSchema, attachmentSchema])

export type Piece = z.infer<typeof pieceSchema>
export type Copy = z.infer<typeof copySchema>
export type LogRecord = z.infer<typeof logSchema>
export type Lists = Omit<z.infer<typeof listsSchema>, 'type'>
export type Head = z.infer<typeof headSchema>

/** All that a state says of a home. */
export interface Holdings {
  lists: Lists
  /** By session id. */
  logs: Map<string, LogRecord>
  /** By SHA-256. */
  attachments: Map<string, Piece[]>
}

export const noHoldings = (): Holdings => ({
  lists: { workspaces: [], pinnedIds: [], groups: [] },
  logs: new Map(),
  attachments: new Map(),
})

export const bytesIn = (all: readonly Piece[]): number => all.reduce((sum, { bytes }) => sum + bytes, 0)

export const copiesOf = (log: LogRecord): Copy[] => [log, ...(log.earlier ?? [])]

export function* piecesIn({ logs, attachments }: Holdings): Generator<Piece> {
  for (const log of logs.values()) yield* [...copiesOf(log).flatMap((copy) => copy.pieces), ...(log.damaged ?? [])]
  for (const all of attachments.values()) yield* all
}

export const README = `This folder is one computer's backup of its DeepSeek Harness conversations, written by dsh-session-migrator.
Restore it in DSH, under Settings. Only that computer writes here, and no file changes once it is written.

state-<number>-<checksum>.jsonl  What the backup held at one time. The highest number is the newest.
data-<random>.tar                Pieces of logs and attachments, each named by its SHA-256.

To read it with ordinary tools, in an empty folder:

  for pack in <this folder>/data-*.tar; do tar -xf "$pack"; done
  jq -r 'select(.type == "log") | [.header.id, .title] | @tsv' <state>
  jq -r 'select(.header.id == "<id>") | .pieces[].sha256' <state> | xargs cat | zstd -dcf
`
