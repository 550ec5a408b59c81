import { readdirSync, statSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { sep } from 'node:path'
import { isMissing, pace, reasonOf } from '@dsh-housekeeping/core/base'
import * as z from '@dsh-housekeeping/core/schema'
import { listSessionDirectories, parseLogFileName, pathOf, type Encoding } from '@dsh-housekeeping/core/session-log'
import type { Group } from '../manifest.ts'
import type { LogOnDisk } from './home.ts'
import type { Remark } from './protocol.ts'
import { why } from './wording.ts'

export const GROUP_FILE = 'workspace-groups.json'

/** The log that DSH would read: the highest format, in the store's encoding if there are both. */
function logIn(directory: string, id: string, encoding: Encoding): LogOnDisk | undefined {
  const rank = (name: string) => {
    const log = parseLogFileName(name)
    return log ? 1 + log.version + (log.encoding === encoding ? 2 ** 20 : 0) : 0
  }
  const name = readdirSync(directory).reduce((best, other) => (rank(other) > rank(best) ? other : best), '')
  if (!name) return undefined
  const path = directory + sep + name
  const { size, mtimeMs, ctimeMs, ino } = statSync(path)
  return { id, name, path, bytes: size, inode: ino, stamp: `${size}:${mtimeMs}:${ctimeMs}` }
}

/** Opens no log. */
export async function logsOnDisk(root: string, encoding: Encoding, remarks: Remark[]): Promise<LogOnDisk[]> {
  const logs = new Map<string, LogOnDisk>()
  for (const directory of await listSessionDirectories(root)) {
    const { id } = directory
    try {
      const found = [logs.get(id), logIn(pathOf(directory), id, encoding)].filter((log) => log !== undefined)
      const [log, twin] = found.sort((left, right) => right.bytes - left.bytes)
      if (log) logs.set(id, log)
      if (twin)
        remarks.push({ severity: 'fault', sessionId: id, reason: why('backup-twin-left-out', { path: twin.path }) })
    } catch (error) {
      if (isMissing(error)) continue
      remarks.push({ severity: 'fault', sessionId: id, reason: why('backup-left-out', { fault: reasonOf(error) }) })
    }
    const turn = pace()
    if (turn) await turn
  }
  return [...logs.values()]
}

/** Undefined for a file that is absent, and for a broken one, which is remarked on. */
export async function readList<Value>(
  path: string,
  parse: (text: string) => Value | Promise<Value>,
  remarks: Remark[],
): Promise<Value | undefined> {
  try {
    return await parse(new TextDecoder().decode(await readFile(path)))
  } catch (error) {
    if (!isMissing(error)) remarks.push({ severity: 'fault', reason: why('backup-list-unreadable', { path }) })
    return undefined
  }
}

const [text, flag] = [z.optional(z.string()), z.optional(z.boolean())]
const rootSchema = z.object({ id: text, path: z.string(), label: text, readOnly: flag })
const groupFileSchema = z.object({
  version: z.optional(z.literal(1)),
  groups: z._default(
    z.record(z.string(), z.object({ description: text, roots: z._default(z.array(rootSchema), []) })),
    {},
  ),
})

function checkedMember(key: string, value: unknown): unknown {
  // Left out, a misspelt key would come back as a writable root.
  if (key !== 'readOnly' && /^read[-_ ]?only$/i.test(key) && value === true) throw new Error(`${key} is misspelt`)
  return value ?? undefined
}

/** Undefined for an empty file, which is what a crash in an editor leaves. */
export async function parseGroups(source: string): Promise<Group[] | undefined> {
  const { default: withoutComments } = await import('strip-json-comments')
  const json = withoutComments(source, { trailingCommas: true }).trim()
  if (!json) return undefined
  const { groups } = groupFileSchema.parse(JSON.parse(json, checkedMember))
  return Object.entries(groups).map(([name, group]) => ({
    name,
    ...group,
    roots: group.roots.map((root, index) => ({ ...root, id: root.id?.trim() || `root${index + 1}` })),
  }))
}
