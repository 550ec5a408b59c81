// The hosts that the contract runs on, behind one driver.
import { join } from 'node:path'
import { Home, startHost } from '@dsh-housekeeping/testkit/host/index'
import { startHost02 } from '@dsh-housekeeping/testkit/host-0.2/index'
import * as inHost from './in-host.ts'

const IN_HOST = new URL('in-host.ts', import.meta.url)

export async function realHost(compression) {
  const home = await Home.create()
  const host = await startHost({ home, compression, mount: [IN_HOST], trustedHosts: ['dsh.example:8443'] })
  const { api, model } = host
  return {
    host,
    home,
    version: 0,
    compression,
    call: (name, ...args) => host.call(IN_HOST, name, ...args),
    fetch: (path, { json, ...init } = {}) => (json ? api.post(path, json, init.headers) : api.fetch(path, init)),
    /** Takes a turn, and says in which folder. */
    async continueIn(id) {
      await api.prompt(id, 'Go on')
      await api.idle(id)
      return /working directory is (.*)\.\n/.exec(model.requests.findLast(({ prompt }) => prompt === 'Go on').system)[1]
    },
    async startTurn(id) {
      const held = model.hold(`Wait ${id}`)
      const turn = await api.send(id, `Wait ${id}`)
      await held.reached
      return async () => {
        held.release()
        await turn.finished()
        await api.idle(id)
      }
    },
    restart: () => host.restart(),
    stop: () => host.stop().then(() => home.remove()),
  }
}

export async function doubleHost(settings) {
  const home = await Home.create()
  const host = await startHost02({ ...settings, home: join(home.dir), plugins: [inHost] })
  return {
    host,
    home,
    version: 4,
    compression: settings.store === 'plain' ? 'none' : 'zstd',
    call: async (name, ...args) => JSON.parse(JSON.stringify((await { ...inHost }[name](host.ctx, ...args)) ?? null)),
    fetch: (path, init) => host.fetch(path, init),
    continueIn: async (id) => (await host.prompt(id)).directory,
    startTurn: (id) => host.markActivity(id, 'turn'),
    restart: () => host.restart(),
    stop: () => host.stop().then(() => home.remove()),
  }
}
