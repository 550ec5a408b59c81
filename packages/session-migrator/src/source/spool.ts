import { randomUUID } from 'node:crypto'
import { open, type FileHandle } from 'node:fs/promises'
import { join } from 'node:path'
import { makeDirectory, parseJson, Refusal, remove, report, retryBriefly } from '@dsh-housekeeping/core/base'
import { placesIn } from '@dsh-housekeeping/core/operation'
import * as z from '@dsh-housekeeping/core/schema'
import { FILE_LIST_TYPE } from '../protocol.ts'
import { why } from '../wording.ts'
import { Allowance, type Limits } from './allowance.ts'
import { assertDistinct, readHandle, safePath, type LooseFile } from './files.ts'

const WRITE_BYTES = 2 ** 20
const MAX_LIST_BYTES = 64 * 2 ** 20

const listSchema = z.array(z.object({ path: z.string(), size: z.int().check(z.nonnegative()) }))

export interface Spool {
  files: LooseFile[]
  /** Never rejects: the import that it follows may have succeeded. */
  close: () => Promise<void>
}

/** The file has no name, so the system frees it when it is closed or the process ends, however that comes. */
async function openNameless(home: string): Promise<FileHandle> {
  // Should DSH die while it still has a name, the next start clears staging.
  const { staging } = placesIn(home)
  await makeDirectory(staging)
  const path = join(staging, `upload-${randomUUID()}`)
  const handle = await retryBriefly(() => open(path, 'wx+', 0o600))
  try {
    await remove(path)
  } catch (error) {
    await handle.close()
    throw error
  }
  return handle
}

function nameOf({ headers }: Request): string {
  const name = headers.get('x-dsh-filename') || 'upload'
  try {
    return decodeURIComponent(name).split(/[/\\]/).at(-1)!
  } catch {
    throw new Refusal(400, 'invalid-body', 'The header x-dsh-filename must be URL-encoded.')
  }
}

async function receive(request: Request, handle: FileHandle, onBytes: (bytes: number) => void): Promise<number> {
  let size = 0
  let written = 0
  const pending: Uint8Array[] = []
  const write = () => handle.appendFile(Buffer.concat(pending.splice(0)))
  for await (const chunk of request.body?.values({ preventCancel: true }) ?? []) {
    onBytes(chunk.length)
    pending.push(chunk)
    if ((size += chunk.length) - written < WRITE_BYTES) continue
    await write()
    written = size
  }
  await write()
  return size
}

const partOf = (handle: FileHandle, path: string, offset: number, size: number): LooseFile => ({
  path,
  label: path,
  size,
  read: (start = 0, end = size) => readHandle(handle, offset + start, offset + end),
})

async function listedFiles(handle: FileHandle, size: number): Promise<LooseFile[]> {
  const malformed = new Refusal(400, 'invalid-body', why('upload-garbled'))
  const chunks: Buffer[] = []
  for await (const chunk of readHandle(handle, 0, Math.min(size, MAX_LIST_BYTES))) {
    const end = chunk.indexOf('\n') + 1
    chunks.push(end > 0 ? chunk.subarray(0, end) : chunk)
    if (end > 0) break
  }
  const line = Buffer.concat(chunks)
  const listed = listSchema.safeParse(parseJson(line.toString()), z.STOP_AT_FIRST_FAULT).data
  if (!listed) throw malformed
  let end = line.length
  const files = listed.map(({ path, size }) => partOf(handle, safePath(path, path), (end += size) - size, size))
  if (end !== size) throw malformed
  assertDistinct(files)
  return files
}

/** Takes in a request's body, without the home's lock: an upload can be slow, and so can a look at its preview. */
export async function spool(request: Request, home: string, limits: Limits): Promise<Spool> {
  const name = nameOf(request)
  new Allowance(limits).takeBytes(name, Number(request.headers.get('content-length')))
  const allowance = new Allowance(limits)
  const handle = await openNameless(home)
  try {
    const size = await receive(request, handle, (bytes) => allowance.takeBytes(name, bytes))
    const isList = request.headers.get('content-type') === FILE_LIST_TYPE
    const files = isList ? await listedFiles(handle, size) : [partOf(handle, name, 0, size)]
    allowance.takeEntries(name, files.length)
    return { files, close: () => handle.close().catch((error: unknown) => report('could not drop an upload', error)) }
  } catch (error) {
    await handle.close()
    throw error
  }
}
