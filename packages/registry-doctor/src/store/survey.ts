// Everything in the store that DSH would take for a log. Synchronous calls in slices, as thousands of them are small.
import { existsSync, readdirSync, statSync, type Dirent } from 'node:fs'
import { basename, dirname, join, resolve, sep } from 'node:path'
import { isMissing, pace } from '@dsh-housekeeping/core/base'
import type { Site } from '@dsh-housekeeping/core/site'
import type { Progress } from '@dsh-housekeeping/core/wire'
import {
  decodeId,
  NEWEST_FORMAT,
  parseLogFileName,
  type Encoding,
  type Header,
  type LogName,
} from '@dsh-housekeeping/core/session-log'
import type { Finding } from '../protocol.ts'
import { unreadable } from '../settings/files.ts'
import { readHead, type Head } from './head.ts'

export interface ScanOptions {
  signal?: AbortSignal | undefined
  progress?: ((progress: Progress) => void) | undefined
}

interface LogEntry extends LogName {
  path: string
}

export interface Copy extends Head {
  /** What the file's name says. */
  named: LogName
  /** It lies directly in a project directory. */
  loose: boolean
  /** Earlier generations beside it, lowest first. DSH never reads them, and they travel with it. */
  older: LogEntry[]
  ino: number
  mtimeMs: number
}

export interface Survey {
  encoding: Encoding
  copies: Copy[]
  /** Every id that names a directory with a log, or that a header states. */
  ids: Set<string>
  /** Those with a log that is unreadable, or newer than we know. */
  closedIds: Set<string>
  /** False when some logs could not be looked at. */
  complete: boolean
  findings: Finding[]
}

const OUR_STAGING = '.dsh-housekeeping'

/** `join` would keep several copies of each of thousands of paths. */
const pathOf = ({ parentPath, name }: Dirent) => parentPath + sep + name

const idOf = ({ path }: Pick<LogEntry, 'path'>) => decodeId(basename(dirname(path)))

/** Undefined when the logs contradict the setting, or, without one, when nothing shows that DSH writes plain logs. */
function decideEncoding(
  { encoding: stated, isEncodingChosen }: Site,
  directories: readonly LogEntry[][],
  wasListed: (id: string) => boolean,
): Encoding | undefined {
  if (isEncodingChosen) return stated
  const only = (encoding: Encoding) =>
    directories.filter((logs) => logs.every((log) => log.encoding === encoding)).length
  const counts = { zstd: only('zstd'), plain: only('plain') }
  if (stated) return counts[stated] === 0 && counts.zstd + counts.plain > 1 ? undefined : stated
  if (counts.plain <= counts.zstd) return 'zstd'
  // Exports that were unpacked into a new home are all plain too, and stop DSH from starting.
  return counts.zstd === 0 && directories.some(([log]) => wasListed(idOf(log!))) ? 'plain' : undefined
}

/** The lower generations beside a misfiled or misnamed log that are no earlier state of it, but logs of their own. */
async function notMigratedTo({ id, version }: Header, top: LogEntry, older: readonly LogEntry[]): Promise<LogEntry[]> {
  if (version === top.version && id === idOf(top)) return []
  const apart: LogEntry[] = []
  for (const log of older) {
    const { header } = await readHead(log.path, log.encoding, statSync(log.path).size)
    if (log.version >= version || (header?.id ?? idOf(log)) !== id) apart.push(log)
  }
  return apart
}

interface SurveyOptions extends ScanOptions {
  /** Whether the registry or the title cache shows that DSH has listed this session. */
  wasListed?: (id: string) => boolean
}

