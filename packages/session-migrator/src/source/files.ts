// Where input comes from: files on this machine, or parts of an upload. Nothing is ever unpacked to disk.
import { open, opendir, stat, type FileHandle } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { retryBriefly, unlessMissing } from '@dsh-housekeeping/core/base'
import { why } from '../wording.ts'
import type { Allowance } from './allowance.ts'
import { badInput } from './faults.ts'

export const CHUNK_BYTES = 256 * 2 ** 10

export interface SourceFile {
  /** With `/` between its segments. */
  path: string
  /** For messages: the path, after the name of the ZIP that it is in. */
  label: string
  size: number
  read(): AsyncIterable<Buffer>
}

/** An entry that is in no ZIP, and so can be read from any position. */
export interface LooseFile extends SourceFile {
  read(start?: number, end?: number): AsyncIterable<Buffer>
}

export async function* readHandle(handle: FileHandle, start: number, end: number): AsyncGenerator<Buffer> {
  for (let position = start; position < end;) {
    const length = Math.min(CHUNK_BYTES, end - position)
    const { buffer, bytesRead } = await handle.read(Buffer.allocUnsafe(length), 0, length, position)
    if (bytesRead === 0) throw new Error('a file shrank while it was being read')
    position += bytesRead
    yield buffer.subarray(0, bytesRead)
  }
}

export async function readAll(chunks: AsyncIterable<Buffer>): Promise<Buffer> {
  const all: Buffer[] = []
  for await (const chunk of chunks) all.push(chunk)
  return all.length === 1 ? all[0]! : Buffer.concat(all)
}

/** One spelling for a path inside an archive or an upload. Refuses one that leads out of it. */
export function safePath(name: string, label: string): string {
  const segments = name.split(/[/\\]/).filter((segment) => segment !== '' && segment !== '.')
  if (/^([/\\]|[a-z]:)/i.test(name) || segments.includes('..') || name.includes('\0')) {
    throw badInput('unsafe-path', { entry: label }, why('path-outside'))
  }
  return segments.join('/')
}

export function assertDistinct(entries: readonly SourceFile[]): void {
  const seen = new Set<string>()
  for (const { path, label } of entries) {
    if (seen.has(path)) throw badInput('duplicate-entry', { entry: label }, why('entry-twice'))
    seen.add(path)
  }
}

function fileOnDisk(location: string, path: string, size: number): LooseFile {
  return {
    path,
    label: path,
    size,
    async *read(start = 0, end = size) {
      const handle = await retryBriefly(() => open(location, 'r'))
      try {
        yield* readHandle(handle, start, end)
      } finally {
        await handle.close()
      }
    },
  }
}

/** A file, or every file below a folder. Links inside a folder are not followed. */
export async function filesAt(location: string, allowance: Allowance, signal: AbortSignal): Promise<LooseFile[]> {
  const found = await unlessMissing(stat(location))
  if (found?.isFile()) return [fileOnDisk(location, basename(location), found.size)]
  if (!found?.isDirectory()) {
    throw badInput('source-not-found', { entry: location }, why('no-such-source'), why('check-path'))
  }
  const files: LooseFile[] = []
  const folders = [{ location, path: basename(location) }]
  for (const folder of folders) {
    for await (const item of await opendir(folder.location)) {
      signal.throwIfAborted()
      allowance.takeEntries(location, 1)
      const inner = { location: join(folder.location, item.name), path: `${folder.path}/${item.name}` }
      if (item.isDirectory()) folders.push(inner)
      if (item.isFile()) files.push(fileOnDisk(inner.location, inner.path, (await stat(inner.location)).size))
    }
  }
  return files.sort((left, right) => (left.path < right.path ? -1 : 1))
}
