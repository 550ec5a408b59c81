import assert from 'node:assert/strict'
import { appendFile, readFile, truncate } from 'node:fs/promises'
import { join } from 'node:path'
import { jobOn, succeeded } from '@dsh-housekeeping/testkit/bench/index'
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
import type { HostContext } from '@dsh-housekeeping/testkit/host/index'
import { isFault, PLUGIN, type ApplyResult, type CheckResult } from '../src/protocol.ts'

type Run = Way<Stored>['run']

const CLI = join(import.meta.dirname, '../lib/cli.js')
const API = `/api/dsh-housekeeping/${PLUGIN}`

/** How many logs there are, and how many faults. */
const tally = ({ logs, findings }: CheckResult) => [logs, findings.filter(isFault).length]

/** Damage at the very end of a log, which only a check that reads everything finds. */
const damage = ({ subject }: Stored) => appendFile(subject.path, Buffer.alloc(64))

const jobFor = (input: StoredInput, operation: string, goal?: Goal) =>
  jobOn(input, operation, { memoryMb: 100, ...goal })

async function command(sample: Sample, job: Job, ...args: string[]): Promise<CheckResult> {
  const withoutHost = { ...job, goal: { ...job.goal, stallMs: undefined } }
  const { stdout, stderr, exitCode } = await sample.measureCommand(withoutHost, [CLI, '--json', ...args])
  assert.notEqual(exitCode, 2, stdout + stderr)
  return JSON.parse(stdout) as CheckResult
}

async function countUnloadable(ctx: HostContext): Promise<number> {
  let broken = 0
  for (const { id } of await ctx.sessionPersistence.list())
    await ctx.sessionPersistence.inspect(id).catch(() => broken++)
  return broken
}

function scan(input: StoredInput, operation: 'quick check' | 'deep check'): Scenario<Stored> {
  const deep = operation === 'deep check'
  const run: Run = async (sample, stored) => {
    await damage(stored)
    const found = await command(sample, jobFor(input, operation), ...(deep ? ['--deep'] : []))
    assert.deepEqual(tally(found), [stored.conversations.length, Number(deep)])
  }
  return { name: `doctor: ${input.name}`, input, ways: [{ name: 'CLI', run }] }
}

function everything(input: StoredInput): Scenario<Stored> {
  const [quick, deep] = [jobFor(input, 'quick check', { speedup: 1 }), jobFor(input, 'deep check', { speedup: 12 })]

  const byCommand: Run = async (sample, stored) => {
    const logs = stored.conversations.length
    await damage(stored)
    assert.deepEqual(tally(await command(sample, quick)), [logs, 0])
    assert.deepEqual(tally(await command(sample, deep, '--deep')), [logs, 1])
    const registry = sample.home.path('storages/workspace.json')
    await truncate(registry, 1000)
    assert.deepEqual(tally(await command(sample, jobFor(input, 'repair a cut-off registry'), '--fix')), [logs, 0])
    await command(sample, jobFor(input, 'undo a repair'), '--undo')
    assert.equal((await readFile(registry)).length, 1000)
  }

  const overHttp: Run = async (sample, stored) => {
    await damage(stored)
    const host = await sample.boot({ plugins: [PLUGIN] })
    for (const job of [quick, deep]) {
      const check = () => succeeded<CheckResult>(host.api.post(`${API}/check`, { deep: job === deep }))
      assert.deepEqual(tally(await sample.measure(job, host, check)), [
        stored.conversations.length,
        Number(job === deep),
      ])
    }
    const [, emptied] = stored.workspaces
    await host.evaluate(async (ctx, { workspaceId, sessionIds }) => {
      for (const id of sessionIds) await ctx.workspaceRegistry.get(workspaceId).detachSession(id)
    }, emptied)
    const regroup = () => succeeded<ApplyResult>(host.api.post(`${API}/apply`, { fix: 'regroup' }))
    const { applied } = await sample.measure(jobFor(input, 'regroup a workspace'), host, regroup)
    assert.equal(applied, emptied.sessionIds.length)
  }

  const byHost: Run = async (sample, stored) => {
    await damage(stored)
    const host = await sample.boot()
    assert.equal((await sample.measure(quick, host, () => host.api.sessions())).length, stored.conversations.length)
    assert.equal(await sample.measure(deep, host, () => host.evaluate(countUnloadable)), 1)
  }

  return {
    name: `doctor: ${input.name}`,
    input,
    ways: [
      { name: 'CLI', run: byCommand },
      { name: 'HTTP', run: overHttp },
      { name: "the host's list, or loading each", rival: 'baseline', run: byHost },
    ],
  }
}

export const scenarios: Scenarios = ({ log10MB, log100MB, log1GB, giantFrame, home2000, home20000 }) => [
  ...[log10MB, log100MB, log1GB, giantFrame].map((input) => scan(input, 'deep check')),
  everything(home2000),
  scan(home20000, 'quick check'),
]
