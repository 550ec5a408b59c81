// What `storages/workspace.json` holds. Both generations of DSH use version 2; keys that we do not know travel along.
import * as z from '../base/schema.ts'

export const REGISTRY_UNIT = { name: 'workspace', version: 2 } as const

const ids = z.array(z.string())

export const pendingMutationSchema = z.looseObject({ operation: z.enum(['create', 'delete']), workspaceId: z.string() })

export const workspaceRowSchema = z.looseObject({
  path: z.string(),
  title: z.string(),
  sessionIds: ids,
  createdAt: z.string(),
  updatedAt: z.string(),
})

const globalSchema = z.looseObject({
  initialized: z.boolean(),
  workspaceIds: ids,
  archivedSessionIds: z.optional(ids),
  pinnedSessionIds: z.optional(ids),
  defaultWorkspaceId: z.optional(z.string()),
  pendingMutation: z.optional(pendingMutationSchema),
})

export const registrySchema = z.looseObject({
  unit: z.looseObject({ name: z.literal(REGISTRY_UNIT.name), version: z.literal(REGISTRY_UNIT.version) }),
  global: z.nullish(globalSchema),
  tables: z.looseObject({ workspaces: z.optional(z.record(z.string(), workspaceRowSchema)) }),
})

export type WorkspaceRow = z.infer<typeof workspaceRowSchema>
export type RegistryGlobal = z.infer<typeof globalSchema>

/** The file with its optional parts filled in. */
export interface RegistryDocument {
  unit: { name: string; version: number }
  global: RegistryGlobal
  tables: { workspaces: Record<string, WorkspaceRow> }
}

export const serializeUnit = (unit: object): string => `${JSON.stringify(unit, null, 2)}\n`
