import { parseJson } from '@dsh-housekeeping/core/base'
import { serializeUnit } from '@dsh-housekeeping/core/registry'
import type { Code, Finding } from '../protocol.ts'
import { errorOffset, lineAt, undoTypo } from '../registry/typo.ts'
import type { Owner } from '../repair/repair.ts'
import { encodingOf, readWithin, unreadable, type FileCheck } from './files.ts'

export const MAX_JSON_MIB = 64

export interface JsonFile {
  text: string
  /** As it is, or as it will be once a typo or its encoding is corrected. */
  value: unknown
  /** Present if it is not JSON. It has been reported only where there is a `value`. */
  finding?: Omit<Finding, 'fix'>
}

/** Reads a file that DSH parses as JSON, and plans the corrections that lose nothing. */
export async function checkJsonFile(
  file: string,
  code: Code,
  faultsIn: (value: unknown) => number,
  { findings, steps }: FileCheck,
  ownersIn: (text: string) => Owner = () => undefined,
): Promise<JsonFile | undefined> {
  const bytes = await readWithin(file, MAX_JSON_MIB, findings)
  if (!bytes) return undefined
  const text = new TextDecoder(encodingOf(bytes)).decode(bytes)
  try {
    const stored = parseJson(bytes.toString())
    if (stored !== undefined) return { text, value: stored }
    const resaved = parseJson(text)
    const value = resaved ?? undoTypo(text, faultsIn)
    const finding = {
      code,
      severity: 'blocks-start',
      file,
      line: resaved ? 1 : lineAt(text, errorOffset(text) - 1),
    } as const
    if (value === undefined) return { text, value, finding }
    findings.push({ ...finding, fix: resaved ? 'resave' : 'undo-typo' })
    steps.push((repair) => repair.write(file, serializeUnit(value as object), ownersIn(text)))
    return { text, value, finding }
  } catch (error) {
    findings.push(unreadable(file, error))
    return undefined
  }
}
