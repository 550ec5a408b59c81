import assert from 'node:assert/strict'
import { execFile, spawnSync } from 'node:child_process'
import { mkdtemp, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { jobOn, measureTime, succeeded } from '@dsh-housekeeping/testkit/bench/index'
import type { Job, Sample, Scenario, Scenarios, Stored, StoredInput, Way } from '@dsh-housekeeping/testkit/bench/index'
import type { BackupResult } from '../src/backup/protocol.ts'
import { PLUGIN } from '../src/protocol.ts'
import { API } from './exports.ts'

const CLI = join(import.meta.dirname, '../lib/cli.js')
/** What a backup takes. The rest of a benchmark's home is DSH's installation. */
const SOURCES = ['sessions', 'storages']

const run = promisify(execFile)

/** Makes a first backup, then one of the unchanged home. */
type Backer = (sample: Sample, folder: string, jobs: [Job, Job], count: number) => Promise<void>

function check({ conversations, copied, remarks }: BackupResult, count: number, isFirst: boolean): void {
  assert.deepEqual([conversations, copied, remarks], [count, isFirst ? count : 0, []])
}

const byCommand: Backer = async (sample, folder, jobs, count) => {
  for (const job of jobs) {
    const { stdout } = await sample.measureCommand(job, [CLI, 'backup', folder, '--json'])
    check(JSON.parse(stdout) as BackupResult, count, job === jobs[0])
  }
  await run(process.execPath, [CLI, 'verify', folder])
}

const byRoute: Backer = async (sample, folder, jobs, count) => {
  const host = await sample.boot({ plugins: [PLUGIN] })
  for (const job of jobs) {
    const backUp = () => succeeded<BackupResult>(host.api.post(`${API}/backup`, { folder }))
    check(await sample.measure(job, host, backUp), count, job === jobs[0])
  }
}

const byRestic: Backer = async (sample, folder, jobs) => {
  const env = {
    ...process.env,
    RESTIC_REPOSITORY: folder,
    RESTIC_PASSWORD: 'bench',
    RESTIC_CACHE_DIR: `${folder}-cache`,
  }
  const restic = (...args: string[]) => run('restic', ['--quiet', ...args], { env, cwd: sample.home.dir })
  await restic('init')
  for (const job of jobs)
    await sample.record(
      job,
      measureTime(() => restic('backup', ...SOURCES)),
    )
}

/** It is a rival only for the first backup: afterwards it would copy a damaged log over the good one. */
const byRsync: Backer = async (sample, folder, [first]) => {
  const rsync = () => run('rsync', ['-a', '--fsync', ...SOURCES, folder], { cwd: sample.home.dir })
  await sample.record(first, measureTime(rsync))
}

const PEERS = [
  { name: 'restic', backer: byRestic },
  { name: 'rsync', backer: byRsync },
].filter(({ name }) => !spawnSync(name, ['--help']).error)

function backingUp(input: StoredInput, peers: typeof PEERS): Scenario<Stored> {
  const job = (name: string, rivals: typeof PEERS) =>
    jobOn(input, name, { memoryMb: 200, within: rivals.map((peer) => ({ way: peer.name, factor: 0.5 })) })
  const jobs: [Job, Job] = [
    job('first backup', peers),
    job(
      'unchanged backup',
      peers.filter(({ backer }) => backer !== byRsync),
    ),
  ]
  const way = (name: string, backer: Backer, more: Partial<Way> = {}): Way<Stored> => ({
    ...more,
    name,
    async run(sample, { conversations }) {
      const disk = await mkdtemp(join(sample.home.root, 'disk-'))
      await backer(sample, join(disk, 'backup'), jobs, conversations.length).finally(() =>
        rm(disk, { recursive: true }),
      )
    },
  })
  const rivals = peers.map(({ name, backer }) => way(name, backer, { rival: 'reference', samples: 3 }))
  return { name: `backup: ${input.name}`, input, ways: [way('command', byCommand), way('HTTP', byRoute), ...rivals] }
}

/** restic and rsync take part where they are installed. */
export const scenarios: Scenarios = ({ home2000, home20000, log100MB, log1GB }) => [
  backingUp(home2000, PEERS),
  backingUp(home20000, []),
  backingUp({ ...log100MB, tenth: undefined }, []),
  backingUp({ ...log1GB, maxSamples: 1 }, []),
]