export async function surveyStore(
  site: Site,
  { signal, progress, wasListed = () => true }: SurveyOptions = {},
): Promise<Survey> {
  const { storeRoot: root, encoding: stated } = site
  const survey: Survey = {
    encoding: stated ?? 'zstd',
    copies: [],
    ids: new Set(),
    closedIds: new Set(),
    complete: true,
    findings: [],
  }
  const skip = (finding: Finding) => {
    survey.findings.push(finding)
    survey.complete = false
    return survey
  }
  const cannotRead = (file: string, error: unknown) => {
    if (!isMissing(error)) skip(unreadable(file, error))
  }
  function entriesIn(directory: string): Dirent[] {
    try {
      return readdirSync(directory, { withFileTypes: true })
    } catch (error) {
      cannotRead(directory, error)
      return []
    }
  }
  const logsAmong = (entries: Dirent[]): LogEntry[] =>
    entries.flatMap((entry) => {
      const name = entry.isDirectory() ? undefined : parseLogFileName(entry.name)
      return name ? [{ ...name, path: pathOf(entry) }] : []
    })
  const subdirectories = (entries: Dirent[]) =>
    entries.filter((entry) => entry.isDirectory()).map((entry) => pathOf(entry))

  if (existsSync(join(root, '.segments')))
    return skip({ code: 'store-sqlite', severity: 'notice', file: root, fix: 'none' })
  const directories: LogEntry[][] = []
  const looseFiles: LogEntry[] = []
  for (const project of subdirectories(entriesIn(resolve(root)))) {
    if (basename(project) === OUR_STAGING) continue
    const entries = entriesIn(project)
    for (const { name } of entries.filter((entry) => entry.isFile() && /\.jsonl(\.zstd)?$/.test(entry.name))) {
      looseFiles.push({ version: 0, encoding: name.endsWith('.zstd') ? 'zstd' : 'plain', path: join(project, name) })
    }
    for (const directory of subdirectories(entries)) {
      const inside = entriesIn(directory)
      const logs = logsAmong(inside).sort((left, right) => left.version - right.version)
      if (logs.length > 0) directories.push(logs)
      else if (subdirectories(inside).some((nested) => logsAmong(entriesIn(nested)).length > 0)) {
        survey.findings.push({ code: 'nested-backup', severity: 'notice', file: directory, fix: 'none' })
      }
      await pace(signal)
    }
  }
  const encoding = decideEncoding(site, directories, wasListed)
  if (!encoding) return skip({ code: 'store-encoding', severity: 'blocks-start', file: root, fix: 'say-compression' })
  survey.encoding = encoding

  async function add({ path, ...named }: LogEntry, older: LogEntry[], loose = false): Promise<void> {
    const close = () => survey.closedIds.add(idOf({ path }))
    try {
      const { size, mtimeMs, ino } = statSync(path)
      const head = named.version > NEWEST_FORMAT ? undefined : await readHead(path, named.encoding, size)
      const version = head?.header?.version ?? head?.remnant?.version
      if (!head || (typeof version === 'number' && version > NEWEST_FORMAT)) {
        close()
        const trips = loose || named.encoding !== encoding || head !== undefined
        survey.findings.push({
          code: 'newer-format',
          severity: trips ? 'blocks-start' : 'notice',
          file: path,
          fix: 'update',
        })
        return
      }
      const apart = head.header ? await notMigratedTo(head.header, { path, ...named }, older) : []
      survey.copies.push({ ...head, named, loose, older: older.filter((log) => !apart.includes(log)), ino, mtimeMs })
      if (head.header) survey.ids.add(head.header.id)
      if (apart.length > 0) await add(apart.at(-1)!, apart.slice(0, -1))
    } catch (error) {
      close()
      cannotRead(path, error)
    }
  }

  for (const [completed, logs] of directories.entries()) {
    survey.ids.add(idOf(logs[0]!))
    const own = logs.filter((log) => log.encoding === encoding)
    if (own.length > 0) await add(own.at(-1)!, own.slice(0, -1))
    for (const log of logs) if (log.encoding !== encoding) await add(log, [])
    progress?.({
      stage: 'headers',
      percent: (100 * completed) / directories.length,
      completed,
      total: directories.length,
    })
    await pace(signal)
  }
  for (const log of looseFiles) await add(log, [], true)
  return survey
}
