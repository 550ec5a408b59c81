import { readdir } from 'node:fs/promises'
import { join } from 'node:path'
import { unlessMissing } from '../base/files.ts'
import { mapConcurrently } from '../base/pacing.ts'
import { decodeId } from './layout.ts'

export interface SessionDirectory {
  /** As the directory's name spells it. */
  id: string
  project: string
  name: string
}

export const pathOf = ({ project, name }: SessionDirectory): string => join(project, name)

async function subdirectories(directory: string): Promise<string[]> {
  const entries = (await unlessMissing(readdir(directory, { withFileTypes: true }))) ?? []
  return entries.filter((entry) => entry.isDirectory()).map((entry) => entry.name)
}

/** Every directory that the host takes for a session's, with or without a log. Opens no file. */
export async function listSessionDirectories(root: string): Promise<SessionDirectory[]> {
  const projects = (await subdirectories(root)).map((name) => join(root, name))
  const found = await mapConcurrently(projects, async (project) =>
    (await subdirectories(project)).map((name) => ({ id: decodeId(name), project, name })),
  )
  return found.flat()
}
