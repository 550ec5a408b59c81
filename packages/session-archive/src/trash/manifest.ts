import * as z from 'zod'

export const TRASH_FORMAT = 1

/** `manifest.json` of an item in the trash. Later releases must go on reading this. */
const manifestSchema = z.object({
  format: z.literal(TRASH_FORMAT),
  /** The root, then its subagents, parents first. Each has a directory under `sessions/`. */
  sessionIds: z.tuple([z.string().min(1)], z.string().min(1)),
  title: z.string().nullable(),
  trashedAt: z.number(),
  lastActivityAt: z.number().nullable(),
  bytes: z.number(),
  /** Null in Ungrouped. It stood before `next`, with `rank` conversations after it. */
  workspace: z
    .object({ id: z.string(), title: z.string(), path: z.string(), next: z.string().nullable(), rank: z.number() })
    .nullable(),
})

const versioned = z.object({ format: z.number() })

export type Manifest = z.infer<typeof manifestSchema>

/** Throws for bytes that are no JSON. */
export const parseJson = (bytes: Uint8Array): unknown => JSON.parse(new TextDecoder().decode(bytes))

export function parseManifest(bytes: Uint8Array): Manifest | 'unknown-format' | 'unreadable' {
  try {
    const json = parseJson(bytes)
    if (versioned.parse(json).format !== TRASH_FORMAT) return 'unknown-format'
    return manifestSchema.parse(json)
  } catch {
    return 'unreadable'
  }
}
