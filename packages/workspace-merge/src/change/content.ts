// A file that is not text can still be renamed, deleted and put back. It is held as a NUL, which no text of ours has,
// and then a character for each byte, so that plans, digests and records treat every file alike.
import { canWriteBytes, type Target } from '@dsh-housekeeping/core/sandbox'
import { readBytes } from '../roots/copy.ts'
import type { Call } from '../runtime.ts'
import { decodeText } from '../text/decode.ts'

const BINARY = '\0'

export const isBinary = (content: string | undefined): boolean => content?.startsWith(BINARY) === true

/** The exact content. The host's own `readText` would drop a BOM. */
export async function readContent(call: Call, file: { target: Target }): Promise<string> {
  const bytes = await readBytes(call, file)
  const text = decodeText(bytes)
  if (text !== undefined) return text
  if (canWriteBytes(call.fs, file.target)) return BINARY + bytes.toString('latin1')
  throw Object.assign(new Error('not text'), { code: 'FS_NOT_TEXT' })
}

export const forWriting = (content: string | undefined): string | Uint8Array | undefined =>
  isBinary(content) ? Buffer.from(content!.slice(BINARY.length), 'latin1') : content
