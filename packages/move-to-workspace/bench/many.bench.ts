import assert from 'node:assert/strict'
import { rename } from 'node:fs/promises'
import type { Sample, Scenario, Scenarios } from '@dsh-housekeeping/testkit/bench/index'
import type { Home, Host } from '@dsh-housekeeping/testkit/host/index'
import { writeHome, type WrittenWorkspace } from '@dsh-housekeeping/testkit/logs/index'
import { PLUGIN, type OrganizePlan } from '../src/protocol.ts'
import { BASELINE_PATH } from './baseline-plugin.ts'
import { FLAT } from './move-scenario.ts'

const WORKSPACES = 20

interface Fixture {
  from: WrittenWorkspace
  to: WrittenWorkspace
}

async function post<Result>({ api }: Host, path: string, body: object): Promise<Result> {
  const reply = await api.post(path, body)
  const text = await reply.text()
  assert.equal(reply.status, 200, `POST ${path} answered ${text}`)
  return JSON.parse(text) as Result
}

/** One request on a fresh host. */
async function measured<Result>(sample: Sample, path: string, body: object) {
  const host = await sample.boot({ plugins: [PLUGIN] })
  return { host, result: await sample.measure(host, () => post<Result>(host, path, body)) }
}

async function assertHolds({ api }: Host, path: string, count: number): Promise<void> {
  const members = new Set((await api.workspaces()).find((workspace) => workspace.path === path)?.sessionIds)
  const listed = (await api.sessions()).filter(
    ({ sessionId, cwd, title }) => members.has(sessionId) && cwd === path && title,
  )
  assert.equal(listed.length, count)
}

export const scenarios: Scenarios = ({ quick }) => {
  const size = quick ? 200 : 2000
  const count = size / WORKSPACES
  const inHome = `in a home of ${size.toLocaleString('en-US')}`

  async function prepare(home: Home, seed: string): Promise<Fixture> {
    const { workspaces } = await writeHome(home, {
      seed,
      workspaces: WORKSPACES,
      conversations: size,
      defaults: { turns: 1 },
    })
    return { from: workspaces[0]!, to: workspaces[1]! }
  }

  const moveMany =
    (keepId: boolean) =>
    async (sample: Sample, { from, to }: Fixture) =>
      (
        await measured(sample, '/move-to-workspace/many', {
          sessionIds: from.sessionIds,
          workspaceId: to.workspaceId,
          keepId,
        })
      ).host

  const moving: Scenario<Fixture, Host> = {
    name: `move ${count} ${inHome}`,
    goal: FLAT,
    prepare,
    ways: [
      { name: 'plugin', run: moveMany(false) },
      { name: 'keep id', run: moveMany(true) },
      {
        name: 'baseline',
        baseline: true,
        maxSamples: 1,
        async run(sample, { from, to: { workspaceId } }) {
          const host = await sample.boot({ mount: [new URL('baseline-plugin.ts', import.meta.url)] })
          await sample.measure(host, async () => {
            for (const sessionId of from.sessionIds) await post(host, BASELINE_PATH, { sessionId, workspaceId })
          })
          return host
        },
      },
    ],
    verify: (host, { to }) => assertHolds(host, to.path, 2 * count),
  }

  const renamed = ({ from }: Fixture) => `${from.path}-renamed`
  const reconnecting: Scenario<Fixture, Host> = {
    name: `reconnect ${count} ${inHome}`,
    goal: FLAT,
    async prepare(home, seed) {
      const fixture = await prepare(home, seed)
      await rename(fixture.from.path, renamed(fixture))
      return fixture
    },
    ways: [
      {
        name: 'plugin',
        run: async (sample, fixture) =>
          (await measured(sample, '/move-to-workspace/reconnect', { from: fixture.from.path, to: renamed(fixture) }))
            .host,
      },
    ],
    verify: (host, fixture) => assertHolds(host, renamed(fixture), count),
  }

  const planning: Scenario<Fixture, { plan: OrganizePlan }> = {
    name: `plan organizing ${inHome}`,
    goal: FLAT,
    prepare,
    ways: [
      {
        name: 'plugin',
        run: async (sample) => (await measured<{ plan: OrganizePlan }>(sample, '/organize', { mode: 'plan' })).result,
      },
    ],
    verify: ({ plan }) => assert.equal(plan.summary.considered, size),
  }
  return [moving, reconnecting, planning]
}
