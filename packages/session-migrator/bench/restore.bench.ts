import assert from 'node:assert/strict'
import { execFile } from 'node:child_process'
import { mkdtemp, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { jobOn, succeeded } from '@dsh-housekeeping/testkit/bench/index'
import type { Job, Sample, Scenario, Scenarios, Stored, StoredInput, Way } from '@dsh-housekeeping/testkit/bench/index'
import type { Host } from '@dsh-housekeeping/testkit/host/index'
import { PLUGIN, type Preview, type RestoreResult } from '../src/protocol.ts'
import { API } from './exports.ts'

const CLI = join(import.meta.dirname, '../lib/cli.js')

/** Restores from the folder, and gives the number of conversations that came. */
type Restorer = (host: Host, from: string) => Promise<number>

const byRoute: Restorer = async (host, from) => {
  const { conversations } = await succeeded<RestoreResult>(host.api.post(`${API}/restore`, { from }))
  return conversations.filter(({ outcome }) => outcome !== 'unchanged').length
}

const byDialog: Restorer = async (host, from) => {
  const { uploadId, conversations } = await succeeded<Preview>(host.api.post(`${API}/restore-preview`, { from }))
  const chosen = conversations.flatMap(({ key, wanted }) => (wanted ? { key } : []))
  if (chosen.length > 0)
    await succeeded(host.api.post(`${API}/import`, { uploadId, conversations: chosen, extras: true }))
  return chosen.length
}

/** Backs the home up, and leaves it as a new computer's would be. */
async function startAfresh({ home }: Sample): Promise<string> {
  const folder = await mkdtemp(join(home.root, 'backup-'))
  const env = { ...process.env, XDG_STATE_HOME: join(home.root, 'state') }
  await promisify(execFile)(process.execPath, [CLI, 'backup', folder, '--home', home.dir], { env })
  for (const name of ['sessions', 'storages', 'attachments'])
    await rm(home.path(name), { recursive: true, force: true })
  return folder
}

function restoring(input: StoredInput): Scenario<Stored> {
  const [first, again] = ['restore', 'restore, unchanged'].map((name) => jobOn(input, name, { memoryMb: 200 })) as [
    Job,
    Job,
  ]
  const way = (name: string, restore: Restorer): Way<Stored> => ({
    name,
    samples: 3,
    async run(sample, { conversations, workspaces }) {
      const from = await startAfresh(sample)
      const host = await sample.boot({ plugins: [PLUGIN] })
      assert.equal(await sample.measure(first, host, () => restore(host, from)), conversations.length)
      assert.equal((await host.api.workspaces()).length, workspaces.length)
      assert.equal(await sample.measure(again, host, () => restore(host, from)), 0)
      await rm(from, { recursive: true })
    },
  })
  return { name: `restore: ${input.name}`, input, ways: [way('HTTP', byRoute), way('HTTP, with a preview', byDialog)] }
}

export const scenarios: Scenarios = ({ home200, home2000, log100MB }) =>
  [home200, home2000, { ...log100MB, tenth: undefined }].map(restoring)
