import { join } from 'node:path'
import { namesIn } from '@dsh-housekeeping/core/base'
import { fromStoredPath, Journal, stagingAreas } from '@dsh-housekeeping/core/operation'
import type { Site } from '@dsh-housekeeping/core/site'
import type { Finding } from '../protocol.ts'

/** `involved` are the sessions of unfinished operations, which may be parked outside the store. */
export async function checkOperations({
  home,
  storeRoot,
}: Site): Promise<{ findings: Finding[]; involved: Pick<Set<string>, 'has'> }> {
  const findings: Finding[] = []
  const unfinished = await new Journal(home).unfinished()
  const parked = new Set<string>()
  for (const { path: file, entry } of unfinished) {
    if (!entry) {
      findings.push({ code: 'unknown-operation', severity: 'notice', file, fix: 'update' })
      continue
    }
    const ids = [...entry.removed, ...entry.added].map(({ id }) => id)
    for (const { aside } of entry.removed) parked.add(fromStoredPath(home, aside))
    const detail = `${entry.kind}, by ${entry.plugin}`
    findings.push({
      code: 'unfinished-operation',
      severity: 'will-not-load',
      file,
      sessionId: ids[0],
      detail,
      fix: 'finish-operation',
    })
  }
  for (const area of stagingAreas(home, storeRoot)) {
    for (const run of await namesIn(area)) {
      for (const name of await namesIn(join(area, run))) {
        const file = join(area, run, name)
        if (!name.startsWith('old-') || parked.has(file)) continue
        const detail = `to have it back, move this folder into any folder in ${storeRoot} and run --fix`
        findings.push({ code: 'stranded-conversation', severity: 'notice', file, detail, fix: 'manual' })
      }
    }
  }
  return { findings, involved: { has: (id) => unfinished.some(({ involves }) => involves(id)) } }
}
