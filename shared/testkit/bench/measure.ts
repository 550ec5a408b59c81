import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { Agent, get } from 'node:http'
import type { Readable } from 'node:stream'
import { text } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import { CAN_MEASURE_MEMORY, peakMb, watchMemory } from './memory.ts'
import { PING_PATH } from './ping-plugin.ts'

export interface Figures {
  ms: number
  memoryMb?: number
  stallMs?: number
  /** The job was given up, so `ms` is a lower bound. */
  over?: true
}

export interface Measured<Result> {
  result: Result
  figures: Figures
}

export interface CommandResult {
  exitCode: number | null
  stdout: string
  stderr: string
}

const PING_GAP_MS = 5
const WARM_UP_PINGS = 20
// Work that a host puts off until after its reply still counts.
const AFTERMATH_MS = 200
const REPORT_MEMORY_ON_EXIT = `data:text/javascript,import fs from 'node:fs';
  process.on('exit', () => fs.writeSync(3, fs.readFileSync('/proc/self/status')))`

async function ping(url: string, agent: Agent): Promise<number> {
  const start = performance.now()
  const [reply] = (await once(get(url + PING_PATH, { agent }), 'response')) as [Readable]
  await text(reply)
  return performance.now() - start
}

export async function measureTime<Result>(action: () => Promise<Result>): Promise<Measured<Result>> {
  const start = performance.now()
  const result = await action()
  return { result, figures: { ms: performance.now() - start } }
}

/** Times an action at the client, and watches the host's peak memory and its slowest answer to a trivial request. */
export async function measureHost<Result>(
  host: { url: string; pid: number },
  action: () => Promise<Result>,
): Promise<Measured<Result>> {
  const agent = new Agent({ keepAlive: true })
  for (let round = 0; round < WARM_UP_PINGS; round++) await ping(host.url, agent)
  const memoryGrowth = watchMemory(host.pid)
  let watching = true

  async function longestStall(): Promise<number> {
    let longest = 0
    for (; watching; await sleep(PING_GAP_MS)) longest = Math.max(longest, await ping(host.url, agent))
    return longest
  }

  const timed = async () => sleep(AFTERMATH_MS, await measureTime(action))

  try {
    const [stallMs, { result, figures }] = await Promise.all([
      longestStall(),
      timed().finally(() => (watching = false)),
    ])
    return { result, figures: { ...figures, stallMs, memoryMb: memoryGrowth() } }
  } finally {
    agent.destroy()
  }
}

async function runNode(args: readonly string[], env: NodeJS.ProcessEnv, signal: AbortSignal) {
  const preload = CAN_MEASURE_MEMORY ? ['--import', REPORT_MEMORY_ON_EXIT] : []
  const start = performance.now()
  const child = spawn(process.execPath, [...preload, ...args], {
    env,
    signal,
    stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
  })
  const output = Promise.all(child.stdio.slice(1).map((stream) => text(stream as Readable)))
  await once(child, 'close')
  const ms = performance.now() - start
  const [stdout = '', stderr = '', status = ''] = await output
  return { ms, peak: peakMb(status), result: { exitCode: child.exitCode, stdout, stderr } }
}

/** Times `node <args>` from start to exit. Its extra memory is its peak above that of an empty Node process. */
export async function measureNode(
  args: readonly string[],
  env: NodeJS.ProcessEnv,
  signal: AbortSignal,
): Promise<Measured<CommandResult>> {
  const empty = await runNode(['-e', ''], env, signal)
  const { ms, peak, result } = await runNode(args, env, signal)
  return { result, figures: { ms, memoryMb: CAN_MEASURE_MEMORY ? Math.max(0, peak - empty.peak) : undefined } }
}
