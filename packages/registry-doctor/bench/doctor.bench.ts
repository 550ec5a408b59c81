import assert from 'node:assert/strict'
import { appendFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { Goal, Scenario, Scenarios, Way } from '@dsh-housekeeping/testkit/bench/index'
import type { HostContext } from '@dsh-housekeeping/testkit/host/index'
import { writeHome, type HomeConversation } from '@dsh-housekeeping/testkit/logs/index'
import { PLUGIN, type CheckResult } from '../src/protocol.ts'

/** How many logs there are, and how many of them do not load. */
interface Tally {
  logs: number
  broken: number
}

const CLI = join(import.meta.dirname, '../lib/cli.js')
const MB = 1e6

const tally = ({ logs, findings }: Pick<CheckResult, 'logs' | 'findings'>): Tally => ({ logs, broken: findings.length })

async function loadEach(ctx: HostContext): Promise<Tally> {
  const headers = (await ctx.sessionPersistence.list()) as { id: string }[]
  let broken = 0
  for (const { id } of headers) await ctx.sessionPersistence.inspect(id).catch(() => broken++)
  return { logs: headers.length, broken }
}

function ways(deep: boolean): Way<Tally, Tally>[] {
  return [
    {
      name: 'command',
      run: async (sample) =>
        tally(
          JSON.parse((await sample.measureCommand([CLI, '--json', ...(deep ? ['--deep'] : [])])).stdout) as CheckResult,
        ),
    },
    {
      name: 'plugin',
      async run(sample) {
        const host = await sample.boot({ plugins: [PLUGIN] })
        const check = async () => (await host.api.post(`/api/dsh-housekeeping/${PLUGIN}/check`, { deep })).json()
        return tally((await sample.measure(host, check)) as CheckResult)
      },
    },
    {
      name: deep ? 'load each' : 'host list',
      baseline: true,
      maxSamples: deep ? 1 : undefined,
      async run(sample) {
        const host = await sample.boot()
        return sample.measure(host, async () =>
          deep ? host.evaluate(loadEach) : { logs: (await host.api.sessions()).length, broken: 0 },
        )
      },
    },
  ]
}

function scan(
  name: string,
  deep: boolean,
  conversations: number,
  defaults: HomeConversation,
  goal: Goal,
): Scenario<Tally, Tally> {
  // In a home of many, one log is damaged at its very end, which only a check that reads everything finds.
  const broken = deep && conversations > 1 ? 1 : 0
  return {
    name: `doctor ${deep ? 'deep' : 'quick'} scan, ${name}`,
    goal,
    async prepare(home, seed) {
      const written = await writeHome(home, { seed, workspaces: Math.min(20, conversations), conversations, defaults })
      if (broken) await appendFile(written.conversations.at(-1)!.path, Buffer.alloc(64))
      return { logs: conversations, broken }
    },
    ways: ways(deep),
    verify: (found, expected) => assert.deepEqual(found, expected),
  }
}

export const scenarios: Scenarios = ({ quick }) => {
  const [count, size] = quick ? [200, 10] : [2000, 100]
  const home = `${count.toLocaleString('en-US')} conversations`
  const flat = { memoryMb: 100, stallMs: 50 }
  return [
    scan(home, false, count, { turns: 1 }, { ...flat, speedup: 1 }),
    scan(home, true, count, { turns: 1, bytes: 100_000 }, { ...flat, speedup: 12 }),
    scan(`one log of ${size} MB`, true, 1, { bytes: size * MB }, flat),
    scan(`one giant frame of ${size} MB`, true, 1, { bytes: size * MB, frames: 'giant' }, flat),
  ]
}
