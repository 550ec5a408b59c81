import { Refusal } from '@dsh-housekeeping/core/base'
import { MAX_ROOTS, type Group, type Root } from '../protocol.ts'
import { fullPath } from './paths.ts'

const MAX_NAME = 100
const MAX_TEXT = 1000

const invalid = (message: string) => new Refusal(400, 'invalid-group', message)

function checkName(typed: string, what: string): string {
  const name = typed.trim()
  if (name !== '' && name.length <= MAX_NAME && !/\p{Cc}/u.test(name)) return name
  throw invalid(`Give ${what} of 1 to ${MAX_NAME} characters, on one line.`)
}

function checkText(text: string | undefined, what: string): string | undefined {
  if (text && text.length > MAX_TEXT) throw invalid(`Shorten the ${what} to ${MAX_TEXT} characters.`)
  return text?.trim()
}

/** A group that is about to be saved, tidied. A path given twice is kept once. */
export function checkGroup({ name, description, roots: given }: Group): Group {
  if (given.length === 0 || given.length > MAX_ROOTS) throw invalid(`Give the group 1 to ${MAX_ROOTS} roots.`)
  const roots: Root[] = []
  for (const root of given) {
    const id = checkName(root.id, 'each root an id')
    const path = fullPath(root.path)
    if (path === undefined) throw invalid(`${JSON.stringify(root.path)} is not a full path. Start it with / or ~.`)
    const earlier = roots.find((other) => other.path === path)
    if (earlier && root.readOnly) earlier.readOnly = true
    if (earlier) continue
    if (roots.some((other) => other.id === id)) throw invalid(`Two roots have the id "${id}". Rename one.`)
    roots.push({ id, path, label: checkText(root.label, 'label'), readOnly: root.readOnly })
  }
  return { name: checkName(name, 'the group a name'), description: checkText(description, 'description'), roots }
}
