import { join } from 'node:path'
import { namesIn } from '../base/files.ts'
import { decodeId } from '../session-log/layout.ts'

/** A file of the host's that belongs to one session and lies outside its directory. */
export interface SideFile {
  id: string
  /** `legacy-log`: the flat layout of early releases. `projection-cache`: a record of DSH 0.2, or one it set aside. */
  kind: 'legacy-log' | 'projection-cache'
  path: string
}

async function matching(directory: string, pattern: RegExp, kind: SideFile['kind']): Promise<SideFile[]> {
  return (await namesIn(directory)).flatMap((name) => {
    const id = pattern.exec(name)?.[1]
    return id === undefined ? [] : [{ id: decodeId(id), kind, path: join(directory, name) }]
  })
}

/** By session id. Opens no file. */
export async function listSideFiles(home: string, storeRoot: string | undefined): Promise<Map<string, SideFile[]>> {
  const records = join(home, 'storages', 'session_projcache', 'sessions')
  const projects = storeRoot === undefined ? [] : (await namesIn(storeRoot)).map((name) => join(storeRoot, name))
  const found = await Promise.all([
    ...projects.map((project) => matching(project, /^(.+)\.jsonl(?:\.zstd)?$/, 'legacy-log')),
    matching(records, /^(.+)\.json(?:\.bak\.[^.]+)?$/, 'projection-cache'),
  ])
  return Map.groupBy(found.flat(), ({ id }) => id)
}
