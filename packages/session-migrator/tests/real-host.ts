import { startHost } from '@dsh-housekeeping/testkit/host/index'
import { buildConversation, snapshotDirectory } from '@dsh-housekeeping/testkit/logs/index'
import { client } from './archives.ts'

export const configured = (config) => [{ id: 'dsh-housekeeping-session-migrator', config }]

/** A real DSH with the packed plugin, and a workspace to import into. */
export async function startMigrator(options = {}) {
  const host = await startHost({ plugins: ['session-migrator'], ...options })
  const { api, home } = host
  let seed = 0
  const fetch = (path, init) => api.fetch(path, init)
  const ready = async () => {
    while ((await fetch('/api/session.import')).status !== 405) await new Promise((done) => setTimeout(done, 20))
  }
  await ready()
  return {
    host,
    ...client(fetch),
    shop: await api.createWorkspace(await home.project('shop')),
    /** A conversation from another machine that this host has never seen. */
    foreign: (more = {}) => buildConversation({ cwd: '/far/away/shop', seed: `foreign ${seed++}`, ...more }),
    /** All that an import may change. */
    state: async () => ({
      sessions: await snapshotDirectory(home.path('sessions')),
      attachments: await snapshotDirectory(home.path('attachments')),
      workspaces: await api.workspaces(),
    }),
    async restart(changes) {
      await host.restart(changes)
      await ready()
    },
  }
}
