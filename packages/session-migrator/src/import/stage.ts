import { realpathSync } from 'node:fs'
import { join } from 'node:path'
import { messageOf, Refusal, remove } from '@dsh-housekeeping/core/base'
import { ratingSchema, type ForeignLog } from '@dsh-housekeeping/core/host'
import type { NewSession, Operation } from '@dsh-housekeeping/core/operation'
import { folderMapping, segmentsBelow } from '@dsh-housekeeping/core/registry'
import {
  DIRECTORY_EVENTS,
  isSubagent,
  logFileName,
  remapHeader,
  remapRow,
  writeLog,
  type Header,
  type Remapping,
  type Row,
} from '@dsh-housekeeping/core/session-log'
import { because } from '@dsh-housekeeping/core/wording'
import type { IncomingLog } from '../source/contents.ts'
import { badInput } from '../source/faults.ts'
import { why } from '../wording.ts'
import { applyReplacements, type Replacements } from './attachments.ts'
import type { ImportContext } from './context.ts'
import type { Title } from './history.ts'
import { mendingIfRefused, passOver, type LogReport, type PassOptions } from './log-pass.ts'
import { keepingOffloads } from './offloads.ts'
import { PermissionCap } from './permission-cap.ts'

/** The first log format that has events for ratings. */
const RATINGS_IN_LOG = 3

export interface StagedLog {
  log: IncomingLog
  header: Header
  report: LogReport
  /** The staged directory; or the rows, for a store without files. */
  content: string | Row[]
}

export interface Staging {
  operation: Operation
  context: ImportContext
  ids: ReadonlyMap<string, string>
  /** The folder that the conversation came from, and the real path of the one that it goes to. */
  from: string | undefined
  to: string
  /** The title that its root is to end with. */
  title: Title | undefined
  /** The headers of the logs here, which those of the same id replace. */
  replacing?: ReadonlyMap<string, Header>
  /** The ratings that only the root log here has. */
  ratings?: readonly Row[] | undefined
}

/** A directory event can move the sandbox's root, so a subfolder that is a link to elsewhere does not count. */
export function remappingOf({ ids, from, to }: Pick<Staging, 'ids' | 'from' | 'to'>): Remapping {
  const map = folderMapping(from, to)
  const directory = (old: string) => {
    const mapped = map(old)
    return mapped === to || segmentsBelow(to, realpathSync.native(mapped)) ? mapped : to
  }
  return { ids, directory }
}

type StageLogOptions = Pick<PassOptions, 'onBytes' | 'asItIs'> & { replacements?: Replacements }

/** Checks a log and writes it for its new place, where the host does not see it yet. */
export const stageLog = (log: IncomingLog, staging: Staging, options: StageLogOptions): Promise<StagedLog> =>
  mendingIfRefused((asItIs) => writeStaged(log, staging, { ...options, asItIs }))

async function writeStaged(
  log: IncomingLog,
  staging: Staging,
  { replacements, ...options }: StageLogOptions,
): Promise<StagedLog> {
  const { operation, context, ids, to } = staging
  const remapping = remappingOf(staging)
  const header: Header = { ...remapHeader(new PermissionCap(log.header, context.ceiling).header, remapping), cwd: to }
  const { parentSession, origin } = staging.replacing?.get(header.id) ?? header
  Object.assign(header, parentSession && { parentSession }, origin && { origin })
  const title = isSubagent(header) ? undefined : staging.title
  const keeping = isSubagent(header) || header.version < RATINGS_IN_LOG ? undefined : staging.ratings
  const replace = replacements && keepingOffloads((row) => applyReplacements(row, replacements))
  const rewrite = (row: Row) => {
    const remapped = (ids.size > 0 || DIRECTORY_EVENTS.includes(row.type)) && remapRow(row, remapping)
    return replace?.(row) === true || remapped
  }
  const pass = (write: PassOptions['write']) => passOver(log, context, { ...options, rewrite, write, title, keeping })

  const { files } = context.host.store
  if (!files) {
    const rows: Row[] = []
    const report = await pass(async (lines) => {
      for (const line of lines.toString().split('\n')) if (line !== '') rows.push(JSON.parse(line) as Row)
    })
    return { log, header, report, content: rows }
  }
  const content = await operation.newDirectory()
  const path = join(content, logFileName({ version: header.version, encoding: files.encoding }))
  let report!: LogReport
  await writeLog(path, files.encoding, header, async (sink) => {
    report = await pass((lines) => sink.writeLines(lines))
  })
  return { log, header, report, content }
}

/** Attachments are stored only once every log has passed, so a log learns of a changed reference only then. */
export async function restageIfNeeded(
  staged: StagedLog,
  staging: Staging,
  replacements: Replacements,
): Promise<StagedLog> {
  if (![...staged.report.references.keys()].some((key) => replacements.has(key))) return staged
  if (typeof staged.content === 'string') await remove(staged.content)
  return stageLog(staged.log, staging, { replacements })
}

/** A store without files cannot give a log back, so there every log is decoded before the first is handed over. */
export async function asNewSessions(tree: readonly StagedLog[], { format }: ImportContext): Promise<NewSession[]> {
  const foreign = ({ header, content }: StagedLog): ForeignLog => ({ header, rows: content as Row[] })
  const children = Map.groupBy(tree, ({ header }) => isSubagent(header) && header.parentSession)
  const sessions: NewSession[] = []
  for (const staged of tree) {
    const { log, header, content, report } = staged
    if (typeof content === 'string') {
      const ratings = (log.ratings ?? []).flatMap((item) => ratingSchema.safeParse(item).data ?? [])
      sessions.push({ header, content, digest: report.digest, ...(ratings.length > 0 && { ratings }) })
      continue
    }
    const decoded = await format
      .decode(foreign(staged), (children.get(header.id) ?? []).map(foreign))
      .catch((error: unknown) => {
        throw error instanceof Refusal ? error : refusedByHost(log, error)
      })
    sessions.push({ header: decoded.header, content: async () => decoded, digest: report.digest })
  }
  return sessions
}

export function refusedByHost({ entry }: IncomingLog, error: unknown): Refusal {
  const fault = because('dsh-refuses', { text: messageOf(error).replace(/\.$/, '') })
  if (!(error as Error).name.includes('Unsupported')) return badInput('invalid-log', { entry: entry.label }, fault)
  return badInput('unknown-event', { entry: entry.label }, fault, why('install-writer'))
}
