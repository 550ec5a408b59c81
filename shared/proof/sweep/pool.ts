import { fork } from 'node:child_process'
import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { mkdtemp, realpath, rm } from 'node:fs/promises'
import { availableParallelism, tmpdir } from 'node:os'
import { join } from 'node:path'
import { SETUPS, type Job } from './jobs.ts'
import { REPAIRS } from './repairs.ts'
import { scenarios } from './scenarios.ts'
import type { Report, Sampling } from './tally.ts'

export const OPERATIONS = [...scenarios.map(({ name }) => name), ...Object.keys(REPAIRS)]

export type Result = Pick<Job, 'operation' | 'setup'> & Report

export interface SweepOptions extends Sampling {
  /** Runs only what has all of these in its operation's or setup's name. */
  filters?: readonly string[]
  workers?: number
  onResult?: (result: Result) => void
}

export async function sweep({ filters = [], workers, onResult, ...sampling }: SweepOptions): Promise<Result[]> {
  const wanted = OPERATIONS.flatMap((operation) =>
    (Object.keys(SETUPS) as Job['setup'][]).map((setup) => ({ operation, setup })),
  ).filter(({ operation, setup }) => filters.every((filter) => new RegExp(filter).test(`${operation} on ${setup}`)))
  const root = await realpath(await mkdtemp(join(existsSync('/dev/shm') ? '/dev/shm' : tmpdir(), 'dsh-sweep-')))
  const queue = wanted.entries()
  const results: Result[] = []

  async function work(): Promise<void> {
    const execArgv = ['--disable-warning=ExperimentalWarning', '--max-semi-space-size=64']
    const worker = fork(join(import.meta.dirname, 'worker.ts'), [root], { execArgv })
    const ended = new AbortController()
    worker.once('exit', (code, signal) => ended.abort(new Error(`a sweep worker ended with ${code ?? signal}`)))
    try {
      for (const [index, job] of queue) {
        worker.send({ ...job, ...sampling, scratch: join(root, String(index)) } satisfies Job)
        const [report] = (await once(worker, 'message', { signal: ended.signal })) as [Report]
        results[index] = { ...job, ...report }
        onResult?.(results[index])
      }
    } finally {
      worker.kill()
    }
  }

  try {
    await Promise.all(Array.from({ length: Math.min(workers ?? availableParallelism(), wanted.length) }, work))
    return results
  } finally {
    await rm(root, { recursive: true, force: true, maxRetries: 3 })
  }
}
