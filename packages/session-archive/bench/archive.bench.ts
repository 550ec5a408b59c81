import assert from 'node:assert/strict'
import { warmCache, type Scenario, type Scenarios, type Way } from '@dsh-housekeeping/testkit/bench/index'
import type { Home, Host, HostOptions } from '@dsh-housekeeping/testkit/host/index'
import { writeHome, type HomeConversation } from '@dsh-housekeeping/testkit/logs/index'
import { PLUGIN } from '../src/protocol.ts'
import { BASELINE_PREFIX } from './baseline-plugin.ts'

type Fixture = { id: string; title: string | undefined }[]

interface Outcome {
  host: Host
  sessions: Fixture
}

type Call = (host: Host, prefix: string, fixture: Fixture) => Promise<Response>

const PREFIX = '/dsh-session-archive'
const STALL_MS = 50
const NEEDLE = 'Find the "Zebra" 斑马'
const NEEDLE_EVERY = 50
const CHANGED = 100

function way(call: Call, prefix: string, options: HostOptions, before?: Call): Way<Fixture, Outcome>['run'] {
  return async (sample, fixture) => {
    const host = await sample.boot(options)
    await before?.(host, prefix, fixture)
    const body = await sample.measure(host, async () => (await call(host, prefix, fixture)).text())
    const reply = JSON.parse(body) as { ok: boolean; sessions?: Fixture; results?: { ok: boolean }[] }
    assert.ok(reply.ok && (reply.results ?? []).every(({ ok }) => ok), body.slice(0, 500))
    return { host, sessions: reply.sessions ?? [] }
  }
}

const plugin = (call: Call, before?: Call): Way<Fixture, Outcome> => ({
  name: 'plugin',
  run: way(call, PREFIX, { plugins: [PLUGIN] }, before),
})

const baseline = (call: Call, maxSamples?: number): Way<Fixture, Outcome> => ({
  name: 'baseline',
  baseline: true,
  maxSamples,
  run: way(call, BASELINE_PREFIX, { mount: [new URL('baseline-plugin.ts', import.meta.url)] }),
})

const archive =
  (count: number, defaults: HomeConversation) =>
  async (home: Home, seed: string): Promise<Fixture> => {
    const { conversations } = await writeHome(home, {
      seed,
      workspaces: 20,
      defaults: { archived: true, turns: 1, ...defaults },
      conversations: Array.from({ length: count }, (_, at) => (at % NEEDLE_EVERY === 0 ? { prompts: [NEEDLE] } : {})),
    })
    await warmCache(home, [conversations[0]!.id])
    return conversations.map(({ id, conversation }) => ({ id, title: conversation.title }))
  }

const list: Call = ({ api }, prefix) => api.fetch(`${prefix}/archived`)
const search: Call = ({ api }, prefix) => api.fetch(`${prefix}/search?q=${encodeURIComponent(NEEDLE.toUpperCase())}`)
const change =
  (route: string): Call =>
  ({ api }, prefix, fixture) =>
    api.post(`${prefix}/${route}`, { sessionIds: idsOf(fixture.slice(0, CHANGED)) })

const idsOf = (rows: readonly { id: string }[]) => rows.map(({ id }) => id).sort()

function verifyTitles({ sessions }: Outcome, fixture: Fixture): void {
  const titles = (rows: Fixture) => new Map(rows.map(({ id, title }) => [id, title]))
  assert.deepEqual(titles(sessions), titles(fixture))
}

function verifyHits({ sessions }: Outcome, fixture: Fixture): void {
  assert.deepEqual(idsOf(sessions), idsOf(fixture.filter((_, at) => at % NEEDLE_EVERY === 0)))
}

const verifyStored =
  (from: number) =>
  async ({ host: { api } }: Outcome, fixture: Fixture) => {
    const expected = idsOf(fixture.slice(from))
    assert.deepEqual((await api.sessions()).map(({ sessionId }) => sessionId).sort(), expected)
    assert.deepEqual((await api.workspaces()).flatMap(({ sessionIds }) => sessionIds).sort(), expected)
  }

export const scenarios: Scenarios = ({ quick }) => {
  const [count, largeMb] = quick ? [200, 5] : [2000, 100]
  const of = count.toLocaleString('en-US')
  // Listing and deleting never read a log's body, so theirs can be short.
  const short = archive(count, {})
  const stallMs = STALL_MS
  const all: Scenario<Fixture, Outcome>[] = [
    {
      name: `list ${of} archived`,
      goal: { speedup: 5, stallMs },
      prepare: short,
      ways: [plugin(list), baseline(list)],
      verify: verifyTitles,
    },
    {
      name: `delete ${CHANGED} of ${of} archived`,
      goal: { speedup: 20, stallMs },
      prepare: short,
      ways: [plugin(change('purge')), baseline(change('purge'), 1)],
      verify: verifyStored(CHANGED),
    },
    {
      name: `trash ${CHANGED} of ${of} archived`,
      goal: { stallMs },
      prepare: short,
      ways: [plugin(change('trash'))],
      verify: verifyStored(CHANGED),
    },
    {
      name: `untrash ${CHANGED} of ${of} archived`,
      goal: { stallMs },
      prepare: short,
      ways: [plugin(change('untrash'), change('trash'))],
      verify: verifyStored(0),
    },
    {
      name: `search ${of} archived of 100 KB`,
      goal: { speedup: 10, stallMs },
      prepare: archive(count, { bytes: 100_000 }),
      ways: [plugin(search), baseline(search, 1)],
      verify: verifyHits,
    },
    {
      name: `search 2 archived of ${largeMb} MB, in Chinese`,
      goal: { stallMs, memoryMb: 64 },
      prepare: archive(2, { bytes: largeMb * 1e6, language: 'zh' }),
      ways: [plugin(search), baseline(search, 1)],
      verify: verifyHits,
    },
  ]
  return all
}
