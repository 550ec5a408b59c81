import { codeOf, Refusal } from '@dsh-housekeeping/core/base'
import type { Reason } from '@dsh-housekeeping/core/wording'
import { readFileSync, statSync } from 'node:fs'
import type { Group } from '../protocol.ts'
import { because } from '../wording/index.ts'
import { decodeDocument, FaultAtLine, FileFault } from './jsonc.ts'
import { parseGroups } from './parse.ts'

export const MAX_BYTES = 2 ** 20

/** Synchronous, because the choice of tools to offer is. Undefined when there is no file. */
export function readSmallFile(path: string): string | undefined {
  const info = statSync(path, { throwIfNoEntry: false })
  if (!info) return undefined
  if (!info.isFile()) throw new FileFault(because('not-a-file'))
  if (info.size > MAX_BYTES) throw new FileFault(because('over-a-mebibyte'))
  return decodeDocument(readFileSync(path))
}

export const faultOf = (error: unknown): Reason =>
  error instanceof FileFault ? error.reason : because('not-opened', { code: String(codeOf(error)) })

export function loadGroupFile(file: string): { text: string; groups: Group[] } {
  try {
    const text = readSmallFile(file) ?? ''
    return { text, groups: parseGroups(text) }
  } catch (error) {
    const reason = because('group-file-broken', { file, fault: faultOf(error) })
    throw new Refusal(422, 'group-file-broken', reason, error instanceof FaultAtLine ? { line: error.line } : {})
  }
}

/** Reads the file afresh, so a hand edit counts at once. */
export const readGroups = (file: string): Group[] => loadGroupFile(file).groups

/** Undefined for a broken file, which the tools and Settings report. */
export function readGroupsQuietly(file: string): Group[] | undefined {
  try {
    return readGroups(file)
  } catch {
    return undefined
  }
}
