// Follows packages/session/session-format-v3-to-v4/src/validation.ts @eb0a43c7 and
// docs/persistence-changes/2026-11-20-side-session-origin.md @01f8ec78.
import { isAbsolute } from 'node:path'
import { z } from 'zod'
import type { Flavour, Header } from '../types.ts'
import { CURRENT_VERSION } from './layout.ts'

const count = z.int().nonnegative()
const shared = {
  type: z.literal('session'),
  id: z.string(),
  createdAt: count,
  cwd: z.string().refine(isAbsolute).optional(),
  parentSession: z.string().optional(),
  origin: z.enum(['subagent', 'side']).optional(),
  delegationDepth: count,
  agentPreset: z.string().optional(),
}
const headerRow = z.union([
  z.strictObject({ ...shared, version: z.literal([0, 1]), seedLength: count.optional() }),
  z.strictObject({ ...shared, version: z.literal([2, 3, 4]), isSeeded: z.boolean() }),
])

/** The header as the current generation states it, or undefined when the row is malformed. */
export function readHeader(value: unknown, flavour: Flavour): { header: Header; seedLength?: number } | undefined {
  const row = headerRow.safeParse(value).data
  if (!row || (row.origin === 'side' && flavour !== '0.2.3')) return undefined
  const { type: _type, seedLength, ...fields } = { seedLength: undefined, ...row }
  const header = { isSeeded: seedLength !== undefined, ...fields, version: CURRENT_VERSION }
  return { header: Object.freeze(header), seedLength }
}

export const toHeaderRow = (header: Header) => ({
  type: 'session',
  ...header,
  delegationDepth: header.delegationDepth ?? 0,
})
