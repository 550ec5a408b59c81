// A spring clean of a home in which nothing is archived yet. Some conversations have images, and some images are unused.
import assert from 'node:assert/strict'
import { existsSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { dirname } from 'node:path'
import { jobOn, succeeded } from '@dsh-housekeeping/testkit/bench/index'
import type { Goal, Sample, Scenario, Scenarios, Stored, StoredInput } from '@dsh-housekeeping/testkit/bench/index'
import type { Host } from '@dsh-housekeeping/testkit/host/index'
import { buildConversation, storeConversation } from '@dsh-housekeeping/testkit/logs/index'
import { PLUGIN, type BulkResult, type IdlePreview, type StorageReport } from '../src/protocol.ts'
import { BASELINE_PREFIX } from './clean-up-baseline.ts'

const IMAGES = 50
const FLAT: Goal = { memoryMb: 64 }
const AHEAD: Goal = { ...FLAT, speedup: 2 }

type Visit = Awaited<ReturnType<typeof arrive>>
type Step = (visit: Visit) => Promise<void>

async function arrive(sample: Sample, stored: Stored, input: StoredInput, isOurs: boolean) {
  async function withImages(seed: string) {
    const conversation = buildConversation({ cwd: stored.workspaces[0].path, seed, images: IMAGES })
    const [root] = await storeConversation(sample.home.dir, conversation)
    const objects = conversation.images.map(({ sha256 }) =>
      sample.home.path('attachments/v1/objects', sha256.slice(0, 2), sha256),
    )
    return { id: conversation.id, directory: dirname(root!.path), objects }
  }
  const [kept, lost] = [await withImages('kept'), await withImages('lost')]
  await rm(lost.directory, { recursive: true })
  const baseline = new URL('clean-up-baseline.ts', import.meta.url)
  const host: Host = await sample.boot(isOurs ? { plugins: [PLUGIN] } : { mount: [baseline] })

  function ask<Result>(operation: string, goal: Goal, route: string, body?: object): Promise<Result> {
    const path = `${isOurs ? '/dsh-session-archive' : BASELINE_PREFIX}/${route}`
    return sample.measure(jobOn(input, operation, goal), host, () =>
      succeeded<Result>(body ? host.api.post(path, body) : host.api.fetch(path)),
    )
  }
  return { host, stored, kept, lost, ask }
}

const present = (paths: string[]) => paths.filter((path) => existsSync(path)).length

const list: Step = async ({ ask, stored }) => {
  const { sessions } = await ask<{ sessions: unknown[] }>('list active', {}, 'active')
  assert.equal(sessions.length, stored.conversations.length + 1)
}

const preview: Step = async ({ ask, stored }) => {
  const { sessions, spared } = await ask<IdlePreview>('preview the idle rule', {}, 'idle?days=1')
  assert.equal(sessions.length + spared.length, stored.conversations.length + 1)
}

const report: Step = async ({ ask }) => {
  for (const operation of ['storage report', 'storage report again']) {
    const { unused } = await ask<StorageReport>(operation, AHEAD, 'storage?top=10')
    assert.equal(unused.length, IMAGES)
  }
}

const free: Step = async ({ ask, kept, lost }) => {
  const attachmentIds = lost.objects.map((path) => `sha256:${path.slice(-64)}`)
  await ask('free unused attachments', AHEAD, 'free', { attachmentIds })
  assert.deepEqual([present(lost.objects), present(kept.objects)], [0, IMAGES])
}

const archive: Step = async ({ ask, host, stored }) => {
  const { sessionIds } = stored.workspaces[1]
  await ask('archive a workspace', AHEAD, 'archive', { sessionIds })
  assert.deepEqual(new Set(await host.api.archivedIds()), new Set(sessionIds))
}

const trash: Step = async ({ ask, stored }) => {
  const { sessionIds } = stored.workspaces[2]!
  for (const [operation, route, from] of [
    ['trash an active workspace', 'trash', 'active'],
    ['empty the trash', 'purge', 'trash'],
  ] as const) {
    const { results } = await ask<BulkResult>(operation, FLAT, route, { sessionIds, from })
    assert.equal(results.filter(({ ok }) => ok).length, sessionIds.length)
  }
}

/** The first after a start has to read every log. */
const deleteWithImages =
  (operation: string): Step =>
  async ({ ask, kept }) => {
    await ask(operation, FLAT, 'purge', { sessionIds: [kept.id], from: 'active' })
    assert.equal(present([kept.directory, ...kept.objects]), 0)
  }

function scenario(name: string, input: StoredInput, ours: Step[], baseline: Step[] = []): Scenario<Stored> {
  const running = (steps: Step[]) => async (sample: Sample, stored: Stored) => {
    const visit = await arrive(sample, stored, input, steps === ours)
    for (const step of steps) await step(visit)
  }
  const rival = { name: "the host's services", rival: 'baseline' as const, run: running(baseline) }
  const ways = [{ name: 'HTTP', run: running(ours) }, ...(baseline.length > 0 ? [rival] : [])]
  return { name: `clean-up ${name}: ${input.name}`, input, ways }
}

export const scenarios: Scenarios = ({ home2000, home20000 }) => [
  scenario(
    'storage',
    home2000,
    [list, preview, report, free, archive, trash, deleteWithImages('delete one with images')],
    [archive, report, free],
  ),
  scenario('first delete', home2000, [deleteWithImages('delete one with images, first after a start')]),
  scenario('storage', home20000, [list, report]),
]
