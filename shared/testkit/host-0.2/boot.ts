// One run of the host. Follows packages/boot/app-boot/README.md @032cd273: a row that throws or waits for a missing
// service is noted, and the rest carries on.
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { Context, type Fiber, type Plugin } from '@deepseek-ai/cordis'
import { knownEventTypes } from './log/event-types.ts'
import { CURRENT_VERSION } from './log/layout.ts'
import { asPlugin, hostError } from './service.ts'
import { agents } from './services/agents.ts'
import { attachments } from './services/attachments.ts'
import { commands } from './services/commands.ts'
import { authentication, connection } from './services/connection.ts'
import { sessionController } from './services/controller.ts'
import { sessionPersistence } from './services/persistence.ts'
import { sessionProjectionCache } from './services/projection-cache.ts'
import { sessionQuery } from './services/query.ts'
import { workspaceRegistry } from './services/registry.ts'
import { sessions } from './services/sessions.ts'
import { storageDomain } from './services/storage-domain.ts'
import { webServer } from './services/web-server.ts'
import type { Settings } from './types.ts'

/** A plugin module, or the absolute path of one. */
type PluginSource = string | { name?: string; inject?: readonly string[]; apply(ctx: never, config: never): unknown }

export type PluginRow = PluginSource | { plugin: PluginSource; config: unknown }

const SERVICES = [
  storageDomain,
  sessionPersistence,
  sessions,
  sessionProjectionCache,
  sessionQuery,
  workspaceRegistry,
  agents,
  sessionController,
  attachments,
  commands,
  webServer,
  connection,
]

async function resolveRow(row: PluginRow): Promise<{ plugin: Plugin; config: unknown }> {
  const { plugin, config } = typeof row === 'object' && 'plugin' in row ? row : { plugin: row, config: undefined }
  const module = typeof plugin === 'string' ? await import(pathToFileURL(plugin).href) : plugin
  return { plugin: 'default' in module ? module.default : { ...module }, config }
}

export async function boot(settings: Settings, rows: readonly PluginRow[], prepare: (ctx: Context) => void) {
  const plugins = await Promise.all(rows.map(resolveRow))
  const ctx = new Context()
  prepare(ctx)
  const fibers: Fiber[] = []
  const everyFiber = () => [...ctx.registry.values()].flatMap((runtime) => [...runtime.fibers])

  async function settle(watched: () => Fiber[]) {
    const tasks = () => watched().flatMap((fiber) => fiber.inertia ?? [])
    do await Promise.allSettled(tasks())
    while (tasks().length > 0)
  }

  ctx.provide('dshHomePath', (...segments: string[]) => join(settings.home, ...segments))
  ctx.provide('loader', {
    await: () => settle(() => fibers),
    async import(name: string) {
      if (name === '@deepseek-ai/dsh-session') {
        return { SESSION_FORMAT_VERSION: CURRENT_VERSION, KNOWN_SESSION_EVENT_TYPES: knownEventTypes(settings.flavour) }
      }
      throw hostError('Error', `Cannot find package '${name}'`, { code: 'ERR_MODULE_NOT_FOUND' })
    },
  })
  // Rows load side by side in DSH, so a plugin may start before any service it does not inject.
  for (const { plugin, config } of plugins) fibers.push(ctx.plugin(plugin, config))
  for (const service of settings.flavour === '0.2.3' ? [authentication, ...SERVICES] : SERVICES) {
    fibers.push(ctx.plugin(asPlugin(service, settings)))
  }
  await settle(everyFiber)

  const failures: Record<string, unknown> = {}
  for (const fiber of everyFiber()) await fiber.await().catch((error: unknown) => (failures[fiber.name] = error))

  async function stop() {
    const ours = fibers.splice(plugins.length).toReversed()
    for (const fiber of [...fibers.splice(0), ...ours]) await fiber.dispose()
  }
  return { ctx, failures, stop }
}
