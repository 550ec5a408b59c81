// The projection cache, from which the sidebar takes its titles: one file on DSH 0.1, a file per session on 0.2.
import { readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import {
  isMissing,
  namesIn,
  pace,
  remove,
  syncParents,
  writeAtomically,
  parseJson,
  parseUnbounded,
} from '@dsh-housekeeping/core/base'
import type { CacheRecord } from '@dsh-housekeeping/core/host'
import { serializeUnit } from '@dsh-housekeeping/core/registry'
import { encodeId, isRecord, valueAt, type Header } from '@dsh-housekeeping/core/session-log'
import type { Site } from '@dsh-housekeeping/core/site'
import type { Witness } from '../log/rebuild/rebuilder.ts'
import type { Finding } from '../protocol.ts'
import type { Repair } from '../repair/repair.ts'
import { unreadable } from '../settings/files.ts'
import { isCacheRecord, salvageRecords, slicesBySession } from './records.ts'

const UNIT = { name: 'session_projcache', version: 3 }
const NEWEST_RECORD_FORMAT = 7

/** Of each record, only the identity, the title and the permissions. */
export type TitleRecords = Map<string, CacheRecord>

interface TitleCheck {
  records: TitleRecords
  findings: Finding[]
  steps: ((repair: Repair) => Promise<void>)[]
}

const singleFile = ({ registryFile }: Site) => join(dirname(registryFile), `${UNIT.name}.json`)
export const recordFolder = ({ registryFile }: Site): string => join(dirname(registryFile), UNIT.name, 'sessions')
export const recordFile = (site: Site, id: string): string => join(recordFolder(site), `${encodeId(id)}.json`)

/** The record that DSH would use for this log. */
export function recordOf(records: TitleRecords, { id, createdAt, cwd }: Header): CacheRecord | undefined {
  const record = records.get(id)
  return record?.identity.createdAt === createdAt && record.identity.cwd === cwd ? record : undefined
}

export function titleIn(record: CacheRecord | undefined): string | undefined {
  const title = record?.rows.title?.val
  return typeof title === 'string' ? title : undefined
}

/** What DSH last knew of a conversation, for where its log has lost that. */
export const witnessOf = (record: CacheRecord | undefined): Witness => ({
  title: titleIn(record),
  sandbox: valueAt(record?.rows.permissions?.val, 'sandbox'),
})

/** Synchronous, because 0.2 has thousands of these small files. */
function read(file: string, findings: Finding[] = []): Buffer | undefined {
  try {
    return readFileSync(file)
  } catch (error) {
    if (!isMissing(error)) findings.push(unreadable(file, error))
    return undefined
  }
}

const isNewer = (version: unknown, known: number) => typeof version === 'number' && version > known

/** Undefined unless DSH would accept the whole file. */
function soundRecords(unit: unknown): Record<string, CacheRecord> | undefined {
  const tables = valueAt(unit, 'tables')
  const records = isRecord(tables) && (tables.sessions === undefined ? {} : tables.sessions)
  const isOurs = valueAt(unit, 'unit', 'name') === UNIT.name && valueAt(unit, 'unit', 'version') === UNIT.version
  return isOurs && isRecord(records) && Object.values(records).every(isCacheRecord)
    ? (records as Record<string, CacheRecord>)
    : undefined
}

const gistOf = ({ identity, rows: { title, permissions } }: CacheRecord): CacheRecord => ({
  identity,
  rows: { ...(title && { title }), ...(permissions && { permissions }) },
})

function checkSingleFile(file: string, { records, findings, steps }: TitleCheck): void {
  const bytes = read(file, findings)
  if (!bytes) return
  const unit = parseUnbounded(bytes.toString())
  if (isNewer(valueAt(unit, 'unit', 'version'), UNIT.version)) {
    findings.push({ code: 'newer-format', severity: 'notice', file, fix: 'none' })
    return
  }
  const sound = soundRecords(unit)
  const sessions = sound ?? salvageRecords(bytes)
  for (const [id, record] of Object.entries(sessions)) records.set(id, gistOf(record))
  if (sound) return
  findings.push({ code: 'title-cache', severity: 'blocks-start', file, fix: 'drop-titles' })
  const mended = { ...(isRecord(unit) && unit), unit: UNIT, global: null, tables: { sessions } }
  steps.push((repair) => repair.write(file, serializeUnit(mended), slicesBySession))
}

export async function checkTitleCache(site: Site): Promise<TitleCheck> {
  const check: TitleCheck = { records: new Map(), findings: [], steps: [] }
  checkSingleFile(singleFile(site), check)
  for (const name of await namesIn(recordFolder(site))) {
    await pace()
    const file = join(recordFolder(site), name)
    const bytes = name.endsWith('.json') ? read(file, check.findings) : undefined
    if (!bytes) continue
    const sessionId = name.slice(0, -'.json'.length)
    const stored = parseJson(bytes.toString())
    const [version, record] = [valueAt(stored, 'version'), valueAt(stored, 'record')]
    if (typeof version === 'number' && isCacheRecord(record)) check.records.set(sessionId, gistOf(record))
    else if (!isNewer(version, NEWEST_RECORD_FORMAT)) {
      check.findings.push({ code: 'title-cache', severity: 'will-not-load', file, sessionId, fix: 'drop-titles' })
      check.steps.push((repair) => repair.setAside(file, sessionId))
    }
  }
  return check
}

/** Replaces or drops records in whichever layout has them. A damaged file is left for the repair. */
export async function editTitles(
  site: Site,
  ids: readonly string[],
  edit: (id: string, record: CacheRecord) => CacheRecord | undefined,
): Promise<void> {
  if (ids.length === 0) return
  const unit = parseUnbounded(read(singleFile(site))?.toString())
  const records = soundRecords(unit) ?? {}
  let changed = false
  for (const id of ids) {
    if (Object.hasOwn(records, id)) {
      const edited = edit(id, records[id]!)
      changed ||= edited !== records[id]
      if (edited) records[id] = edited
      else delete records[id]
    }
    const file = recordFile(site, id)
    const stored = parseJson(read(file)?.toString())
    if (!isRecord(stored) || !isCacheRecord(stored.record)) continue
    const record = edit(id, stored.record)
    if (!record) await remove(file).then(() => syncParents([file]))
    else if (record !== stored.record) await writeAtomically(file, serializeUnit({ ...stored, record }))
  }
  if (changed) await writeAtomically(singleFile(site), serializeUnit(unit as object))
}
