import { join, sep } from 'node:path'
import { entriesIn } from '../base/files.ts'
import { decodeId } from './layout.ts'

export interface SessionDirectory {
  /** As the directory's name spells it. */
  id: string
  project: string
  name: string
}

export const pathOf = ({ project, name }: SessionDirectory): string => project + sep + name

/** Every directory that the host takes for a session's, with or without a log. Opens no file. */
export async function listSessionDirectories(root: string): Promise<SessionDirectory[]> {
  const found: SessionDirectory[] = []
  for (const outer of await entriesIn(root)) {
    const project = join(root, outer.name)
    for (const entry of outer.isDirectory() ? await entriesIn(project) : []) {
      if (entry.isDirectory()) found.push({ id: decodeId(entry.name), project, name: entry.name })
    }
  }
  return found
}
