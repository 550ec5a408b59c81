// The files in `storages/` other than the workspace list and the title cache. DSH 0.1 exits on a damaged one.
import { basename, dirname, join } from 'node:path'
import { namesIn } from '@dsh-housekeeping/core/base'
import { ratingSchema } from '@dsh-housekeeping/core/host'
import { serializeUnit } from '@dsh-housekeeping/core/registry'
import { isCount, isRecord, valueAt } from '@dsh-housekeeping/core/session-log'
import type { Site } from '@dsh-housekeeping/core/site'
import { parse } from 'jsonc-parser'
import { lineAt } from '../registry/typo.ts'
import type { FileCheck } from './files.ts'
import { checkJsonFile, type JsonFile } from './json-file.ts'

/** A copy under any other name is never opened. */
const UNIT_FILE = /^[a-z][a-z0-9_]*\.json$/
const CHECKED_ELSEWHERE = ['workspace.json', 'session_projcache.json']
const RATINGS = { name: 'message_feedback', version: 0 }

const isUnit = (value: unknown, name: string) =>
  valueAt(value, 'unit', 'name') === name &&
  typeof valueAt(value, 'unit', 'version') === 'number' &&
  isRecord(valueAt(value, 'tables'))

/** Notes are the user's words, so deleting any of these conversations for good erases the saved copy. */
const ratedIn = (text: string) => [...text.matchAll(/"([^"\n]{1,200})":\s*\{\s*"session"/g)].map(([, id]) => id!)

function soundRatings(unit: unknown) {
  const stored = valueAt(unit, 'tables', 'sessions') ?? {}
  const sessions: Record<string, object> = {}
  let firstBroken = isRecord(stored) ? undefined : 'sessions'
  let count = 0
  for (const [id, row] of isRecord(stored) ? Object.entries(stored) : []) {
    const { session, items } = Object(row) as Record<string, unknown>
    const isPlaced =
      isCount(valueAt(session, 'createdAt')) && ['string', 'undefined'].includes(typeof valueAt(session, 'cwd'))
    const seen = new Set<string>()
    const kept = (isPlaced && Array.isArray(items) ? items : []).filter((item) => {
      const { data } = ratingSchema.safeParse(item)
      return data && seen.size + 2 === seen.add(`id ${data.messageId}`).add(data.version).size
    })
    if (!isPlaced || !Array.isArray(items) || kept.length < items.length) firstBroken ??= id
    if (isPlaced) sessions[id] = { session, items: kept }
    count += kept.length
  }
  return { sessions, firstBroken, count }
}

function checkRatings(file: string, { text, value, finding }: JsonFile, { findings, steps }: FileCheck): void {
  const version = valueAt(value, 'unit', 'version')
  if (typeof version === 'number' && version > RATINGS.version)
    return void findings.push({ code: 'newer-format', severity: 'blocks-start', file, fix: 'manual' })
  const { sessions, firstBroken, count } = soundRatings(value ?? parse(text))
  if (isUnit(value, RATINGS.name) && version === RATINGS.version && firstBroken === undefined) return
  findings.push({
    code: 'storage-invalid',
    severity: 'blocks-start',
    file,
    line: finding?.line ?? (firstBroken === undefined ? 1 : lineAt(text, text.indexOf(JSON.stringify(firstBroken)))),
    fix: 'keep-sound',
    kept: { entries: { total: Math.max(count, text.split('"messageId"').length - 1), whole: count } },
  })
  const mended = serializeUnit({ unit: RATINGS, global: null, tables: { sessions } })
  steps.push((repair) => repair.write(file, mended, ratedIn(text)))
}

export async function checkStorages({ registryFile }: Site, check: FileCheck): Promise<void> {
  const folder = dirname(registryFile)
  // With `--file`, the list may lie among anyone's files.
  if (basename(registryFile) !== 'workspace.json' || basename(folder) !== 'storages') return
  for (const name of await namesIn(folder)) {
    if (!UNIT_FILE.test(name) || CHECKED_ELSEWHERE.includes(name)) continue
    const [file, unit] = [join(folder, name), basename(name, '.json')]
    const faultsIn = (value: unknown) =>
      isUnit(value, unit) ? Number(unit === RATINGS.name && soundRatings(value).firstBroken !== undefined) : Infinity
    const read = await checkJsonFile(file, 'storage-invalid', faultsIn, check, ratedIn)
    if (read && unit === RATINGS.name) checkRatings(file, read, check)
    else if (read?.finding && read.value === undefined) {
      check.findings.push({ ...read.finding, fix: 'set-aside' })
      check.steps.push((repair) => repair.setAside(file))
    }
  }
}
