// Names what a file is, when it is something that people mistake for an export.
import type { Refusal } from '@dsh-housekeeping/core/base'
import { why } from '../wording.ts'
import { badInput } from './faults.ts'
import type { SourceFile } from './files.ts'
import { isArchive, isJsonl } from './layout.ts'

const ENTRIES_TRIED = 20
const START_BYTES = 16 * 2 ** 10

/* oxlint-disable no-control-regex -- signatures are bytes */
const ARCHIVES = {
  gzip: /^\x1f\x8b/,
  '7z': /^7z\xbc\xaf/,
  RAR: /^Rar!/,
  xz: /^\xfd7zXZ/,
  bzip2: /^BZh\d/,
  tar: /^.{257}ustar/s,
}
const ZIP = /^PK\x03\x04/
/* oxlint-enable no-control-regex */
const OTHER_FILES = {
  PDF: /^%PDF/,
  PNG: /^\x89PNG/,
  JPEG: /^\xff\xd8\xff/,
  SQLite: /^SQLite format/,
  HTML: /^\s*<(!doctype )?html/i,
}
const PROGRAMS = {
  'Claude Code': /"(parentUuid|leafUuid|isSidechain)"\s*:|^\W*"type"\s*:\s*"(file-history-snapshot|queue-operation)"/,
  Codex: /"type"\s*:\s*"(session_meta|response_item|turn_context)"|"record_type"\s*:\s*"state"/,
}
const IN_BACKUP = /(^|\/)(dsh-backup-[^/]+\/[^/]+|state-\d+-[\da-f]{8,}\.jsonl\S*)$/

const kindOf = (marks: Record<string, RegExp>, start: string) =>
  Object.keys(marks).find((name) => marks[name]!.test(start))

async function startOf(file: SourceFile): Promise<string> {
  for await (const chunk of file.read()) return chunk.toString('latin1', 0, START_BYTES)
  return ''
}

/** Undefined for a file that is nothing we know of. */
export async function identify(file: SourceFile): Promise<Refusal | undefined> {
  const place = { entry: file.label }
  if (IN_BACKUP.test(file.path)) return badInput('no-sessions', place, why('is-backup'), why('use-restore'))
  const start = await startOf(file).catch(() => '')
  if (/^\W*"type"\s*:\s*"session"/.test(start)) return undefined
  if (ZIP.test(start)) return badInput('invalid-archive', place, why('is-zip-in-zip'), why('unpack-outer'))
  const archive = kindOf(ARCHIVES, start)
  const format = archive === 'gzip' && /\.(tar\.gz|tgz)$/i.test(file.path) ? 'tar.gz' : archive
  if (format) return badInput('invalid-archive', place, why('is-archive', { format }), why('unpack-outer'))
  const other = kindOf(OTHER_FILES, start)
  if (other) return badInput('invalid-log', place, why('is-other-file', { format: other }), why('choose-export'))
  const program = kindOf(PROGRAMS, start)
  return program ? badInput('invalid-log', place, why('is-foreign-log', { program }), why('only-dsh')) : undefined
}

/** The same for the likeliest of many files, none of which is a log. */
export async function identifyAmong(files: readonly SourceFile[]): Promise<Refusal | undefined> {
  const isLikely = ({ path }: SourceFile) => isJsonl(path) || IN_BACKUP.test(path) || isArchive(path)
  for (const file of files.filter(isLikely).slice(0, ENTRIES_TRIED)) {
    const found = await identify(file)
    if (found) return found
  }
  return undefined
}
