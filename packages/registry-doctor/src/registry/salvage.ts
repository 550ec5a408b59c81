import { isRecord, valueAt } from '@dsh-housekeeping/core/session-log'
import { createScanner, parse, parseTree, type ParseError } from 'jsonc-parser'

/** Half a path or half an id would pass for a whole one, so a string that is cut or garbled counts as lost. */
function withoutBrokenTokens(text: string): string {
  const scanner = createScanner(text, true)
  const tokens: string[] = []
  let isInList = false
  for (scanner.scan(); scanner.getTokenLength() > 0; scanner.scan()) {
    const token = text.slice(scanner.getTokenOffset(), scanner.getPosition())
    // No list of ids holds a key. Without its bracket, it would take in all that follows.
    if (isInList && token === '}') tokens.push(']')
    if (isInList && token === ':') tokens.splice(tokens.at(-2) === ',' ? -2 : -1, 0, ']')
    if (/^[[\]{}:]$/.test(token)) isInList = token === '['
    const isWhole = !scanner.getTokenError() && !token.includes('\uFFFD')
    tokens.push(isWhole && /^(["{}[\]:,]|-?\d+(\.\d+)?$|true$|false$|null$)/.test(token) ? token : 'null')
  }
  return tokens.join(' ')
}

/** Where a brace was lost, later parts end up inside earlier ones, so they are looked for at any depth. */
function* entriesOf(value: unknown): Generator<[string, unknown]> {
  const pending = [value]
  for (const holder of pending) {
    for (const entry of typeof holder === 'object' && holder !== null ? Object.entries(holder) : []) {
      yield entry
      pending.push(entry[1])
    }
  }
}

const isRow = (value: unknown) => isRecord(value) && ('path' in value || 'sessionIds' in value)

/** A second writer often leaves a whole document, with the end of a longer one behind it. */
function startsWithWholeDocument(text: string): boolean {
  const errors: ParseError[] = []
  const document = text.slice(0, parseTree(text)?.length)
  const value: unknown = parse(document, errors, { allowTrailingComma: true })
  return errors.length === 0 && !document.includes('\uFFFD') && isRecord(valueAt(value, 'tables', 'workspaces'))
}

/** What can still be read of a registry that is not JSON. */
export function salvageJson(text: string): { value: unknown; incomplete: boolean } {
  const tokens = withoutBrokenTokens(text.trim())
  const parsed: unknown = parse(tokens.slice(Math.max(0, tokens.indexOf('{'))), [], { allowTrailingComma: true })
  const root = isRecord(parsed) ? parsed : {}
  const entries = [...entriesOf(root)]
  const first = (key: string) => entries.find(([name]) => name === key)?.[1]
  const global = { ...(isRecord(root.global) && root.global) }
  for (const key of ['workspaceIds', 'archivedSessionIds', 'pinnedSessionIds']) global[key] ??= first(key)
  const rows = entries.filter(([, value]) => isRow(value))
  const tables = { ...(isRecord(root.tables) && root.tables), workspaces: Object.fromEntries(rows) }
  return { value: { ...root, global, tables }, incomplete: !startsWithWholeDocument(text.trim()) }
}
