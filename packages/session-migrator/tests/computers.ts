// A real DSH with every plugin, as one of several computers that share a backup folder.
import { basename, join } from 'node:path'
import { allPlugins, startHost } from '@dsh-housekeeping/testkit/host/index'
import { readLog, storedLogs } from '@dsh-housekeeping/testkit/logs/index'
import { expect } from 'vitest'
import { client } from './archives.ts'

export async function startComputer(options = {}) {
  const host = await startHost({ plugins: allPlugins(), ...options })
  const { api, home } = host
  const migrator = client((path, init) => api.fetch(path, init))
  const call = async (plugin, route, body) => (await api.post(`/api/dsh-housekeeping/${plugin}/${route}`, body)).json()
  async function must(plugin, route, body) {
    const reply = await call(plugin, route, body)
    expect(reply.results?.[0] ?? reply, `${route}: ${JSON.stringify(reply)}`).toMatchObject({ ok: true })
    return reply
  }
  const workspace = async (name) => (await api.workspaces()).find(({ path }) => basename(path) === name)

  return {
    host,
    api,
    home,
    ...migrator,
    call,
    must,
    workspace,
    projects: join(home.root, 'projects'),
    addWorkspace: async (name) => api.createWorkspace(await home.project(name, { 'README.md': name })),
    backUp: (folder) => must('session-migrator', 'backup', { folder }),
    restore: (from, more = {}) => must('session-migrator', 'restore', { from, ...more }),
    shelve: (route, id, more = {}) => must('session-archive', route, { sessionIds: [id], ...more }),
    trash: (id) => api.archive(id).then(() => must('session-archive', 'trash', { sessionIds: [id] })),
    move: async (sessionId, name, keepId) =>
      must('move-to-workspace', 'move', { sessionId, workspaceId: (await workspace(name)).workspaceId, keepId }),
    async say(id, text) {
      expect(await api.prompt(id, text)).toMatchObject({ reason: 'completed' })
      await api.idle(id)
    },
    /** Each conversation as its log and the registry have it. */
    async conversations() {
      await host.evaluate((ctx) =>
        Promise.all(ctx.sessions.list().map((one) => ctx.sessions.flush(one))).then(() => {}),
      )
      const [workspaces, archived, logs] = [await api.workspaces(), await api.archivedIds(), await storedLogs(home.dir)]
      const found = []
      for (const { header, path } of logs.filter((log) => log.header.origin === undefined)) {
        const { rows } = await readLog(path)
        const said = rows.filter(({ type, data }) => type === 'user/message' && data.source.kind === 'user')
        const owner = workspaces.find(({ sessionIds }) => sessionIds.includes(header.id))
        if (said.length === 0) continue
        found.push({
          id: header.id,
          title: rows.findLast(({ type }) => type === 'session/title')?.data.title,
          place: owner ? basename(owner.path) : 'Ungrouped',
          archived: archived.includes(header.id),
          prompts: said.map(({ data }) => data.content.findLast(({ text }) => text).text),
        })
      }
      return found.sort((left, right) => (left.id < right.id ? -1 : 1))
    },
  }
}

/** By title, the state of each conversation of a restore and what became of it. */
export const outcomesOf = ({ conversations }) =>
  Object.fromEntries(
    conversations.map(({ title, state, outcome, changes }) => [title, [state, outcome, ...changes].join(' ')]),
  )
