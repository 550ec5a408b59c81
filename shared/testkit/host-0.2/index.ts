// Starts the double and gives tests their handle on it. README.md lists the options and the limits.
import { mkdir, mkdtemp, readFile, realpath, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { boot, type PluginRow } from './boot.ts'
import { markActivity, type Work } from './drivers/activity.ts'
import {
  cacheSettled,
  type ConversationOptions,
  createConversation,
  createWorkspace,
  readStored,
} from './drivers/conversation.ts'
import { call, type CallOptions } from './drivers/request.ts'
import { type Announcement, openTab, recordAnnouncements } from './drivers/sidebar.ts'
import { load, prompt, runCommand } from './drivers/user.ts'
import { sessionDirectory } from './log/layout.ts'
import { lockDirectory, lockName } from './log/lease.ts'
import { serviceOf } from './service.ts'
import { sessionPersistence } from './services/persistence.ts'
import { workspaceRegistry } from './services/registry.ts'
import { webServer } from './services/web-server.ts'
import type { Settings } from './types.ts'

export interface Host02Options extends Partial<Settings> {
  plugins?: readonly PluginRow[]
  /** Puts a BOM in front of workspace.json before this start, so that the registry fails and the host runs on. */
  brokenRegistry?: boolean
}

async function breakRegistry(home: string) {
  const path = join(home, 'storages', 'workspace.json')
  await mkdir(dirname(path), { recursive: true })
  await writeFile(path, `\uFEFF${await readFile(path, 'utf8').catch(() => '{}')}`)
}

export async function startHost02({ plugins = [], brokenRegistry, ...given }: Host02Options = {}) {
  const scratch = await realpath(await mkdtemp(join(tmpdir(), 'dsh-host02-')))
  const defaults: Settings = {
    home: join(scratch, 'home'),
    flavour: '0.2.2',
    store: 'zstd',
    reencodeImages: false,
    windowsLocks: process.platform === 'win32',
    without: [],
  }
  let settings = { ...defaults, ...given, home: given.home ?? defaults.home }
  const { home } = settings
  const announcements: Announcement[] = []

  async function start(breaking = false) {
    await mkdir(home, { recursive: true })
    if (breaking) await breakRegistry(home)
    return boot(settings, plugins, (ctx) => recordAnnouncements(ctx, announcements))
  }
  let run = await start(brokenRegistry)

  async function directoryOf(id: string) {
    const snapshot = await serviceOf(run.ctx, sessionPersistence).stat(id)
    if (!snapshot) throw new Error(`session "${id}" is not stored`)
    return sessionDirectory(join(home, 'sessions'), snapshot.header)
  }

  return {
    home,
    /** Every `api-session/*` event of this run, in order. */
    announcements,
    /** The root context of this run. It reads any service; only a plugin's own context is held to its `inject`. */
    get ctx() {
      return run.ctx
    },
    /** What each plugin or service that failed to start threw, by its name. */
    get failures() {
      return run.failures
    },
    get url() {
      return serviceOf(run.ctx, webServer).getOrigin()
    },
    get persistence() {
      return serviceOf(run.ctx, sessionPersistence)
    },
    get registry() {
      return serviceOf(run.ctx, workspaceRegistry)
    },
    /** A path for a project folder, outside the home and removed by `stop`. */
    folder: (name: string) => join(scratch, 'projects', name),
    directoryOf,
    createWorkspace: (path: string, title?: string) => createWorkspace(run.ctx, path, title),
    createConversation: (options: ConversationOptions) => createConversation(run.ctx, options),
    /** Exactly what is stored, by the host's full read. */
    read: (id: string) => readStored(run.ctx, id),
    /** Opens a conversation, which then holds its write lock until a restart. */
    load: (id: string) => load(run.ctx, id),
    prompt: (id: string, text = 'Continue') => prompt(run.ctx, settings.flavour, id, text),
    command: (id: string, line: string) => runCommand(run.ctx, id, line),
    markActivity: (id: string, work: Work, label?: string) => markActivity(run.ctx, id, work, label),
    /** Takes the write lock as another DSH on this home would. It outlasts a restart. */
    holdLock: async (id: string) => (settings.windowsLocks ? lockName : lockDirectory)(await directoryOf(id), id),
    openTab: () => openTab(run.ctx, announcements),
    /** What a freshly loaded page shows. */
    async sidebar() {
      await cacheSettled(run.ctx)
      return (await openTab(run.ctx, announcements)).sidebar()
    },
    fetch: (path: string, options?: CallOptions) => call(serviceOf(run.ctx, webServer).getOrigin(), path, options),
    /** Stops and starts on the same home. Changed options stay in force, `brokenRegistry` and `whileStopped` aside. */
    async restart(changes: Omit<Host02Options, 'home'> & { whileStopped?: () => unknown } = {}) {
      const { plugins: nextPlugins = plugins, brokenRegistry: breaking, whileStopped, ...changed } = changes
      await run.stop()
      await whileStopped?.()
      announcements.length = 0
      plugins = nextPlugins
      settings = { ...settings, ...changed }
      run = await start(breaking)
    },
    /** Removes the project folders, and the home unless the caller supplied it. */
    async stop() {
      await run.stop()
      await rm(scratch, { recursive: true, force: true })
    },
  }
}

export type Host02 = Awaited<ReturnType<typeof startHost02>>
