import { createHash } from 'node:crypto'
import { PassThrough, type Readable } from 'node:stream'
import { pace, report } from '@dsh-housekeeping/core/base'
import { MANIFEST_FORMAT, MANIFEST_NAME, MANIFEST_VERSION, type Manifest } from '../manifest.ts'
import type { ManifestConversation } from '../manifest.ts'
import type { PlannedExport } from './plan.ts'
import type { PlannedFile } from './survey.ts'
import { addEntry, type Chunks } from './zip-entry.ts'

export function partName({ createdAt, parts }: PlannedExport, part: number): string {
  const day = createdAt.toLocaleDateString('sv')
  return `dsh-conversations-${day}${parts.length > 1 ? `-part-${part}-of-${parts.length}` : ''}.zip`
}

async function* listing(file: PlannedFile, { files }: ManifestConversation): AsyncGenerator<Uint8Array> {
  const hash = createHash('sha256')
  for await (const chunk of file.read()) {
    hash.update(chunk)
    yield chunk
  }
  files.push({ path: file.path, bytes: file.bytes, sha256: hash.digest('hex') })
}

/** Streams one part, counted from 1. After a failure the stream breaks off, so no whole-looking ZIP is left. */
export async function streamPart(planned: PlannedExport, part: number, signal: AbortSignal): Promise<Readable> {
  const { createdAt, parts, setting } = planned
  const manifest: Manifest = {
    format: MANIFEST_FORMAT,
    version: MANIFEST_VERSION,
    createdAt: createdAt.toISOString(),
    part,
    parts: parts.length,
    ...setting,
    conversations: [],
  }
  // Loaded here, so that DSH's start does not pay for it.
  const zip = new (await import('jszip')).default()
  const sources: Readable[] = []
  const add = (path: string, chunks: Chunks, { compress, bytes }: { compress: boolean; bytes?: number }) =>
    sources.push(addEntry(zip, path, chunks, { date: createdAt, compress, bytes }))
  for (const { about, files } of parts[part - 1]!) {
    const conversation = { ...about, files: [] }
    manifest.conversations.push(conversation)
    for (const file of files) add(`${about.directory}/${file.path}`, listing(file, conversation), file)
    await pace(signal)
  }
  // Last, so that its checksums are those of the bytes that went out.
  function* manifestText() {
    yield Buffer.from(`${JSON.stringify(manifest, null, 2)}\n`)
  }
  add(MANIFEST_NAME, manifestText(), { compress: true })

  const output = new PassThrough({ signal })
  output.on('error', () => {})
  // A download that stops half-way must not leave a log open.
  output.once('close', () => sources.forEach((source) => source.destroy()))
  zip
    .generateNodeStream({ streamFiles: true })
    .on('error', (error: Error) => {
      report('an export broke off', error)
      output.destroy(error)
    })
    .pipe(output)
  return output
}
