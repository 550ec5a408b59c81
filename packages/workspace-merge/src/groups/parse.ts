import type { Reason } from '@dsh-housekeeping/core/wording'
import type { Node } from 'jsonc-parser'
import { MAX_ROOTS, type Group, type Root } from '../protocol.ts'
import { because } from '../wording/index.ts'
import { JsonDocument } from './jsonc.ts'
import { fullPath } from './paths.ts'

export const FORMAT_VERSION = 1

function parseRoot(document: JsonDocument, node: Node, index: number): Root {
  const members = document.members(node)
  const typed = document.string(members, 'path')
  if (typed === undefined) throw document.fault(node, because('key-missing', { key: 'path' }))
  const path = fullPath(typed)
  if (path === undefined) throw document.fault(members.get('path')!, because('path-relative', { path: typed }))
  // Kept as an unknown key, it would leave writable a root that the user meant to protect.
  const misspelt = [...members.keys()].find((key) => key !== 'readOnly' && /^read[-_ ]?only$/i.test(key))
  if (misspelt)
    throw document.fault(members.get(misspelt)!, because('key-misspelt', { key: 'readOnly', typed: misspelt }))
  const label = document.string(members, 'label')
  return {
    id: document.string(members, 'id')?.trim() || `root${index + 1}`,
    path,
    ...(label && { label }),
    ...(document.optional(members, 'readOnly', 'boolean')?.value === true && { readOnly: true }),
  }
}

/** Every entry of a group's "roots", repeated paths too. */
export const parseRoots = (document: JsonDocument, list: Node | undefined): Root[] =>
  (list?.children ?? []).map((node, index) => parseRoot(document, node, index))

function parseGroup(document: JsonDocument, name: string, node: Node): Group {
  const members = document.members(node)
  const list = document.optional(members, 'roots', 'array')
  if (!list) throw document.fault(node, because('key-missing', { key: 'roots' }))
  const roots: Root[] = []
  for (const [index, root] of parseRoots(document, list).entries()) {
    const fault = (problem: Reason) => document.fault(list.children![index]!, problem)
    const earlier = roots.find(({ path }) => path === root.path)
    if (earlier && root.readOnly) earlier.readOnly = true
    if (earlier) continue
    if (roots.some(({ id }) => id === root.id)) throw fault(because('id-twice', { id: root.id }))
    if (roots.push(root) > MAX_ROOTS) throw fault(because('too-many-roots', { max: MAX_ROOTS }))
  }
  const description = document.string(members, 'description')
  return { name, ...(description && { description }), roots }
}

/** Reads workspace-groups.json, or throws a `FaultAtLine`. */
export function parseGroups(text: string): Group[] {
  const document = new JsonDocument(text)
  if (!document.root) return []
  const members = document.members(document.root)
  const version = document.optional(members, 'version', 'number')
  if (version && version.value !== FORMAT_VERSION) {
    throw document.fault(version, because('version-unknown', { version: FORMAT_VERSION }))
  }
  const groups = document.optional(members, 'groups', 'object')
  if (!groups) return []
  return [...document.members(groups)].map(([name, node]) => parseGroup(document, name, node))
}
