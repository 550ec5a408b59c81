// The two file layouts of a storage domain. Follows packages/storage/storage-json/src/format.ts @b150a551 and
// packages/session/session-projection-cache/src/spec.ts @eb0a43c7.
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { z } from 'zod'
import { hostError } from '../service.ts'

export interface DomainSpec {
  name: string
  version: number
  layout?: 'per-record'
  compatibleVersions?: number[]
  global?: { schema: z.ZodType; initial: unknown }
  tables: Record<string, { valueSchema: z.ZodType }>
}

export interface Contents {
  global: unknown
  tables: Record<string, Record<string, unknown>>
}

export interface Unit {
  load(): Contents
  /** `changed` names the one record that differs from what is stored; it is absent when the global does. */
  save(contents: Contents, changed?: { table: string; key: string }): void
}

function writeJson(path: string, value: unknown) {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 })
  writeFileSync(`${path}.tmp`, `${JSON.stringify(value, null, 2)}\n`, { mode: 0o600 })
  renameSync(`${path}.tmp`, path)
}

function refusingAs<Result>(code: string, subject: string, read: () => Result): Result {
  try {
    return read()
  } catch (cause) {
    throw hostError('StorageError', `${subject}: ${code}`, { code, cause })
  }
}

const mapValues = <From, To>(record: Record<string, From>, map: (value: From, key: string) => To) =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, map(value, key)]))

export function singleFileUnit(root: string, spec: DomainSpec): Unit {
  const path = join(root, `${spec.name}.json`)
  const unit = { name: spec.name, version: spec.version }
  const document = z.object({
    unit: z.object({ name: z.literal(spec.name), version: z.number() }),
    global: z.unknown().optional(),
    tables: z.record(z.string(), z.record(z.string(), z.unknown())),
  })
  return {
    load() {
      const text = existsSync(path) ? readFileSync(path, 'utf8') : JSON.stringify({ unit, tables: {} })
      const stored = refusingAs('malformed-medium', path, () => document.parse(JSON.parse(text)))
      refusingAs('version-mismatch', path, () => z.literal(spec.version).parse(stored.unit.version))
      return refusingAs('invalid-record', path, () => ({
        global: spec.global?.schema.parse(stored.global ?? spec.global.initial),
        tables: mapValues(spec.tables, ({ valueSchema }, name) =>
          mapValues(stored.tables[name] ?? {}, (record) => valueSchema.parse(record)),
        ),
      }))
    },
    save: (contents) => writeJson(path, { unit, ...contents }),
  }
}

export function perRecordUnit(root: string, spec: DomainSpec): Unit {
  const document = z.object({
    version: z.literal([spec.version, ...(spec.compatibleVersions ?? [])]),
    record: z.unknown(),
  })

  function loadTable({ valueSchema }: DomainSpec['tables'][string], table: string) {
    const directory = join(root, spec.name, table)
    const records: Record<string, unknown> = {}
    for (const name of existsSync(directory) ? readdirSync(directory) : []) {
      if (!name.endsWith('.json')) continue
      const path = join(directory, name)
      try {
        records[name.slice(0, -5)] = valueSchema.parse(document.parse(JSON.parse(readFileSync(path, 'utf8'))).record)
      } catch (error) {
        if (error instanceof z.ZodError) renameSync(path, `${path}.bak.${Date.now()}`)
      }
    }
    return records
  }

  return {
    load: () => ({ global: undefined, tables: mapValues(spec.tables, loadTable) }),
    save({ tables }, changed) {
      if (!changed) return
      if (!/^[\w-]+$/.test(changed.key)) throw new Error(`per-record key '${changed.key}' is not path-safe`)
      const path = join(root, spec.name, changed.table, `${changed.key}.json`)
      const record = tables[changed.table]?.[changed.key]
      if (record === undefined) rmSync(path, { force: true })
      else writeJson(path, { version: spec.version, record })
    },
  }
}
