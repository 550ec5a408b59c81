import { namesIn, Refusal } from '@dsh-housekeeping/core/base'
import { basename, dirname, extname, join, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { MAX_ROOTS, suggestId, type ImportResult, type Root } from '../protocol.ts'
import { because } from '../wording/index.ts'
import { JsonDocument } from './jsonc.ts'
import { fullPath } from './paths.ts'
import { faultOf, readSmallFile } from './store.ts'

const EXTENSION = '.code-workspace'

function localPath(uri: string | undefined): string | undefined {
  try {
    return uri === undefined ? undefined : fileURLToPath(uri)
  } catch {
    // Another scheme, or another computer.
    return undefined
  }
}

/** The group that a VS Code workspace describes. Relative folders start where `file` is. */
export function parseCodeWorkspace(text: string, file: string): ImportResult {
  const document = new JsonDocument(text)
  const folders = document.root && document.optional(document.members(document.root), 'folders', 'array')
  if (!folders) throw document.fault({ offset: 0 }, because('key-missing', { key: 'folders' }))
  const roots: Root[] = []
  const skipped: string[] = []
  for (const node of folders.children ?? []) {
    const members = document.members(node)
    const uri = document.string(members, 'uri')
    const typed = document.string(members, 'path') ?? localPath(uri)
    if (typed === undefined) {
      if (uri === undefined) throw document.fault(node, because('key-missing', { key: 'path' }))
      skipped.push(uri)
      continue
    }
    const path = fullPath(typed) ?? resolve(dirname(file), typed.replaceAll('\\', '/'))
    if (roots.some((root) => root.path === path)) continue
    const label = document.string(members, 'name')
    const taken = roots.map(({ id }) => id)
    if (roots.push({ id: suggestId(label || path, taken), path, label }) > MAX_ROOTS) {
      throw document.fault(node, because('too-many-roots', { max: MAX_ROOTS }))
    }
  }
  return { group: { name: basename(file, extname(file)), roots }, skipped }
}

async function findFile(path: string): Promise<string> {
  const names = (await namesIn(path)).filter((name) => name.endsWith(EXTENSION))
  if (names.length > 1)
    throw new Refusal(400, 'workspace-file-ambiguous', because('workspace-file-ambiguous', { names: names.join(', ') }))
  return names[0] ? join(path, names[0]) : path
}

/** Takes the path of a workspace file, or of the folder that holds it. Saves nothing. */
export async function importCodeWorkspace(typed: string): Promise<ImportResult> {
  const missing = new Refusal(404, 'workspace-file-missing', because('workspace-file-missing'))
  const path = fullPath(typed)
  if (path === undefined) throw missing
  const file = await findFile(path)
  try {
    const text = file.endsWith(EXTENSION) ? readSmallFile(file) : undefined
    if (text !== undefined) return parseCodeWorkspace(text, file)
  } catch (error) {
    throw new Refusal(422, 'workspace-file-broken', because('workspace-file-broken', { file, fault: faultOf(error) }))
  }
  throw missing
}
