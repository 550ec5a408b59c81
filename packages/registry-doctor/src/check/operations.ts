import { join } from 'node:path'
import { namesIn } from '@dsh-housekeeping/core/base'
import { fromStoredPath, Journal, stagingAreas } from '@dsh-housekeeping/core/operation'
import type { Site } from '@dsh-housekeeping/core/site'
import type { Finding } from '../protocol.ts'
import { explained, why } from '../wording.ts'

interface OperationCheck {
  findings: Finding[]
  /** The sessions of unfinished operations, which may be parked outside the store. */
  involved: Pick<Set<string>, 'has'>
  /** Whether a newer release has work on the session that is not finished. */
  isOffLimits: (id: string) => boolean
}

export async function checkOperations({ home, storeRoot }: Site): Promise<OperationCheck> {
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
    findings.push({
      code: 'unfinished-operation',
      severity: 'will-not-load',
      file,
      sessionId: ids[0],
      ...explained(why('operation-by', { kind: entry.kind, plugin: entry.plugin })),
      fix: 'finish-operation',
    })
  }
  for (const area of stagingAreas(home, storeRoot)) {
    for (const run of await namesIn(area)) {
      for (const name of await namesIn(join(area, run))) {
        const file = join(area, run, name)
        if (!name.startsWith('old-') || parked.has(file)) continue
        const reason = why('stranded', { store: storeRoot })
        findings.push({ code: 'stranded-conversation', severity: 'notice', file, ...explained(reason), fix: 'manual' })
      }
    }
  }
  // A damaged entry names nobody, and must not keep DSH from being repaired.
  const newer = unfinished.filter(({ entry, isDamaged }) => !entry && !isDamaged)
  return {
    findings,
    involved: { has: (id) => unfinished.some(({ involves }) => involves(id)) },
    isOffLimits: (id) => newer.some(({ involves }) => involves(id)),
  }
}
