import assert from 'node:assert/strict'
import { archiveOffline, jobOn } from '@dsh-housekeeping/testkit/bench/index'
import type { Scenario, Scenarios, Stored, StoredInput, Way } from '@dsh-housekeeping/testkit/bench/index'
import type { Api, HostOptions } from '@dsh-housekeeping/testkit/host/index'
import { unzipSync } from 'fflate'
import { PLUGIN } from '../src/protocol.ts'
import { exportBundle } from './exports.ts'

interface Exporter extends Omit<Way<Stored>, 'run'> {
  boot?: HostOptions
  /** Each ZIP, in pieces. */
  download(api: Api, sessionIds: string[]): Promise<Uint8Array[][]>
}

const OURS: Exporter = {
  name: 'HTTP',
  boot: { plugins: [PLUGIN] },
  download: async (api, sessionIds) => [await exportBundle(api, sessionIds)],
}

const BASELINE: Exporter = {
  name: "DSH's export of each",
  rival: 'baseline',
  async download(api, sessionIds) {
    const zips: Uint8Array[][] = []
    for (const id of sessionIds) zips.push([await api.exportZip(id)])
    return zips
  },
}

/** It exports only what is archived, in a format of its own. */
const PEER: Exporter = {
  name: 'dsh-archived-chats',
  rival: 'peer',
  limitSeconds: 15,
  async download(api, sessionIds) {
    const body = String(new URLSearchParams({ sessionIds: JSON.stringify(sessionIds) }))
    return [await Array.fromAsync((await api.fetch('/plugins/dsh-archived-chats/export', { body })).body!)]
  },
}

/** Read from the ZIP's directory, so nothing is inflated. */
function entriesOf(zip: Uint8Array[]): { name: string; originalSize: number }[] {
  const entries: ReturnType<typeof entriesOf> = []
  unzipSync(Buffer.concat(zip), { filter: (entry) => entries.push(entry) < 0 })
  return entries
}

function exporting(input: StoredInput, exporters: Exporter[]): Scenario<Stored> {
  const job = jobOn(input, 'export', { memoryMb: 200, speedup: exporters.includes(BASELINE) ? 2 : undefined })
  const ways = exporters.map((exporter): Way<Stored> => ({
    ...exporter,
    async run(sample, { conversations }) {
      if (exporter === PEER) await archiveOffline(sample.home, conversations)
      const host = await sample.boot(exporter.boot)
      const ids = conversations.map(({ id }) => id)
      const entries = (await sample.measure(job, host, () => exporter.download(host.api, ids))).flatMap(entriesOf)
      const logs = entries.filter(({ name }) => /(^|\/)session\.jsonl?$/.test(name) && !name.includes('subagents/'))
      assert.equal(logs.length, conversations.length)
      if (exporter === PEER) return
      assert.deepEqual(new Set(logs.map((log) => log.originalSize)), new Set(conversations.map(({ bytes }) => bytes)))
    },
  }))
  return { name: `export: ${input.name}`, input, ways }
}

export const scenarios: Scenarios = ({ log10MB, log100MB, log1GB, images, home200 }) => [
  exporting(log10MB, [OURS, BASELINE, PEER]),
  exporting(log100MB, [OURS, BASELINE, PEER]),
  exporting({ ...log1GB, maxSamples: 1 }, [OURS]),
  exporting(images, [OURS, BASELINE]),
  exporting(home200, [OURS, BASELINE, PEER]),
]
