import { isUtf8 } from 'node:buffer'
import { parseJson, Refusal } from '@dsh-housekeeping/core/base'
import { REGISTRY_UNIT, registrySchema, violationsOf, type RegistryDocument } from '@dsh-housekeeping/core/registry'
import { isRecord, valueAt } from '@dsh-housekeeping/core/session-log'
import type { Finding } from '../protocol.ts'
import { encodingOf, readWithin, unreadable } from '../settings/files.ts'
import { MAX_JSON_MIB } from '../settings/json-file.ts'
import { explained, why } from '../wording.ts'
import { retype } from './retype.ts'
import { salvageJson } from './salvage.ts'
import { errorOffset, lineAt, undoTypo } from './typo.ts'

export interface ReadRegistry {
  state: 'read'
  file: string
  /** Well-typed, though it may break the rules. A row that lost its path has an empty one. */
  registry: RegistryDocument
  /** Rows or members may have been lost. */
  incomplete: boolean
  /** The rows whose titles could be read. */
  titled: ReadonlySet<string>
  /** The archive marks could be read to their end. */
  hasMarks: boolean
  findings: Finding[]
}

/** DSH rebuilds an absent registry itself. A closed one is unreadable or newer than we know. */
export type StoredRegistry =
  | ReadRegistry
  | { state: 'absent'; findings: Finding[] }
  | { state: 'closed'; findings: Finding[] }

export async function readRegistry(file: string): Promise<StoredRegistry> {
  const findings: Finding[] = []
  const bytes = await readWithin(file, MAX_JSON_MIB, findings)
  if (!bytes) return { state: findings.length > 0 ? 'closed' : 'absent', findings }
  try {
    return parseRegistry(file, bytes)
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
    return { state: 'closed', findings: [unreadable(file, error)] }
  }
}

function faultsIn(value: unknown): number {
  const isWhole = registrySchema.safeParse(value).success && isRecord(valueAt(value, 'tables', 'workspaces'))
  if (!isWhole) return Infinity
  const registry = retype(value, true)
  const { archivedSessionIds = [], pinnedSessionIds = [] } = registry.global
  const members = Object.values(registry.tables.workspaces).flatMap(({ sessionIds }) => sessionIds)
  // A wrong edit can join two ids into one.
  const joined = [...archivedSessionIds, ...pinnedSessionIds, ...members].filter((id) => /[",\s]/.test(id))
  return violationsOf(registry).length + joined.length
}

export function parseRegistry(file: string, bytes: Buffer): StoredRegistry {
  const findings: Finding[] = []
  const blocks = (finding: Pick<Finding, 'code' | 'fix' | 'detail' | 'reason' | 'line'>) =>
    findings.push({ severity: 'blocks-start', file, ...finding })
  const text = bytes.toString(encodingOf(bytes))
  if (text.startsWith('\uFEFF')) blocks({ code: 'registry-encoding', fix: 'resave' })
  const parsed = parseJson(text.replace(/^\uFEFF/, ''))
  let value = encodingOf(bytes) !== 'utf-8' || isUtf8(bytes) ? parsed : undefined
  let [incomplete, hasMarks] = [false, true]
  if (value !== undefined) {
    const issues = registrySchema.safeParse(value).error?.issues ?? []
    for (const { path } of issues)
      blocks({
        code: 'registry-field',
        fix: 'mend-field',
        ...(path.length > 0 ? { detail: path.join('.') } : explained(why('whole-file'))),
      })
    incomplete = issues.some(
      ({ path }) => path.length === 0 || (path[0] === 'tables' && (path.length < 4 || path[3] === 'sessionIds')),
    )
  } else {
    value = undoTypo(text, faultsIn)
    const line = lineAt(text, errorOffset(text.replace(/^\uFEFF/, ' ')) - 1)
    blocks({ code: 'registry-unparsable', fix: value ? 'undo-typo' : 'salvage', line })
    if (!value) {
      ;({ value, incomplete } = salvageJson(text))
      hasMarks = /"archivedSessionIds":\s*\[(\s*"[^"\s\0\uFFFD]+",?)*\s*\]/.test(text)
    }
  }
  const version = valueAt(value, 'unit', 'version')
  if (typeof version === 'number' && version > REGISTRY_UNIT.version) {
    return {
      state: 'closed',
      findings: [
        {
          code: 'newer-format',
          severity: 'blocks-start',
          file,
          ...explained(why('registry-version', { version })),
          fix: 'update',
        },
      ],
    }
  }
  const rows = Object.entries(Object(valueAt(value, 'tables', 'workspaces')) as object)
  const titled = new Set(rows.flatMap(([id, row]) => (/string|number/.test(typeof valueAt(row, 'title')) ? id : [])))
  return { state: 'read', file, registry: retype(value, findings.length > 0), incomplete, titled, hasMarks, findings }
}
