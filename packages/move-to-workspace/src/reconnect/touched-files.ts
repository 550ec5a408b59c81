import { posix, win32 } from 'node:path'
import { parseJson, Refusal } from '@dsh-housekeeping/core/base'
import type { Catalog, Host } from '@dsh-housekeeping/core/host'
import { segmentsBelow } from '@dsh-housekeeping/core/registry'
import { LogDamage, rowPicker, valueAt, type Row } from '@dsh-housekeeping/core/session-log'

const MAX_FILES = 40
const MAX_LOGS = 100
const BYTES_PER_LOG = 4 * 2 ** 20

const pickCalls = rowPicker(['tool/call'])

/** The file that a tool call names, relative to the project and with `/`. Undefined for one outside it. */
export function fileNamedBy(call: Row, project: string): string | undefined {
  // A model can cut its arguments short.
  const given = parseJson(String(valueAt(call.data, 'arguments')))
  const path = valueAt(given, 'file_path') ?? valueAt(given, 'path')
  if (typeof path !== 'string') return undefined
  const rules = project.startsWith('/') ? posix : win32
  return segmentsBelow(project, rules.resolve(project, path))?.join('/') || undefined
}

/** A sample of the files that these conversations and their subagents read or wrote. */
export async function touchedFiles(
  host: Host,
  catalog: Catalog,
  ids: readonly string[],
  signal: AbortSignal,
): Promise<string[]> {
  const files = new Set<string>()
  for (const id of ids.flatMap((root) => [root, ...catalog.descendantIds(root)]).slice(0, MAX_LOGS)) {
    try {
      const session = catalog.get(id)
      const project = session?.header.cwd
      if (!session || project === undefined) continue
      let bytes = 0
      for await (const { text } of host.store.read(session, signal)) {
        for (const file of pickCalls(text).flatMap((call) => fileNamedBy(call, project) ?? [])) {
          if (files.add(file).size === MAX_FILES) return [...files]
        }
        if ((bytes += text.length) >= BYTES_PER_LOG) break
      }
    } catch (error) {
      if (!(error instanceof LogDamage || error instanceof Refusal)) throw error
    }
  }
  return [...files]
}
