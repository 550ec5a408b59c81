import type { Refusal } from '@dsh-housekeeping/core/base'
import { valueAt } from '@dsh-housekeeping/core/session-log'
import { MANIFEST_FORMAT, MANIFEST_NAME, MANIFEST_VERSION, manifestSchema, MISSING_LIST_NAME } from '../manifest.ts'
import type { ManifestConversation } from '../manifest.ts'
import { badInput } from './faults.ts'
import { readAll, type SourceFile } from './files.ts'
import { claimedHash, directoryOf, generationOf, isFileAttachment, nameOf } from './layout.ts'
import type { Source } from './sources.ts'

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
  if (entry.size > MAX_LIST_BYTES) throw badInput('invalid-manifest', { entry: entry.label }, 'it is over 64 MiB')
  return new TextDecoder().decode(await readAll(entry.read()))
}

async function readManifest(entry: SourceFile): Promise<ManifestConversation[]> {
  const place = { entry: entry.label }
  const text = await readText(entry)
  let manifest: unknown
  try {
    manifest = JSON.parse(text)
  } catch {
    throw badInput('invalid-manifest', place, 'it is not valid JSON')
  }
  if (valueAt(manifest, 'format') !== MANIFEST_FORMAT) return []
  const version = valueAt(manifest, 'version')
  if (typeof version === 'number' && version > MANIFEST_VERSION) {
    const fault = `this export has version ${version}, and the plugin reads up to ${MANIFEST_VERSION}`
    throw badInput('newer-format', place, fault, 'Update the session-migrator plugin.')
  }
  const { data, error } = manifestSchema.safeParse(manifest)
  if (!data) throw badInput('invalid-manifest', place, `${error.issues[0]?.path.join('.')} is missing or malformed`)
  return data.conversations
}

/** The logs that the source's manifests list, by lower-case path, and the conversations of which no log is left. */
export async function readManifests(source: Source): Promise<{ listings: Map<string, Listing>; lost: Refusal[] }> {
  const present = new Set(source.logs.map(({ path }) => path.toLowerCase()))
  const bundles = new Set([...present].map((path) => /^(.*\/|)conversations\/[^/]+\//.exec(path)?.[1]))
  const listings = new Map<string, Listing>()
  const lost: Refusal[] = []
  for (const entry of named(source, MANIFEST_NAME)) {
    if (!bundles.has(directoryOf(entry.path).toLowerCase())) continue
    for (const conversation of await readManifest(entry)) {
      const logs = conversation.files.flatMap(({ path, sha256 }) => {
        const inBundle = `${conversation.directory}/${path}`
        const key = (directoryOf(entry.path) + inBundle).toLowerCase()
        return generationOf(path) === undefined ? [] : [{ key, sha256, label: directoryOf(entry.label) + inBundle }]
      })
      const absent = logs.find(({ key }) => !present.has(key))
      const incomplete =
        absent && badInput('entry-missing', { entry: absent.label }, 'the manifest lists it, but it is not there')
      if (incomplete && !logs.some(({ key }) => present.has(key))) lost.push(incomplete)
      for (const { key, sha256 } of logs) listings.set(key, { conversation, sha256, ...(incomplete && { incomplete }) })
    }
  }
  return { listings, lost }
}

/** The hashes of the attachments that the exporting DSH itself no longer had. */
export async function declaredMissing(source: Source): Promise<Set<string>> {
  const hashes = new Set<string>()
  for (const entry of named(source, MISSING_LIST_NAME)) {
    for (const line of (await readText(entry)).split('\n')) {
      const hash = claimedHash(line.split('\t')[0]!.trim())
      if (hash) hashes.add(hash)
    }
  }
  return hashes
}
