// Hosts that start in milliseconds: the storage services of the installed DSH on Cordis, and the double of 0.2.
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { Context } from '@deepseek-ai/cordis'
import { boot } from '@dsh-housekeeping/testkit/host-0.2/boot'
import { readStored } from '@dsh-housekeeping/testkit/host-0.2/drivers/conversation'
import { call, type CallOptions } from '@dsh-housekeeping/testkit/host-0.2/drivers/request'
import type { HostContext } from '@dsh-housekeeping/testkit/host/index'
import { installedDsh, pluginDir } from '@dsh-housekeeping/testkit/host/repository'
import type { Header } from '@dsh-housekeeping/testkit/logs/index'

export type Generation = '0.1' | '0.2'

export interface RunningHost {
  ctx: HostContext
  list(): Promise<Header[]>
  /** The host's own full read, which throws if it would not open the conversation. */
  load(id: string): Promise<unknown>
  fetch(path: string, options: CallOptions): Promise<Response>
  stop(): Promise<void>
}

const modules = new Map<string, Promise<HostContext>>()
const fromDsh = createRequire(installedDsh().bin)

function load(specifier: string): Promise<HostContext> {
  if (!modules.has(specifier)) modules.set(specifier, import(pathToFileURL(fromDsh.resolve(specifier)).href))
  return modules.get(specifier)!
}

/** As the `web` profile sets them up. */
const servicesOf01 = (home: string): Record<string, object | undefined> => ({
  session: undefined,
  'session-persistence-jsonl': { root: join(home, 'sessions') },
  'session-projection': undefined,
  'session-title': { fallbackMaxWords: 5, fallbackMaxBytes: 40, maxTitleBytes: 80 },
  'attachment-local': { dshHome: home },
  storage: undefined,
  'storage-json': { root: join(home, 'storages') },
  'storage-domain': { backend: 'json' },
  workspace: undefined,
  'session-projection-cache': { writeEveryEvents: 200, writeIntervalMs: 5000 },
  'host-webserver': { host: '127.0.0.1', port: 0 },
})

async function start01(home: string): Promise<Pick<RunningHost, 'ctx' | 'list' | 'load' | 'stop'>> {
  const ctx: HostContext = new Context()
  ctx.provide('dshHomePath', (...segments: string[]) => join(home, ...segments))
  ctx.provide('connection', { trustedHosts: [] })
  ctx.provide('loader', { import: load })
  const fibers: HostContext[] = []
  async function stop() {
    for (const fiber of fibers.toReversed()) await fiber.dispose()
  }
  try {
    for (const [name, config] of Object.entries(servicesOf01(home))) {
      const module = await load(`@deepseek-ai/dsh-${name}`)
      fibers.push(ctx.plugin(module.default ?? { ...module }, config))
      await fibers.at(-1).await()
    }
  } catch (error) {
    await stop()
    throw error
  }
  const store = ctx.get('sessionPersistence')
  return { ctx, stop, list: () => store.list(), load: (id) => store.inspect(id) }
}

async function start02(home: string): ReturnType<typeof start01> {
  const settings = {
    home,
    flavour: '0.2.2',
    store: 'zstd',
    reencodeImages: false,
    windowsLocks: false,
    without: [],
  } as const
  const { ctx, failures, stop } = await boot({ ...settings, without: [] }, [], () => {})
  for (const failure of Object.values(failures)) {
    await stop()
    throw failure
  }
  const listed = (): Promise<{ header: Header }[]> => (ctx as HostContext).get('sessionPersistence').list()
  return {
    ctx,
    stop,
    list: async () => (await listed()).map(({ header }) => header),
    load: (id) => readStored(ctx, id),
  }
}

/** With none of our plugins. Throws what would stop DSH from starting. */
export async function startBareHost(generation: Generation, home: string): Promise<RunningHost> {
  const host = await (generation === '0.1' ? start01 : start02)(home)
  return {
    ...host,
    fetch: (path, options) => call(`http://127.0.0.1:${host.ctx.get('webServer').port}`, path, options),
  }
}

/** Starts a built plugin, and gives the function that stops it. */
export async function mountPlugin({ ctx }: RunningHost, name: string): Promise<() => Promise<void>> {
  const fiber = ctx.plugin({ ...(await load(join(pluginDir(name), 'lib/index.js'))) })
  await fiber.await()
  return () => fiber.dispose()
}
