import assert from 'node:assert/strict'
import type { Scenario, Scenarios } from '@dsh-housekeeping/testkit/bench/index'
import { writeHome } from '@dsh-housekeeping/testkit/logs/index'
import { unzipSync } from 'fflate'
import { PLUGIN, type ExportPlan } from '../src/protocol.ts'

type Fixture = { id: string; bytes: number }[]

const API = `/api/dsh-housekeeping/${PLUGIN}`

/** The baseline is DSH's own export, once for each conversation. */
const exporting = (name: string, count: number, bytes: number): Scenario<Fixture, Uint8Array[]> => ({
  name: `export ${name}`,
  goal: { speedup: 2, memoryMb: 200, stallMs: 50 },
  async prepare(home, seed) {
    const { conversations } = await writeHome(home, { seed, workspaces: 2, conversations: count, defaults: { bytes } })
    return conversations.map(({ id, bytes: size }) => ({ id, bytes: size }))
  },
  ways: [
    {
      name: 'plugin',
      async run(sample) {
        const host = await sample.boot({ plugins: [PLUGIN] })
        return sample.measure(host, async () => {
          const { exportId } = (await (await host.api.post(`${API}/export`, {})).json()) as ExportPlan
          return [await (await host.api.fetch(`${API}/download?exportId=${exportId}`)).bytes()]
        })
      },
    },
    {
      name: 'baseline',
      baseline: true,
      async run(sample, conversations) {
        const host = await sample.boot()
        return sample.measure(host, async () => {
          const zips: Uint8Array[] = []
          for (const { id } of conversations) zips.push(await host.api.exportZip(id))
          return zips
        })
      },
    },
  ],
  verify(zips, conversations) {
    const logs = zips.flatMap((zip) =>
      Object.values(unzipSync(zip, { filter: (file) => file.name.endsWith('.jsonl') })),
    )
    const ascending = (sizes: number[]) => sizes.sort((left, right) => left - right)
    assert.deepEqual(ascending(logs.map(({ length }) => length)), ascending(conversations.map((log) => log.bytes)))
  },
})

export const scenarios: Scenarios = ({ quick }) =>
  quick ? [exporting('1 MB', 1, 1e6)] : [exporting('100 MB', 1, 100e6), exporting('200 conversations', 200, 50_000)]
