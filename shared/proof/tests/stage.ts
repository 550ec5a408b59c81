// Every built plugin on either host generation, behind one interface.
import { readdir } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { startHost02 } from '@dsh-housekeeping/testkit/host-0.2/index'
import { allPlugins, Home, repositoryRoot, startHost } from '@dsh-housekeeping/testkit/host/index'
import { buildConversation, jsonlOf, readLog, storedLogs, writeHome } from '@dsh-housekeeping/testkit/logs/index'
import { expect } from 'vitest'

export const built = (plugin, half = 'index') => join(repositoryRoot, 'packages', plugin, 'lib', `${half}.js`)
export const pathOf = (plugin, route) => `/api/dsh-housekeeping/${plugin}/${route}`

async function realHost(home, options) {
  const host = await startHost({ home, plugins: allPlugins(), ...options })
  return {
    host,
    version: 0,
    fetch: (path, init) => host.api.fetch(path, init),
    evaluate: (work, ...args) => host.evaluate(work, ...args),
    async prompt(id, text) {
      await host.api.prompt(id, text)
      await host.api.idle(id)
    },
  }
}

async function double(home, options) {
  const plugins = allPlugins().map((plugin) => built(plugin))
  const host = await startHost02({ home: home.dir, plugins, flavour: '0.2.3', ...options })
  return {
    host,
    version: 4,
    fetch: (path, init) => host.fetch(path, init),
    evaluate: async (work, ...args) => work(host.ctx, ...args),
    prompt: (id, text) => host.prompt(id, text),
  }
}

export const HOSTS = [
  ['DSH 0.1', realHost],
  ['the 0.2 double', double],
]
export { double, realHost }

/** What each plugin's page sends. A reply about one id is given as that id's own result. */
export function clientOf({ fetch }) {
  async function call(plugin, route, body, init) {
    const json = body && { body: JSON.stringify(body), headers: { 'content-type': 'application/json' } }
    return (await fetch(pathOf(plugin, route), { ...json, ...init })).json()
  }
  const mover = (...args) => call('move-to-workspace', ...args)
  const migrator = (...args) => call('session-migrator', ...args)
  async function archive(route, id, more) {
    const reply = await call('session-archive', route, { sessionIds: [id], ...more })
    return reply.results?.[0] ?? reply
  }
  return {
    call,
    move: (sessionId, { workspaceId }, init) => mover('move', { sessionId, workspaceId }, init),
    relocate: (sessionId, { workspaceId }, init) => mover('move', { sessionId, workspaceId, keepId: true }, init),
    undoMove: ({ moveId }) => mover('undo', { moveId }),
    reconnect: (from, to) => mover('reconnect', { from, to }),
    delete: (sessionId) => mover('delete', { sessionId }),
    restore: (id) => archive('restore', id),
    trash: (id) => archive('trash', id),
    untrash: (id) => archive('untrash', id),
    purge: (id, from) => archive('purge', id, { from }),
    trashed: async () => (await call('session-archive', 'trashed')).sessions,
    async export(id) {
      const { exportId } = await migrator('export', { sessionIds: [id] })
      return Buffer.from(await (await fetch(pathOf('session-migrator', `download?exportId=${exportId}`))).arrayBuffer())
    },
    async import(body, { workspaceId }) {
      const reply = await migrator(`import-file?workspaceId=${workspaceId}`, undefined, { body })
      return { ...reply, ...reply.result }
    },
    undoImport: ({ importId }) => migrator('undo', { importId }),
    findings: async () => (await call('registry-doctor', 'check', { deep: true })).findings,
    fix: (fix) => call('registry-doctor', 'apply', { fix }),
  }
}

function readRegistry({ workspaceRegistry }) {
  const workspaces = workspaceRegistry.list().map(({ path, sessionIds }) => ({ path, sessionIds }))
  return { workspaces, archived: workspaceRegistry.archivedSessionIds }
}

/** Without the outcome's details: `ok`, or the code. */
export const outcome = (reply) => (reply.ok ? 'ok' : reply.code)

export async function openStage(start, options = {}) {
  const home = await Home.create()
  const { workspaces } = await writeHome(home, { workspaces: ['shop', 'mobile', 'notes'], conversations: 0 })
  const [shop, mobile, notes] = workspaces
  // An empty folder that is younger than its workspace counts as missing.
  for (const { title } of workspaces) await home.project(title, { 'README.md': title })
  const dsh = await start(home, options)
  const client = clientOf(dsh)
  let seed = 0

  /** The ids of the stored conversations in which `text` occurs. */
  async function idsWith(text) {
    const ids = new Set()
    for (const { header, path } of await storedLogs(home.dir)) {
      if (header.origin === undefined && (await readLog(path)).lines.some((line) => line.includes(text)))
        ids.add(header.id)
    }
    return [...ids]
  }

  return {
    ...dsh,
    ...client,
    home,
    shop,
    mobile,
    notes,
    idsWith,
    archive: (id) => dsh.evaluate((ctx, archived) => ctx.workspaceRegistry.archiveSession(archived), id),
    async workspace(name) {
      const path = await home.project(name)
      const workspaceId = await dsh.evaluate(async (ctx, at) => (await ctx.workspaceRegistry.create(at)).id, path)
      return { workspaceId, path }
    },
    /** A new conversation in a workspace, with the file that it came from. */
    async conversation(workspace = shop, title = `Topic ${++seed}.`) {
      const conversation = buildConversation({ cwd: workspace.path, seed: title, title, version: dsh.version })
      const file = Buffer.from(jsonlOf(conversation))
      const imported = await client.import(file, workspace)
      expect(imported).toMatchObject({ ok: true, rootSessionId: conversation.id })
      return { id: conversation.id, title, file, imported }
    },
    /** Every place where the user finds a conversation that holds this text, or had this title when trashed. */
    async places(text) {
      const trashed = (await client.trashed()).filter(({ title }) => title === text)
      const registry = await dsh.evaluate(readRegistry)
      const stored = (await idsWith(text)).map((id): string => {
        const owners = registry.workspaces.filter(({ sessionIds }) => sessionIds.includes(id))
        const place = owners.map(({ path }) => basename(path)).join(' and ') || 'ungrouped'
        return registry.archived.includes(id) ? `${place}, archived` : place
      })
      return [...stored.sort(), ...trashed.map(() => 'trash')]
    },
    /** What the doctor would repair, and what operations have left lying about. */
    async leftovers() {
      const faults = (await client.findings()).filter(({ severity }) => severity !== 'notice')
      const lying = ['journal', 'staging'].map((name) => readdir(home.path('housekeeping', name)).catch(() => []))
      return [...faults, ...(await Promise.all(lying)).flat()]
    },
    async stop() {
      await dsh.host.stop()
      await home.remove()
    },
  }
}
