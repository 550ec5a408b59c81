import { readdirSync, type Dirent } from 'node:fs'
import { join, sep } from 'node:path'
import { isMissing } from '../../base/files.ts'
import { pace } from '../../base/pacing.ts'
import { codeOf } from '../../base/refusal.ts'
import { forgetReferencesExcept } from './references.ts'

const LOG_NAME = /\.jsonl(\.zstd)?$/
const PROGRAMS = new Set(['node_modules', '.git'])

export interface FoundLog {
  path: string
  /** A folder that could not be listed, or a link whose drive is away. */
  isClosed?: true
}

/** Every file at or under these paths that is named like a log. Follows a link only if it is one of the paths. */
export async function logsUnder(
  paths: readonly string[],
  skipped: ReadonlySet<string> = new Set(),
  signal?: AbortSignal,
): Promise<FoundLog[]> {
  const found: FoundLog[] = []
  const folders = new Set(paths.filter((path) => !skipped.has(path)))
  for (const folder of folders) {
    let entries: Dirent[] = []
    try {
      entries = readdirSync(folder, { withFileTypes: true })
    } catch (error) {
      if (codeOf(error) === 'ENOTDIR' && LOG_NAME.test(folder)) found.push({ path: folder })
      if (!isMissing(error)) found.push({ path: folder, isClosed: true })
    }
    for (const entry of entries) {
      const path = folder + sep + entry.name
      if (skipped.has(path) || PROGRAMS.has(entry.name) || entry.name.startsWith('._')) continue
      if (entry.isDirectory()) folders.add(path)
      else if (LOG_NAME.test(entry.name)) found.push({ path })
    }
    await pace(signal)
  }
  return found
}

/** In the store and anywhere in the home, so that another plugin's trash counts too. `more` may be links. */
export async function everyLog(
  home: string,
  more: readonly string[],
  ignored: readonly string[] = [],
  signal?: AbortSignal,
): Promise<FoundLog[]> {
  const skipped = new Set([...['profiles', 'attachments'].map((name) => join(home, name)), ...ignored])
  const found = await logsUnder([...more, home], skipped, signal)
  forgetReferencesExcept(new Set(found.map(({ path }) => path)))
  return found
}
