// The files that the benchmark imports.
import { createHash } from 'node:crypto'
import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { succeeded, type Input, type StoredInput } from '@dsh-housekeeping/testkit/bench/index'
import { startHost, type Api } from '@dsh-housekeeping/testkit/host/index'
import { logLines, storedTree } from '@dsh-housekeeping/testkit/logs/index'
import type { ExportPlan } from '../src/export/protocol.ts'
import { PLUGIN } from '../src/protocol.ts'

export const API = `/api/dsh-housekeeping/${PLUGIN}`

export interface Exported {
  file: string
  rootIds: string[]
  /** `answersOf` the first root. */
  answers: string
}

/** Sums up the model's answers in a conversation and its subagents, whichever way their chunks are packed. */
export async function answersOf(paths: string[]): Promise<string> {
  const hashes: string[] = []
  for (const path of paths) {
    const hash = createHash('sha256')
    for await (const line of logLines(path)) if (line.startsWith('{"type":"assistant/message"')) hash.update(line)
    hashes.push(hash.digest('hex'))
  }
  return hashes.sort().join()
}

/** In pieces: joining a gigabyte's would hold the process that watches for stalls. */
export async function exportBundle(api: Api, sessionIds: string[]): Promise<Uint8Array[]> {
  const { exportId } = await succeeded<ExportPlan>(api.post(`${API}/export`, { sessionIds }))
  return Array.fromAsync((await api.fetch(`${API}/download?exportId=${exportId}`)).body!)
}

/** DSH's own export of the input's subject, or the plugin's of everything. DSH cannot export many, or a gigabyte. */
export function exportOf(input: StoredInput, by: 'DSH' | 'the plugin' = 'DSH'): Input<Exported> {
  return {
    name: `${input.name}, exported by ${by}`,
    async write(own, _, store) {
      const { home, fixture } = await store.restore(input)
      const { subject, conversations } = fixture
      const rootIds = by === 'DSH' ? [subject.id] : conversations.map(({ id }) => id)
      const host = await startHost({ home, plugins: [PLUGIN] })
      const zip = by === 'DSH' ? host.api.exportZip(subject.id) : exportBundle(host.api, rootIds)
      const file = join(own.root, 'export.zip')
      await writeFile(file, await zip.finally(() => host.stop()))
      const tree = await storedTree(home.dir, subject.id)
      return { file, rootIds, answers: await answersOf(tree.map(({ path }) => path)) }
    },
  }
}
