// Every conversation is archived. A job on many takes one workspace's, a twentieth of the home.
import assert from 'node:assert/strict'
import { existsSync } from 'node:fs'
import { archiveOffline, jobOn, succeeded } from '@dsh-housekeeping/testkit/bench/index'
import type {
  Goal,
  Job,
  Sample,
  Scenario,
  Scenarios,
  Stored,
  StoredInput,
  Way,
} from '@dsh-housekeeping/testkit/bench/index'
import type { Host, HostOptions } from '@dsh-housekeeping/testkit/host/index'
import { PLUGIN, type TrashedResult } from '../src/protocol.ts'
import { BASELINE_PREFIX } from './baseline-plugin.ts'

interface Listed {
  id?: string
  sessionId?: string
  title?: string
}

/** A way's routes, below its prefix. */
interface Provider extends Omit<Way<Stored>, 'run'> {
  boot?: HostOptions
  prefix: string
  routes: { list: string; restore?: string; purge: string }
  headers?: Record<string, string>
}

interface Visit {
  sample: Sample
  stored: Stored
  host: Host
  provider: Provider
}

type Step = (visit: Visit, input: StoredInput) => Promise<void>

const OURS: Provider = {
  name: 'HTTP',
  boot: { plugins: [PLUGIN] },
  prefix: '/dsh-session-archive',
  routes: { list: 'archived', restore: 'restore', purge: 'purge' },
}

const BASELINE: Provider = {
  name: "the host's services",
  rival: 'baseline',
  limitSeconds: 30,
  boot: { mount: [new URL('baseline-plugin.ts', import.meta.url)] },
  prefix: BASELINE_PREFIX,
  routes: { list: 'archived', purge: 'purge' },
}

const ONE_WRITE: Provider = { ...BASELINE, name: 'one registry write', rival: 'reference', samples: 3 }

const PEERS: Provider[] = [
  {
    name: 'dsh-archived-chats',
    rival: 'peer',
    limitSeconds: 10,
    prefix: '/plugins/dsh-archived-chats',
    routes: { list: 'state', restore: 'unarchive-all', purge: 'delete-all' },
    headers: { 'x-dsh-archived-chats': '1' },
  },
  {
    name: 'dsh-sessions-manager',
    rival: 'peer',
    limitSeconds: 10,
    prefix: '/archived-sessions',
    routes: { list: 'list', restore: 'restore-many', purge: 'delete-many' },
  },
]

const FLAT: Goal = { memoryMb: 64 }

function get<Result>({ sample, host, provider }: Visit, job: Job, route: string): Promise<Result> {
  return sample.measure(job, host, () => succeeded<Result>(host.api.fetch(`${provider.prefix}/${route}`)))
}

async function change({ sample, host, provider }: Visit, job: Job, route: string, sessionIds: string[]): Promise<void> {
  const path = `${provider.prefix}/${route}`
  await sample.measure(job, host, () => succeeded(host.api.post(path, { sessionIds }, provider.headers)))
}

function assertStoredExcept({ stored }: Visit, gone: string[], among = gone): void {
  const missing = stored.conversations.filter(({ id, path }) => among.includes(id) && !existsSync(path))
  assert.deepEqual(
    missing.map(({ id }) => id),
    gone,
  )
}

const list =
  (goal?: Goal): Step =>
  async (visit, input) => {
    const job = jobOn(input, 'list archived', goal)
    const { sessions, items } = await get<{ sessions?: Listed[]; items: Listed[] }>(
      visit,
      job,
      visit.provider.routes.list,
    )
    const titles = (rows: Listed[]) => new Map(rows.map(({ id, sessionId, title }) => [id ?? sessionId, title]))
    assert.deepEqual(titles(sessions ?? items), titles(visit.stored.conversations))
  }

const trash: Step = async (visit, input) => {
  const { sessionIds } = visit.stored.workspaces[0]
  await change(visit, jobOn(input, 'trash a workspace', FLAT), 'trash', sessionIds)
  assertStoredExcept(visit, sessionIds)
  const { sessions } = await get<TrashedResult>(visit, jobOn(input, 'list the trash', FLAT), 'trashed')
  assert.equal(sessions.length, sessionIds.length)
  await change(visit, jobOn(input, 'put a workspace back', FLAT), 'untrash', sessionIds)
  assertStoredExcept(visit, [], sessionIds)
}

const restore: Step = async (visit, input) => {
  const { sessionIds } = visit.stored.workspaces[1]
  await change(visit, jobOn(input, 'restore a workspace', FLAT), visit.provider.routes.restore!, sessionIds)
  assert.equal((await visit.host.api.archivedIds()).length, visit.stored.conversations.length - sessionIds.length)
}

const writeOnce: Step = (visit, input) =>
  change(visit, jobOn(input, 'restore a workspace'), 'write', visit.stored.workspaces[1].sessionIds)

const purge: Step = async (visit, input) => {
  const { sessionIds } = visit.stored.workspaces[2]!
  const job = jobOn(input, 'delete an archived workspace', { ...FLAT, speedup: 20 })
  await change(visit, job, visit.provider.routes.purge, sessionIds)
  assertStoredExcept(visit, sessionIds)
}

function scenario(name: string, input: StoredInput, plans: [Provider, ...Step[]][]): Scenario<Stored> {
  const ways = plans.map(([provider, ...steps]): Way<Stored> => {
    const run: Way<Stored>['run'] = async (sample, stored) => {
      await archiveOffline(sample.home, stored.conversations)
      const host = await sample.boot(provider.boot)
      for (const step of steps) await step({ sample, stored, host, provider }, input)
    }
    return { ...provider, run }
  })
  return { name: `archive ${name}: ${input.name}`, input, ways }
}

export const scenarios: Scenarios = ({ home20, home2000, home20000 }) => {
  const listAll = list({ speedup: 5 })
  const peers = (...steps: Step[]) => PEERS.map((peer): [Provider, ...Step[]] => [peer, ...steps])
  return [
    scenario('list', home20, [[OURS, list()]]),
    scenario('list', home2000, [[OURS, listAll], [BASELINE, listAll], ...peers(listAll)]),
    scenario('list', home20000, [[OURS, list()]]),
    scenario('changes', home2000, [
      [OURS, restore, purge, trash],
      [BASELINE, purge],
      [ONE_WRITE, writeOnce],
      ...peers(restore, purge),
    ]),
  ]
}
