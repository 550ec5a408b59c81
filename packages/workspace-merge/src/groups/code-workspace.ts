import { messageOf, namesIn, Refusal } from '@dsh-housekeeping/core/base'
import { basename, dirname, extname, join, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { MAX_ROOTS, suggestId, type ImportResult, type Root } from '../protocol.ts'
import { JsonDocument } from './jsonc.ts'
import { fullPath } from './paths.ts'
import { readSmallFile } from './store.ts'

const EXTENSION = '.code-workspace'

/** The group that a VS Code workspace describes. Relative folders start where `file` is. */
export function parseCodeWorkspace(text: string, file: string): ImportResult {
  const document = new JsonDocument(text)
  const folders = document.root && document.optional(document.members(document.root, 'the file'), 'folders', 'array')
  if (!folders) throw document.fault({ offset: 0 }, 'there is no "folders" list')
  const roots: Root[] = []
  const skipped: string[] = []
  for (const node of folders.children ?? []) {
    const members = document.members(node, 'a folder')
    const uri = document.string(members, 'uri')
    const typed = document.string(members, 'path') ?? (uri?.startsWith('file:') ? fileURLToPath(uri) : undefined)
    if (typed === undefined) {
      if (uri === undefined) throw document.fault(node, 'a folder needs a "path"')
      skipped.push(uri)
      continue
    }
    const path = fullPath(typed) ?? resolve(dirname(file), typed.replaceAll('\\', '/'))
    if (roots.some((root) => root.path === path)) continue
    const label = document.string(members, 'name')
    const taken = roots.map(({ id }) => id)
    if (roots.push({ id: suggestId(label || path, taken), path, label }) > MAX_ROOTS) {
      throw document.fault(node, `a group has at most ${MAX_ROOTS} roots`)
    }
  }
  return { group: { name: basename(file, extname(file)), roots }, skipped }
}

async function findFile(path: string): Promise<string> {
  const names = (await namesIn(path)).filter((name) => name.endsWith(EXTENSION))
  if (names.length > 1) throw new Refusal(400, 'workspace-file-ambiguous', `Name one file: ${names.join(', ')}`)
  return names[0] ? join(path, names[0]) : path
}

/** Takes the path of a workspace file, or of the folder that holds it. Saves nothing. */
export async function importCodeWorkspace(typed: string): Promise<ImportResult> {
  const missing = new Refusal(
    404,
    'workspace-file-missing',
    `There is no ${EXTENSION} file at ${typed}. Give its full path.`,
  )
  const path = fullPath(typed)
  if (path === undefined) throw missing
  const file = await findFile(path)
  try {
    const text = file.endsWith(EXTENSION) ? readSmallFile(file) : undefined
    if (text !== undefined) return parseCodeWorkspace(text, file)
  } catch (error) {
    throw new Refusal(422, 'workspace-file-broken', `${file}, ${messageOf(error)}. Correct it and import it again.`)
  }
  throw missing
}
