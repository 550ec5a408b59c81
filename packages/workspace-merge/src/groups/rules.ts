import { Refusal } from '@dsh-housekeeping/core/base'
import type { Reason } from '@dsh-housekeeping/core/wording'
import { MAX_ROOTS, type Group, type Root } from '../protocol.ts'
import { because } from '../wording/index.ts'
import { fullPath, isSamePath } from './paths.ts'

const MAX_NAME = 100
const MAX_TEXT = 1000

const invalid = (reason: Reason) => new Refusal(400, 'invalid-group', reason)

function checkName(typed: string, fault: 'group-name-invalid' | 'root-id-invalid'): string {
  const name = typed.trim()
  if (name !== '' && name.length <= MAX_NAME && !/\p{Cc}/u.test(name)) return name
  throw invalid(because(fault, { max: MAX_NAME }))
}

function checkText(text: string | undefined, fault: 'description-too-long' | 'label-too-long'): string | undefined {
  if (text && text.length > MAX_TEXT) throw invalid(because(fault, { max: MAX_TEXT }))
  return text?.trim()
}

/** A group that is about to be saved, tidied. A path given twice is kept once, unless it must be `distinct`. */
export function checkGroup({ name, description, roots: given }: Group, { distinct = false } = {}): Group {
  if (given.length === 0 || given.length > MAX_ROOTS) throw invalid(because('root-count', { max: MAX_ROOTS }))
  const roots: Root[] = []
  for (const root of given) {
    const id = checkName(root.id, 'root-id-invalid')
    const path = fullPath(root.path)
    if (path === undefined) throw invalid(because('root-relative', { path: root.path }))
    const earlier = roots.find((other) => isSamePath(other.path, path))
    if (earlier && distinct) throw invalid(because('root-folder-shared', { first: earlier.id, second: id }))
    if (earlier && root.readOnly) earlier.readOnly = true
    if (earlier) continue
    if (roots.some((other) => other.id === id)) throw invalid(because('root-id-shared', { id }))
    roots.push({ id, path, label: checkText(root.label, 'label-too-long'), readOnly: root.readOnly })
  }
  return {
    name: checkName(name, 'group-name-invalid'),
    description: checkText(description, 'description-too-long'),
    roots,
  }
}
