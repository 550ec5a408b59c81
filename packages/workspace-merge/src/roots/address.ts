// From the path that the model gives to the roots that it means, and the path within them.
import { Refusal } from '@dsh-housekeeping/core/base'
import { segmentsBelow } from '@dsh-housekeeping/core/registry'
import { relativePath, type FileSystem } from '@dsh-housekeeping/core/sandbox'
import { win32 } from 'node:path'
import { folderOf } from '../groups/membership.ts'
import { expandHome } from '../groups/paths.ts'
import { select, type Selection } from '../groups/select.ts'
import type { Root } from '../protocol.ts'
import type { Call } from '../runtime.ts'

export interface Address {
  roots: Root[]
  /** Within each of them. */
  path: string
}

const invalidPath = (message: string) => new Refusal(400, 'invalid-path', message)

/** The way from a root down to a path, as the root is spelled or as it really is. */
async function wayFrom(fs: FileSystem, root: Root, path: string): Promise<string[] | undefined> {
  const folder = await folderOf(fs, root)
  const spelled = segmentsBelow(root.path, path) ?? (folder && segmentsBelow(fs.processPath(folder), path))
  // Another system's full path would be resolved as a relative one.
  if (spelled || !folder || path.startsWith('/') !== fs.processPath(folder).startsWith('/')) return spelled
  const target = await fs.resolve(path).catch(() => undefined)
  return target && segmentsBelow(fs.processPath(folder), fs.processPath(target))
}

async function absoluteAddress(fs: FileSystem, roots: readonly Root[], typed: string, path: string): Promise<Address> {
  const ways = await Promise.all(roots.map(async (root) => ({ root, way: await wayFrom(fs, root, path) })))
  const [nearest] = ways.filter(({ way }) => way).sort((left, right) => left.way!.length - right.way!.length)
  if (nearest) return { roots: [nearest.root], path: nearest.way!.join('/') || '.' }
  const places = roots.map((root) => `${JSON.stringify(root.id)} at ${JSON.stringify(root.path)}`).join(', ')
  throw invalidPath(
    `${JSON.stringify(typed)} is in none of these roots: ${places}. Give a path relative to the root, with no leading / or ~, or an absolute path inside one.`,
  )
}

async function isThere(fs: FileSystem, roots: readonly Root[], path: string): Promise<boolean> {
  const found = await Promise.all(roots.map((root) => fs.lstat(path, { cwd: root.path }).catch(() => undefined)))
  return found.some(Boolean)
}

/** Models write `<root id>/src/a.ts`, which would be missing everywhere, or would make a folder named after the root. */
async function refuseRootPrefix(fs: FileSystem, { group, roots }: Selection, typed: string): Promise<void> {
  const [first = '', ...below] = typed.split(/[\\/]/)
  const named = group.roots.find(({ id }) => id === first)
  if (!named || (await isThere(fs, roots, typed))) return
  const rest = below.join('/') || '.'
  // A project may well have a folder that is named as a root is.
  if ((await isThere(fs, roots, first)) && !(await isThere(fs, [named], rest))) return
  throw invalidPath(
    `A path does not start with a root id. For ${JSON.stringify(rest)} in the root ${JSON.stringify(first)}, give that path and name the root apart. If you do mean a folder ${JSON.stringify(first)} in the root, write ${JSON.stringify(`./${typed}`)}.`,
  )
}

/** A relative path means that path in each of the roots; an absolute one, that file in the innermost that holds it. */
export async function addressOf(
  { fs }: Call,
  selection: Selection,
  typed: string,
  absoluteIn = selection.roots,
): Promise<Address> {
  const path = expandHome(typed)
  // Windows's rule takes in every absolute path of the other systems.
  if (win32.isAbsolute(path)) return absoluteAddress(fs, absoluteIn, typed, path)
  await refuseRootPrefix(fs, selection, typed)
  return { roots: selection.roots, path: relativePath(typed) }
}

/** For a tool that takes `group`, `roots` and `path`. */
export async function selectPath(
  call: Call,
  args: { group?: string; roots?: string[]; path?: string },
): Promise<Selection & Address> {
  const selection = await select(call, args)
  return { ...selection, ...(await addressOf(call, selection, args.path ?? '')) }
}
