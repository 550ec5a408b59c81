import { report } from '@dsh-housekeeping/core/base'
import * as z from '@dsh-housekeeping/core/schema'

/** A ZIP without ZIP64 ends at 4 GiB. The rest is room for its own records, and for bytes that deflate makes longer. */
export const MAX_PART_BYTES = 4_000_000_000

const configSchema = z.strictObject({
  maxUnpackedBytes: z._default(z.int().check(z.positive()), 16 * 2 ** 30),
  maxEntries: z._default(z.int().check(z.positive()), 200_000),
  exportPartBytes: z._default(z.int().check(z.positive(), z.lte(MAX_PART_BYTES)), MAX_PART_BYTES),
  /** The other presets that DSH ships reach past the sandbox. */
  trustedAgentPresets: z._default(z.array(z.string()), ['standard']),
})

export type Config = z.infer<typeof configSchema>

/** Never throws, since that would stop DSH 0.1. A setting that is wrong is reported and keeps its default. */
export function readConfig(given: object | null | undefined): Config {
  const valid = Object.entries(given ?? {}).filter(([key, value]) => {
    const { error } = configSchema.safeParse({ [key]: value })
    if (error) report(`session-migrator ignores its setting ${key}: ${error.issues[0]?.message}`)
    return !error
  })
  return configSchema.parse(Object.fromEntries(valid))
}
