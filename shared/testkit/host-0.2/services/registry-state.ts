// What workspace.json must hold for the registry to start.
// Follows packages/workspace/workspace/src/spec.ts @eb0a43c7 and index.ts @032cd273.
import { z } from 'zod'
import type { DomainSpec } from './storage-units.ts'

const ids = z.array(z.string())
const record = z.object({
  path: z.string(),
  title: z.string(),
  sessionIds: ids,
  createdAt: z.string(),
  updatedAt: z.string(),
})
const state = z.object({
  initialized: z.boolean(),
  workspaceIds: ids,
  archivedSessionIds: ids.default([]),
  pinnedSessionIds: ids.default([]),
  defaultWorkspaceId: z.string().optional(),
  pendingMutation: z.object({ operation: z.enum(['create', 'delete']), workspaceId: z.string() }).optional(),
})

export type WorkspaceRecord = z.infer<typeof record>
export type RegistryState = z.infer<typeof state>

export const workspaceDomain: DomainSpec = {
  name: 'workspace',
  version: 2,
  global: { schema: state, initial: { initialized: false, workspaceIds: [] } },
  tables: { workspaces: { valueSchema: record } },
}

export const inconsistent = (reason: string) => new Error(`workspace domain is inconsistent: ${reason}`)

function refuseRepeat(values: string[], reason: (value: string) => string) {
  const seen = new Set<string>()
  for (const value of values) {
    if (seen.has(value)) throw inconsistent(reason(value))
    seen.add(value)
  }
}

export function checkConsistent({ initialized, workspaceIds }: RegistryState, rows: Map<string, WorkspaceRecord>) {
  refuseRepeat(workspaceIds, (id) => `registry order repeats workspace '${id}'`)
  const rowless = workspaceIds.find((id) => !rows.has(id))
  if (rowless !== undefined) throw inconsistent(`registry order references missing workspace '${rowless}'`)
  const unordered = [...rows.keys()].find((id) => !workspaceIds.includes(id))
  if (initialized && unordered !== undefined)
    throw inconsistent(`workspace '${unordered}' is absent from registry order`)
  const records = [...rows.values()]
  refuseRepeat(
    records.map((row) => row.path),
    (path) => `path '${path}' is claimed twice`,
  )
  refuseRepeat(
    records.flatMap((row) => row.sessionIds),
    (id) => `session '${id}' is accounted twice`,
  )
}
