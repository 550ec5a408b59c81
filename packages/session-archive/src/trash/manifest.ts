import * as z from '@dsh-housekeeping/core/schema'

export const TRASH_FORMAT = 1

/** `manifest.json` of an item in the trash. Later releases must go on reading this. */
const manifestSchema = z.object({
  format: z.literal(TRASH_FORMAT),
  /** The root, then its subagents, parents first. Each has a directory under `sessions/`. */
  sessionIds: z.tuple([z.string().check(z.minLength(1))], z.string().check(z.minLength(1))),
  title: z.nullable(z.string()),
  trashedAt: z.number(),
  lastActivityAt: z.nullable(z.number()),
  bytes: z.number(),
  /** Null in Ungrouped. It stood before `next`, with `rank` conversations after it. */
  workspace: z.nullable(
    z.object({ id: z.string(), title: z.string(), path: z.string(), next: z.nullable(z.string()), rank: z.number() }),
  ),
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
