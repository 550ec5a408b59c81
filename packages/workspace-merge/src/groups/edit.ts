import type { JSONPath } from 'jsonc-parser'
import type { Group, Root } from '../protocol.ts'
import { JsonEditor } from './jsonc-editor.ts'
import { FORMAT_VERSION, parseGroups, parseRoots } from './parse.ts'

const NEW_FILE = `{\n  "version": ${FORMAT_VERSION},\n  "groups": {}\n}\n`

/** Undefined keeps what is stored; empty text and false remove it. */
function setOptional(editor: JsonEditor, path: JSONPath, value: string | boolean | undefined): void {
  if (value) editor.set(path, value)
  else if (value !== undefined) editor.remove(path)
}

/** For each wanted root, the stored entry that it continues: the one with its path, or else its id. -1 if it is new. */
function matchStored(stored: readonly Root[], wanted: readonly Root[]): number[] {
  const byPath = wanted.map((root) => stored.findIndex(({ path }) => path === root.path))
  return byPath.map((found, place) =>
    found >= 0 ? found : stored.findIndex(({ id }, index) => id === wanted[place]!.id && !byPath.includes(index)),
  )
}

function setRoots(editor: JsonEditor, list: JSONPath, wanted: readonly Root[]): void {
  const stored = parseRoots(editor.document, editor.at(list))
  let count = stored.length
  const indexes = matchStored(stored, wanted).map((found, place) => {
    const { id, path, label, readOnly } = wanted[place]!
    const index = found < 0 ? count++ : found
    if (found < 0) editor.set([...list, -1], { id, path })
    editor.set([...list, index, 'id'], id)
    // A path spelled with ~ stays so.
    if (stored[index]?.path !== path) editor.set([...list, index, 'path'], path)
    setOptional(editor, [...list, index, 'label'], label)
    const repeatedAsReadOnly = stored.some((root) => root.path === path && root.readOnly)
    setOptional(editor, [...list, index, 'readOnly'], readOnly ?? (repeatedAsReadOnly || undefined))
    return index
  })
  for (let index = stored.length - 1; index >= 0; index--) if (!indexes.includes(index)) editor.remove([...list, index])
  const ascending = indexes.toSorted((left, right) => left - right)
  editor.reorder(
    list,
    indexes.map((index) => ascending.indexOf(index)),
  )
}

/** The text of a valid group file, with this group added or brought up to date. */
export function withGroup(text: string, group: Group, formerName = group.name): string {
  let editor = new JsonEditor(text)
  if (!editor.document.root) editor = new JsonEditor(text + (editor.document.text ? '\n' : '') + NEW_FILE)
  editor.set(['version'], FORMAT_VERSION)
  if (editor.at(['groups'])?.type !== 'object') editor.set(['groups'], {})
  const place = ['groups', group.name]
  if (formerName !== group.name) editor.rename(['groups', formerName], group.name)
  if (!editor.at(place)) editor.set(place, { description: group.description || undefined, roots: [] })
  setOptional(editor, [...place, 'description'], group.description)
  setRoots(editor, [...place, 'roots'], group.roots)
  return editor.text
}

export function withoutGroup(text: string, name: string): string {
  const editor = new JsonEditor(text)
  editor.remove(['groups', name])
  return editor.text
}

export interface RootEntry extends Root {
  group: string
  /** The path as it is written, and where. */
  typed: string
  place: JSONPath
}

/** Every root of a valid group file, repeated paths too. */
export function rootEntries(text: string): RootEntry[] {
  const editor = new JsonEditor(text)
  return parseGroups(text).flatMap(({ name: group }) => {
    const list = ['groups', group, 'roots']
    return parseRoots(editor.document, editor.at(list)).map((root, index) => {
      const place = [...list, index, 'path']
      return { ...root, group, place, typed: editor.at(place)!.value as string }
    })
  })
}

export function withPaths(text: string, pathFor: (entry: RootEntry) => string): string {
  const editor = new JsonEditor(text)
  for (const entry of rootEntries(text)) editor.replace(entry.place, pathFor(entry))
  return editor.text
}
