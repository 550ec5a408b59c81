import { TRASH_FORMAT } from '@dsh-housekeeping/core/operation'
import * as z from '@dsh-housekeeping/core/schema'

export { TRASH_FORMAT }

/** `manifest.json` of an item in the trash. Later releases must go on reading this. */
const manifestSchema = z.looseObject({
  format: z.literal(TRASH_FORMAT),
  /** The root, then its subagents and side conversations, parents first. Each has a directory under `sessions/`. */
  sessionIds: z.tuple([z.string().check(z.minLength(1))], z.string().check(z.minLength(1))),
  title: z.nullable(z.string()),
  trashedAt: z.number(),
  /** A later time that the home had already seen, which shows that `trashedAt` came from a slow clock. */
  clockBehind: z.optional(z.number()),
  lastActivityAt: z.nullable(z.number()),
  bytes: z.number(),
  /** How many of the sessions are side conversations. */
  sides: z.optional(z.number()),
  blank: z.optional(z.boolean()),
  /** Present if it came from the sidebar, to which it then returns. */
  active: z.optional(z.looseObject({ pinned: z.boolean() })),
  /** Null in Ungrouped. It stood before `next`, with `rank` conversations after it. */
  workspace: z.nullable(
    z.looseObject({
      id: z.string(),
      title: z.string(),
      path: z.string(),
      next: z.nullable(z.string()),
      rank: z.number(),
    }),
  ),
})

export const versioned = z.looseObject({ format: z.number() })

export type Manifest = z.infer<typeof manifestSchema>

/** The clock that dated it was slow and has since been put right, so its time in the trash starts now. */
export const isMisdated = ({ clockBehind }: Manifest): boolean => clockBehind !== undefined && clockBehind <= Date.now()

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
