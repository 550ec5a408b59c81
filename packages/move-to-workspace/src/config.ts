import { isAbsolute } from 'node:path'
import { expandTilde, report } from '@dsh-housekeeping/core/base'
import * as z from '@dsh-housekeeping/core/schema'

const fullPath = z.string().check(
  z.overwrite((path) => expandTilde(path)),
  z.refine(isAbsolute, 'Expected a full path, or one that starts with ~'),
)

const configSchema = z.object({
  /** Folders that hold projects. Organize matches titles against them, and Reconnect looks there for a lost folder. */
  searchFolders: z.prefault(z.array(fullPath), ['~/Developer/GitHub']),
})

export type Config = z.infer<typeof configSchema>

/** Never throws, because that would stop DSH from starting. */
export function readConfig(given: unknown): Config {
  const parsed = configSchema.safeParse(given ?? {})
  if (parsed.success) return parsed.data
  report('move-to-workspace searches no extra folders until its config is corrected', z.prettifyError(parsed.error))
  return { searchFolders: [] }
}
