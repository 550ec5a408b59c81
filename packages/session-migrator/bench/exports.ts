// The files that the benchmark imports, as DSH itself exports them.
import { createHash } from 'node:crypto'
import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { Input, StoredInput } from '@dsh-housekeeping/testkit/bench/index'
import { startHost } from '@dsh-housekeeping/testkit/host/index'
import { logLines, storedTree } from '@dsh-housekeeping/testkit/logs/index'
import { unzipSync, zipSync } from 'fflate'

export interface Exported {
  file: string
  roots: { id: string; title: string }[]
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

function inOneZip(zips: Uint8Array[]): Uint8Array {
  if (zips.length === 1) return zips[0]!
  return zipSync(Object.fromEntries(zips.map((zip, at) => [`conversation-${at}`, unzipSync(zip)])))
}

/** The input's subject, or with `all` its every conversation. */
export function exportOf(input: StoredInput, all = false): Input<Exported> {
  return {
    name: `export of ${all ? 'all in ' : ''}${input.name}`,
    async write(own, _, store) {
      const { home, fixture } = await store.restore(input)
      const roots = all ? fixture.conversations : [fixture.subject]
      await using host = await startHost({ home, plugins: [] })
      const zips: Uint8Array[] = []
      for (const { id } of roots) zips.push(await host.api.exportZip(id))
      const file = join(own.root, 'export.zip')
      await writeFile(file, inOneZip(zips))
      const tree = await storedTree(home.dir, fixture.subject.id)
      return { file, roots, answers: await answersOf(tree.map(({ path }) => path)) }
    },
  }
}
