import { parseJson, type Refusal } from '@dsh-housekeeping/core/base'
import { STOP_AT_FIRST_FAULT } from '@dsh-housekeeping/core/schema'
import { valueAt } from '@dsh-housekeeping/core/session-log'
import { MANIFEST_FORMAT, MANIFEST_NAME, MANIFEST_VERSION, manifestSchema, MISSING_LIST_NAME } from '../manifest.ts'
import type { Manifest, ManifestConversation } from '../manifest.ts'
import { why } from '../wording.ts'
import { badInput, placed } from './faults.ts'
import { readAll, type SourceFile } from './files.ts'
import { claimedHash, directoryOf, generationOf, isFileAttachment, nameOf } from './layout.ts'
import type { Origin, Source } from './sources.ts'

const MAX_LIST_BYTES = 64 * 2 ** 20

/** What a manifest says of one log. */
export interface Listing {
  conversation: ManifestConversation
  sha256: string
  /** Another log of the same conversation is absent. */
  incomplete?: Refusal
}

const named = ({ entries }: Source, name: string) =>
  entries.filter(({ path }) => nameOf(path).toLowerCase() === name && !isFileAttachment(path))

async function readText(entry: SourceFile): Promise<string> {
  if (entry.size > MAX_LIST_BYTES) throw badInput('invalid-manifest', { entry: entry.label }, why('list-too-long'))
  return new TextDecoder().decode(await readAll(entry.read()))
}

async function readManifest(entry: SourceFile): Promise<Manifest | undefined> {
  const place = { entry: entry.label }
  const text = await readText(entry)
  let manifest: unknown
  try {
    manifest = parseJson(text)
  } catch (error) {
    throw placed(error, place)
  }
  if (manifest === undefined) throw badInput('invalid-manifest', place, why('not-json'))
  if (valueAt(manifest, 'format') !== MANIFEST_FORMAT) return undefined
  const version = valueAt(manifest, 'version')
  if (typeof version === 'number' && version > MANIFEST_VERSION) {
    const fault = why('newer-export', { version, newest: MANIFEST_VERSION })
    throw badInput('newer-format', place, fault, why('update-migrator'))
  }
  const { data, error } = manifestSchema.safeParse(manifest, STOP_AT_FIRST_FAULT)
  if (!data)
    throw badInput('invalid-manifest', place, why('manifest-field', { field: error.issues[0]!.path.join('.') }))
  return data
}

interface Manifests {
  /** By lower-case path. */
  listings: Map<string, Listing>
  /** The conversations of which no log is left. */
  lost: Refusal[]
  origin: Origin | undefined
}

export async function readManifests(source: Source): Promise<Manifests> {
  const present = new Set(source.logs.map(({ path }) => path.toLowerCase()))
  const bundles = new Set([...present].map((path) => /^(.*\/|)conversations\/[^/]+\//.exec(path)?.[1]))
  const listings = new Map<string, Listing>()
  const lost: Refusal[] = []
  let origin: Origin | undefined
  for (const entry of named(source, MANIFEST_NAME)) {
    if (!bundles.has(directoryOf(entry.path).toLowerCase())) continue
    const manifest = await readManifest(entry)
    if (!manifest) continue
    origin ??= { computer: manifest.computer, workspaces: manifest.workspaces ?? [], groups: manifest.groups ?? [] }
    for (const conversation of manifest.conversations) {
      const logs = conversation.files.flatMap(({ path, sha256 }) => {
        const inBundle = `${conversation.directory}/${path}`
        const key = (directoryOf(entry.path) + inBundle).toLowerCase()
        return generationOf(path) === undefined ? [] : [{ key, sha256, label: directoryOf(entry.label) + inBundle }]
      })
      const absent = logs.find(({ key }) => !present.has(key))
      const incomplete = absent && badInput('entry-missing', { entry: absent.label }, why('listed-absent'))
      if (incomplete && !logs.some(({ key }) => present.has(key))) lost.push(incomplete)
      for (const { key, sha256 } of logs) listings.set(key, { conversation, sha256, ...(incomplete && { incomplete }) })
    }
  }
  return { listings, lost, origin }
}

/** The hashes of the attachments that the exporting DSH itself no longer had. */
export async function declaredMissing(source: Source): Promise<Set<string>> {
  const hashes = new Set<string>()
  for (const entry of named(source, MISSING_LIST_NAME)) {
    for (const [path] of (await readText(entry)).matchAll(/^[^\t\n]+/gm)) {
      const hash = claimedHash(path.trim())
      if (hash) hashes.add(hash)
    }
  }
  return hashes
}
