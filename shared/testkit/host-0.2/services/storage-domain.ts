// Reads come from memory; writes queue, and reach the disk first.
// Follows packages/storage/storage-domain/src/domain.ts @b150a551.
import { join } from 'node:path'
import { setImmediate as nextTick } from 'node:timers/promises'
import { bus, createQueue, defineService, hostError } from '../service.ts'
import { type DomainSpec, perRecordUnit, singleFileUnit } from './storage-units.ts'

export interface Table<Value> {
  readonly size: number
  get(key: string): Value | undefined
  keys(): IterableIterator<string>
  entries(): IterableIterator<[string, Value]>
  put(key: string, value: Value): Promise<void>
  delete(key: string): Promise<boolean>
  update(key: string, change: (current: Value) => Value): Promise<Value>
}

export interface Domain<Global = unknown> {
  name: string
  global: { get(): Global; set(value: Global): Promise<void> }
  table<Value>(name: string): Table<Value>
  close(): Promise<void>
}

const domainError = (code: string, message: string) => hostError('DomainError', message, { code })

export const storageDomain = defineService('storageDomain', [], (ctx, { home }) => {
  const domains = new Map<string, Domain>()

  async function open<Global>(spec: DomainSpec): Promise<Domain<Global>> {
    if (domains.has(spec.name)) throw domainError('already-open', `domain '${spec.name}' is already open`)
    const unit = (spec.layout === 'per-record' ? perRecordUnit : singleFileUnit)(join(home, 'storages'), spec)
    let contents = unit.load()
    let closed = false
    const queue = createQueue()

    async function write<Result>(job: () => Result) {
      if (closed) throw domainError('closed', `domain '${spec.name}' is closed`)
      return queue(() => nextTick().then(job))
    }

    function announce(table: string, key: string, value: unknown) {
      const change = value === undefined ? { operation: 'deleted' } : { operation: 'put', value }
      bus(ctx).emit('domain/changed', { domain: spec.name, table, key, ...change })
    }

    function table<Value>(name: string): Table<Value> {
      if (!spec.tables[name]) throw new Error(`domain '${spec.name}' declares no table '${name}'`)
      const records = () => contents.tables[name] as Record<string, Value>
      const get = (key: string) => (Object.hasOwn(records(), key) ? records()[key] : undefined)
      function commit(key: string, value: Value | undefined) {
        const changed = { ...records(), [key]: value }
        if (value === undefined) delete changed[key]
        const next = { ...contents, tables: { ...contents.tables, [name]: changed } }
        unit.save(next, { table: name, key })
        contents = next
        announce(name, key, value)
      }
      return {
        get size() {
          return Object.keys(records()).length
        },
        get,
        keys: () => Object.keys(records()).values(),
        entries: () => Object.entries(records()).values(),
        put: (key, value) => write(() => commit(key, value)),
        delete: (key) =>
          write(() => {
            const existed = get(key) !== undefined
            if (existed) commit(key, undefined)
            return existed
          }),
        update: (key, change) =>
          write(() => {
            const current = get(key)
            if (current === undefined)
              throw domainError('missing-key', `table '${name}' has no record '${key}' to update`)
            const next = change(current)
            commit(key, next)
            return next
          }),
      }
    }

    const domain: Domain<Global> = {
      name: spec.name,
      table,
      global: {
        get: () => contents.global as Global,
        set: (global) =>
          write(() => {
            unit.save({ ...contents, global })
            contents = { ...contents, global }
            announce('', '', global)
          }),
      },
      async close() {
        closed = true
        await queue(() => domains.delete(spec.name))
      },
    }
    domains.set(spec.name, domain)
    return domain
  }

  return { open, get: (name: string) => domains.get(name) }
})
