import { readFile } from 'node:fs/promises'
import { messageOf, reasonOf, unlessMissing } from '@dsh-housekeeping/core/base'
import { REGISTRY_UNIT, registrySchema, type RegistryDocument } from '@dsh-housekeeping/core/registry'
import { valueAt } from '@dsh-housekeeping/core/session-log'
import type { Finding } from '../protocol.ts'
import { explained, why } from '../wording.ts'
import { retype } from './retype.ts'
import { salvageJson } from './salvage.ts'

export interface ReadRegistry {
  state: 'read'
  file: string
  /** Well-typed, though it may break the rules. A row that lost its path has an empty one. */
  registry: RegistryDocument
  /** Rows or members may have been lost. */
  incomplete: boolean
  findings: Finding[]
}

/** DSH rebuilds an absent registry itself. A closed one is unreadable or newer than we know. */
export type StoredRegistry =
  | ReadRegistry
  | { state: 'absent'; findings: Finding[] }
  | { state: 'closed'; findings: Finding[] }

export async function readRegistry(file: string): Promise<StoredRegistry> {
  let bytes: Buffer | undefined
  try {
    bytes = await unlessMissing(readFile(file))
  } catch (error) {
    const [detail, reason] = [messageOf(error), reasonOf(error)]
    return {
      state: 'closed',
      findings: [{ code: 'file-unreadable', severity: 'blocks-start', file, detail, reason, fix: 'manual' }],
    }
  }
  return bytes ? parseRegistry(file, bytes) : { state: 'absent', findings: [] }
}

export function parseRegistry(file: string, bytes: Buffer): StoredRegistry {
  const findings: Finding[] = []
  const blocks = (finding: Pick<Finding, 'code' | 'fix' | 'detail' | 'reason'>) =>
    findings.push({ severity: 'blocks-start', file, ...finding })
  // Windows PowerShell saves as UTF-16.
  const encoding = bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf-16le' : 'utf-8'
  const text = bytes.toString(encoding)
  if (text.startsWith('\uFEFF')) blocks({ code: 'registry-encoding', fix: 'resave' })
  let value: unknown
  let incomplete = false
  try {
    value = JSON.parse(new TextDecoder(encoding, { fatal: true }).decode(bytes))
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
  } catch {
    blocks({ code: 'registry-unparsable', fix: 'salvage' })
    ;({ value, incomplete } = salvageJson(text))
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
  return { state: 'read', file, registry: retype(value, findings.length > 0), incomplete, findings }
}
