// Each job takes one workspace's conversations, a twentieth of the home.
import assert from 'node:assert/strict'
import { rename } from 'node:fs/promises'
import { jobOn, succeeded } from '@dsh-housekeeping/testkit/bench/index'
import type { Scenario, Scenarios, Stored, StoredInput, Way } from '@dsh-housekeeping/testkit/bench/index'
import { PLUGIN, type OrganizePlan, type SuggestResult } from '../src/protocol.ts'
import { BASELINE_PATH } from './baseline-plugin.ts'
import { assertErased, membersOf } from './checks.ts'

function manyIn(input: StoredInput, withRivals: boolean): Scenario<Stored> {
  const job = (operation: string) => jobOn(input, operation, { memoryMb: 64 })
  const [copyAll, moveAll, deleteAll] = [
    job('copy-move a workspace'),
    job('same-id move a workspace'),
    job('delete a workspace'),
  ]

  const overHttp: Way<Stored>['run'] = async (sample, { workspaces, conversations }) => {
    const [copied, to] = workspaces
    const [moved, deleted, lost, ungrouped] = [workspaces[2]!, workspaces[3]!, workspaces[4]!, workspaces[5]!]
    const count = to.sessionIds.length
    const renamed = `${lost.path}-renamed`
    await rename(lost.path, renamed)
    const host = await sample.boot({ plugins: [PLUGIN] })
    const post =
      <Result>(path: string, body: object) =>
      () =>
        succeeded<Result>(host.api.post(path, body))
    const moveMany = ({ sessionIds }: typeof to, keepId: boolean) =>
      post('/move-to-workspace/many', { sessionIds, workspaceId: to.workspaceId, keepId })

    await sample.measure(copyAll, host, moveMany(copied, false))
    await sample.measure(moveAll, host, moveMany(moved, true))
    const deleteMany = post(`/api/dsh-housekeeping/${PLUGIN}/delete-many`, { sessionIds: deleted.sessionIds })
    await sample.measure(deleteAll, host, deleteMany)
    for (const id of deleted.sessionIds) assertErased(host, deleted, id)

    const suggest = post<SuggestResult>('/move-to-workspace/suggest', { from: lost.path })
    assert.equal((await sample.measure(job('look for a renamed folder'), host, suggest)).conversations, count)
    const reconnect = post('/move-to-workspace/reconnect', { from: lost.path, to: renamed })
    await sample.measure(job('reconnect a workspace'), host, reconnect)

    await host.api.rpc('workspace.delete', { workspaceId: ungrouped.workspaceId })
    const makePlan = post<{ plan: OrganizePlan }>('/organize', { mode: 'plan' })
    const { plan } = await sample.measure(job('plan organizing'), host, makePlan)
    assert.equal(plan.summary.considered, conversations.length - count)
    const targets = plan.targets.map(({ path, sessions }) => ({
      path,
      sessionIds: sessions.map((one) => one.sessionId),
    }))
    await sample.measure(job('organize a workspace'), host, post('/organize', { mode: 'apply', targets }))

    const titled = new Map((await host.api.sessions()).map(({ sessionId, cwd, title }) => [sessionId, title && cwd]))
    const held = async (path: string) => (await membersOf(host, path)).filter((id) => titled.get(id) === path).length
    assert.deepEqual(await Promise.all([to.path, renamed, ungrouped.path].map(held)), [3 * count, count, count])
  }

  const byBaseline: Way<Stored>['run'] = async (sample, { workspaces: [from, { workspaceId, path }] }) => {
    const host = await sample.boot({ mount: [new URL('baseline-plugin.ts', import.meta.url)] })
    await sample.measure(copyAll, host, async () => {
      for (const sessionId of from.sessionIds) await succeeded(host.api.post(BASELINE_PATH, { sessionId, workspaceId }))
    })
    assert.equal((await membersOf(host, path)).length, 2 * from.sessionIds.length)
  }

  const byPeer: Way<Stored>['run'] = async (sample, { workspaces: [from, to] }) => {
    const host = await sample.boot()
    const each = (path: string) => async () => {
      for (const sessionId of from.sessionIds)
        await succeeded(host.api.post(path, { sessionId, workspaceId: to.workspaceId }))
    }
    await sample.measure(moveAll, host, each('/__sessionmove/move'))
    assert.equal((await membersOf(host, to.path)).length, 2 * from.sessionIds.length)
    await sample.measure(deleteAll, host, each('/__sessionmove/delete'))
    for (const id of from.sessionIds) assertErased(host, to, id)
  }

  const rivals: Way<Stored>[] = [
    { name: "the host's services", rival: 'baseline', limitSeconds: 15, run: byBaseline },
    { name: 'dsh-session-move', rival: 'peer', limitSeconds: 15, run: byPeer },
  ]
  return {
    name: `move many: ${input.name}`,
    input,
    ways: [{ name: 'HTTP', run: overHttp }, ...(withRivals ? rivals : [])],
  }
}

export const scenarios: Scenarios = ({ home2000, home20000 }) => [manyIn(home2000, true), manyIn(home20000, false)]
