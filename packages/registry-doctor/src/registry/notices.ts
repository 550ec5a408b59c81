import { liveRows, type RegistryDocument } from '@dsh-housekeeping/core/registry'
import { isTopLevel } from '@dsh-housekeeping/core/session-log'
import type { Finding } from '../protocol.ts'
import type { Evidence } from './check.ts'

interface Surroundings extends Evidence {
  file: string
  mayExist: (sessionId: string) => boolean
}

/** What looks wrong in the sidebar, though everything loads. */
export async function registryNotices(
  registry: RegistryDocument,
  { file, headers, resolve, mayExist }: Surroundings,
): Promise<Finding[]> {
  const notices: Finding[] = []
  const note = (notice: Omit<Finding, 'severity' | 'file'>) => notices.push({ severity: 'notice', file, ...notice })
  const members = new Map<string, Set<string>>()
  for (const { path, sessionIds } of liveRows(registry).values()) {
    const real = await resolve(path)
    if (real === undefined) note({ code: 'folder-missing', detail: path, fix: 'manual' })
    else if (real !== path) note({ code: 'folder-linked', detail: `${path} → ${real}`, fix: 'manual' })
    members.set(path, new Set(sessionIds))
    for (const sessionId of sessionIds) if (!mayExist(sessionId)) note({ code: 'log-missing', sessionId, fix: 'none' })
  }
  for (const { id: sessionId, cwd } of [...headers.values()].filter(isTopLevel)) {
    if (cwd === undefined || members.get(cwd)?.has(sessionId)) continue
    const folder = await resolve(cwd)
    const workspace = folder === undefined ? undefined : members.get(folder)
    if (!workspace?.has(sessionId))
      note({ code: 'ungrouped', sessionId, detail: cwd, fix: workspace ? 'regroup' : 'none' })
  }
  return notices
}
