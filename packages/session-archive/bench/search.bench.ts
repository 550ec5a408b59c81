// The first search of a home, the next ones, and the first after a restart.
import assert from 'node:assert/strict'
import { readdir, writeFile } from 'node:fs/promises'
import { setTimeout as sleep } from 'node:timers/promises'
import { jobOn, NEEDLE, succeeded } from '@dsh-housekeeping/testkit/bench/index'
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
import type { Host } from '@dsh-housekeeping/testkit/host/index'
import { PLUGIN } from '../src/protocol.ts'
import type { SearchResult, TranscriptResult } from '../src/reading/protocol.ts'
import { BASELINE_PREFIX } from './baseline-plugin.ts'

const SQLITE = 'session-query-sqlite'
const DECOMPRESS = 'decompress each log'
/** In nearly every conversation. */
const COMMON_WORDS = ['cache order', 'buffer schema']
const FLAT: Goal = { memoryMb: 64 }
/** The search that kept nothing ran at 0.9 times the speed of decompressing. */
const AS_BEFORE = 1.11

const saysNeedle = ({ conversations }: Stored) => conversations.filter((one) => one.saysNeedle).map(({ id }) => id)

async function search(sample: Sample, host: Host, job: Job, q: string): Promise<string[]> {
  const path = `/dsh-session-archive/search?${new URLSearchParams({ q, in: 'all' })}`
  const { sessions } = await sample.measure(job, host, () => succeeded<SearchResult>(host.api.fetch(path)))
  return sessions.map(({ id }) => id)
}

async function findNeedle(sample: Sample, host: Host, job: Job, stored: Stored): Promise<void> {
  assert.deepEqual(new Set(await search(sample, host, job, NEEDLE.toUpperCase())), new Set(saysNeedle(stored)))
}

async function untilSaved({ home }: Sample, { conversations }: Stored): Promise<void> {
  const saved = () => readdir(home.path('housekeeping', 'search')).catch(() => [])
  while ((await saved()).length < conversations.length) await sleep(100)
}

function manyConversations(input: StoredInput): Scenario<Stored> {
  const baseline = jobOn(input, 'first search')
  const again = jobOn(input, 'search again')
  const first = jobOn(input, 'first search', {
    // With its helping threads.
    memoryMb: 128,
    within: [{ way: SQLITE, factor: 0.5 }, ...(input.large ? [{ way: DECOMPRESS, factor: AS_BEFORE }] : [])],
  })
  const later = (name: string, memory = FLAT): Job => ({
    ...jobOn(input, name, {
      ...memory,
      speedup: input.large ? 10 : undefined,
      within: [{ job: again.name, way: SQLITE, factor: 0.5 }],
    }),
    baselineOf: baseline.name,
  })
  const ours: Way<Stored>['run'] = async (sample, stored) => {
    const host = await sample.boot({ plugins: [PLUGIN] })
    await findNeedle(sample, host, first, stored)
    await findNeedle(sample, host, later('search again'), stored)
    const next = { ...later('search on for other common words', {}), isWarm: true }
    for (const [at, job] of [later('search for common words'), next].entries()) {
      const found = await search(sample, host, job, COMMON_WORDS[at]!)
      assert(found.length > 0.5 * stored.conversations.length)
    }
    await untilSaved(sample, stored)
    await host.shutdown()
    await findNeedle(sample, await sample.boot({ plugins: [PLUGIN] }), later('search after a restart'), stored)
  }
  const decompress: Way<Stored>['run'] = async (sample, { conversations }) => {
    const host = await sample.boot({ mount: [new URL('baseline-plugin.ts', import.meta.url)] })
    const path = `${BASELINE_PREFIX}/decompress`
    const { bytes } = await sample.measure(baseline, host, () => succeeded<{ bytes: number }>(host.api.fetch(path)))
    assert(bytes > 0.9 * conversations.reduce((sum, one) => sum + one.bytes, 0))
  }
  // DSH ships with it switched off. Its answer has the best twenty.
  const sqlite: Way<Stored>['run'] = async (sample, stored) => {
    const row = { id: SQLITE, config: { path: ':memory:', openAt: 'first-search' } }
    await writeFile(sample.home.path('cordis.patch.yml'), JSON.stringify([row]))
    const host = await sample.boot()
    for (const job of [baseline, again]) {
      const ask = () =>
        host.api.rpc('session.search', { query: 'Zebra' }) as Promise<{ items: { sessionId: string }[] }>
      const { items } = await sample.measure(job, host, ask)
      assert(items.length > 0 && items.every(({ sessionId }) => saysNeedle(stored).includes(sessionId)))
    }
  }
  const ways: Way<Stored>[] = [
    { name: 'HTTP', run: ours },
    { name: DECOMPRESS, rival: 'baseline', samples: 3, run: decompress },
    { name: SQLITE, rival: 'reference', limitSeconds: 300, run: sqlite },
  ]
  return { name: `search: ${input.name}`, input, ways }
}

function oneLongLog(input: StoredInput): Scenario<Stored> {
  const run: Way<Stored>['run'] = async (sample, stored) => {
    const host = await sample.boot({ plugins: [PLUGIN] })
    for (const name of ['first search', 'search again'])
      await findNeedle(sample, host, jobOn(input, name, FLAT), stored)
    const path = `/dsh-session-archive/transcript?id=${stored.subject.id}&page=0`
    const job = jobOn(input, 'read a transcript', FLAT)
    const { messages } = await sample.measure(job, host, () => succeeded<TranscriptResult>(host.api.fetch(path)))
    assert.equal(messages[0]?.text, NEEDLE)
  }
  return { name: `search and read: ${input.name}`, input, ways: [{ name: 'HTTP', run }] }
}

export const scenarios: Scenarios = ({ home200, home2000, log10MB, log100MB, littleStreaming }) => [
  // On a slow machine, DSH's first search of the larger home outlasts its limit.
  ...[home200, home2000].map(manyConversations),
  ...[log10MB, log100MB, littleStreaming].map(oneLongLog),
]
