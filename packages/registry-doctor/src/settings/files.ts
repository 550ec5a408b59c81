import { readFileSync, statSync } from 'node:fs'
import { isMissing, pace, reasonOf } from '@dsh-housekeeping/core/base'
import type { Reason } from '@dsh-housekeeping/core/wording'
import type { Finding } from '../protocol.ts'
import type { Repair } from '../repair/repair.ts'
import { explained, why } from '../wording.ts'

export interface FileCheck {
  findings: Finding[]
  steps: ((repair: Repair) => Promise<void>)[]
}

export const unreadable = (file: string, error: unknown, reason: Reason = reasonOf(error)): Finding => ({
  code: 'file-unreadable',
  severity: 'blocks-start',
  file,
  ...explained(reason),
  fix: 'manual',
})

/** Undefined for a file that is absent, or that cannot be read, which is a finding. */
export async function readWithin(file: string, limitMiB: number, findings: Finding[]): Promise<Buffer | undefined> {
  try {
    await pace()
    // In one go: on Windows DSH cannot replace a file that is open.
    if (statSync(file).size <= limitMiB * 2 ** 20) return readFileSync(file)
    findings.push(unreadable(file, undefined, why('file-too-large', { limit: limitMiB })))
  } catch (error) {
    if (!isMissing(error)) findings.push(unreadable(file, error))
  }
  return undefined
}

/** Windows PowerShell saves as UTF-16. The mark stays in the text. */
export const encodingOf = (bytes: Buffer) => (bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf-16le' : 'utf-8')
