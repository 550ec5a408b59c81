import { homedir } from 'node:os'
import { join } from 'node:path'
import { Refusal } from '../base/refusal.ts'
import { because, type Reason } from '../wording/index.ts'

/** The part of a Cordis context that we use. Plugins import no host package, so that any way of installing works. */
export interface HostContext {
  get(name: string): unknown
  inject(names: string[], callback: (ctx: HostContext) => void): unknown
  effect(start: () => () => unknown): unknown
  emit(...args: unknown[]): void
  on(event: string, listener: (...args: never[]) => unknown): unknown
  parallel(...args: unknown[]): Promise<void>
  waterfall(...args: unknown[]): unknown
  fiber: unknown
  root: HostContext
  registry: { values(): Iterable<{ fibers: Iterable<unknown> }> }
}

/** Looks a service up at the moment of use: it may arrive late, be replaced or never exist. */
// oxlint-disable-next-line typescript/no-unnecessary-type-parameters -- the caller states the shape it relies on
export const service = <Shape>(ctx: HostContext, name: string): Shape | undefined => ctx.get(name) as Shape | undefined

export const unsupported = (reason: Reason | string): Refusal => new Refusal(501, 'host-unsupported', reason)

// oxlint-disable-next-line typescript/no-unnecessary-type-parameters -- as above
export function requireService<Shape>(ctx: HostContext, name: string): Shape {
  const found = service<Shape>(ctx, name)
  if (found !== undefined) return found
  throw new Refusal(503, 'host-unsupported', because('service-not-started', { name }))
}

/** The service itself, without the proxy that ties it to the calling plugin. */
export const unwrap = <Shape extends object>(proxy: Shape): Shape =>
  (proxy as Record<symbol, Shape | undefined>)[Symbol.for('cordis.original')] ?? proxy

interface Loader {
  import(name: string): Promise<unknown>
  await?(): Promise<unknown>
}

/** The running host's own copy of a package. A plain import fails when the plugin is installed by bare path. */
export const importFromHost = async <Module>(ctx: HostContext, name: string): Promise<Module> =>
  (await requireService<Loader>(ctx, 'loader').import(name)) as Module

/** Resolves once every plugin row has started or failed. Awaiting it inside `apply` would deadlock. */
export async function loaderSettled(ctx: HostContext): Promise<void> {
  try {
    await service<Loader>(ctx, 'loader')?.await?.()
  } catch {
    // Another row's failure is the host's to report.
  }
}

export const hasRegistry = (ctx: HostContext): boolean =>
  ['workspaceRegistry', 'sessionPersistence'].every((name) => service(ctx, name) !== undefined)

export const homeOf = (ctx: HostContext): string =>
  service<() => string>(ctx, 'dshHomePath')?.() ?? (process.env.DSH_HOME || join(homedir(), '.dsh'))

export interface StorageTable<Value> {
  get(key: string): Value | undefined
  entries(): Iterable<[string, Value]>
  put(key: string, value: Value): Promise<void>
  delete(key: string): Promise<boolean>
}

/** A table of a storage domain that the host has open. */
export function storageTable<Value>(ctx: HostContext, domain: string, table: string): StorageTable<Value> | undefined {
  type Domains = { get?(name: string): { table(name: string): StorageTable<Value> } | undefined }
  return service<Domains>(ctx, 'storageDomain')?.get?.(domain)?.table(table)
}
