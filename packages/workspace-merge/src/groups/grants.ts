// The folders that the user lets be written without asking. Only Settings adds to them, and the group file has no say.
import { makeDirectory, Refusal, writeAtomically } from '@dsh-housekeeping/core/base'
import type { FileSystem, Target } from '@dsh-housekeeping/core/sandbox'
import { dirname } from 'node:path'
import type { Group, Root } from '../protocol.ts'
import type { Runtime } from '../runtime.ts'
import { because } from '../wording/index.ts'
import { folderOf } from './membership.ts'
import { readSmallFile } from './store.ts'

const FORMAT = 1

/** `folders` are real paths, so a grant follows neither a changed root nor a link that is pointed elsewhere. */
interface Grant {
  group: string
  folders: string[]
}

const isGrant = (value: Partial<Grant> | null): value is Grant =>
  typeof value?.group === 'string' && Array.isArray(value.folders)

/** A file that is damaged, or from a newer release, grants nothing. */
function load({ grantFile }: Runtime): { grants: Grant[]; isNewer?: boolean } {
  try {
    const { format, grants } = JSON.parse(readSmallFile(grantFile) ?? '{}') as { format: number; grants: Grant[] }
    return format === FORMAT ? { grants: grants.filter(isGrant) } : { grants: [], isNewer: format > FORMAT }
  } catch {
    return { grants: [] }
  }
}

async function store({ grantFile }: Runtime, grants: Grant[]): Promise<void> {
  await makeDirectory(dirname(grantFile))
  await writeAtomically(grantFile, JSON.stringify({ format: FORMAT, grants }))
}

/** Replaces a group's grant. No folders take it away. */
export function setGrant(runtime: Runtime, group: string, folders: string[]): Promise<void> {
  const { grants, isNewer } = load(runtime)
  if (isNewer) throw new Refusal(409, 'groups-failed', because('grants-newer', { file: runtime.grantFile }))
  const others = grants.filter((grant) => grant.group !== group)
  return store(runtime, folders.length > 0 ? [...others, { group, folders }] : others)
}

/** Keeps the grants of these groups only, each under the name that it maps to. */
export async function keepGrants(runtime: Runtime, names: ReadonlyMap<string, string>): Promise<void> {
  const { grants } = load(runtime)
  if (grants.every(({ group }) => names.get(group) === group)) return
  await store(
    runtime,
    grants.flatMap(({ group, folders }) => (names.has(group) ? { group: names.get(group)!, folders } : [])),
  )
}

/** The group's writable roots that are, at present, the very folders that were granted. */
export async function grantedRoots(
  runtime: Runtime & { readonly fs: FileSystem },
  { name, roots }: Group,
): Promise<{ root: Root; folder: Target }[]> {
  const grant = load(runtime).grants.find(({ group }) => group === name)
  if (!grant) return []
  const { fs } = runtime
  const folders = await Promise.all(roots.map((root) => folderOf(fs, root)))
  return roots.flatMap((root, index) => {
    const folder = folders[index]
    return folder && !root.readOnly && grant.folders.includes(fs.processPath(folder)) ? { root, folder } : []
  })
}
