import { win32 } from 'node:path'
import {
  pendingMutationSchema,
  REGISTRY_UNIT,
  type RegistryDocument,
  type WorkspaceRow,
} from '@dsh-housekeeping/core/registry'
import { isRecord } from '@dsh-housekeeping/core/session-log'

const fieldsOf = (value: unknown) => (isRecord(value) ? value : {})
const idsOf = (value: unknown): string[] => [value].flat().filter((id) => typeof id === 'string')

function timeOf(value: unknown): string | undefined {
  if (typeof value === 'string') return value
  return typeof value === 'number' ? (new Date(value).toJSON() ?? undefined) : undefined
}

/** Windows' rules accept both kinds of separator. */
export const defaultTitle = (path: string): string => win32.basename(path) || path

export function retypeRow(value: unknown): WorkspaceRow {
  const row = fieldsOf(value)
  const path = typeof row.path === 'string' ? row.path : ''
  const createdAt = timeOf(row.createdAt) ?? timeOf(row.updatedAt) ?? new Date().toISOString()
  const title = typeof row.title === 'string' || typeof row.title === 'number' ? String(row.title) : defaultTitle(path)
  return {
    ...row,
    path,
    title,
    sessionIds: idsOf(row.sessionIds),
    createdAt,
    updatedAt: timeOf(row.updatedAt) ?? createdAt,
  }
}

/** Gives every known field its type, and keeps every other key. */
export function retype(value: unknown, damaged: boolean): RegistryDocument {
  const root = fieldsOf(value)
  const tables = fieldsOf(root.tables)
  const global = fieldsOf(root.global)
  const optionalIds = (ids: unknown) => (ids === undefined ? undefined : idsOf(ids))
  return {
    ...root,
    unit: { ...fieldsOf(root.unit), ...REGISTRY_UNIT },
    global: {
      ...global,
      // While it is false, DSH regroups every conversation at its next start.
      initialized: typeof global.initialized === 'boolean' ? global.initialized : damaged,
      workspaceIds: idsOf(global.workspaceIds),
      archivedSessionIds: idsOf(global.archivedSessionIds),
      pinnedSessionIds: optionalIds(global.pinnedSessionIds),
      defaultWorkspaceId: typeof global.defaultWorkspaceId === 'string' ? global.defaultWorkspaceId : undefined,
      pendingMutation: pendingMutationSchema.safeParse(global.pendingMutation).data,
    },
    tables: {
      ...tables,
      workspaces: Object.fromEntries(
        Object.entries(fieldsOf(tables.workspaces)).map(([id, row]) => [id, retypeRow(row)]),
      ),
    },
  }
}
