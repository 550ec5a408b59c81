// No message of the parser is passed on: it quotes the line, which may hold a secret.
import type { Reason } from '@dsh-housekeeping/core/wording'
import yaml, { type Document } from 'yaml'
import { why } from '../wording.ts'

export interface YamlFault {
  line: number
  reason: Reason
}

/** Says what is wrong with a file's value, and under which key or index. */
export type Rule = (value: unknown) => { reason: Reason; at?: string | number } | undefined

function lineOf(document: Document, at: string | number | undefined, text: string): number {
  const { contents } = document
  const items = yaml.isCollection(contents) ? (contents.items as unknown[]) : []
  const item = typeof at === 'number' ? items[at] : items.find((pair) => yaml.isPair(pair) && String(pair.key) === at)
  const node = yaml.isPair(item) ? item.key : (item ?? contents)
  return text.slice(0, yaml.isNode(node) ? node.range?.[0] : 0).split('\n').length
}

export function readYaml(text: string, rule: Rule): { value?: unknown; fault?: YamlFault } {
  const document = yaml.parseDocument(text, { prettyErrors: true, logLevel: 'error' })
  const [error] = document.errors
  if (error) return { fault: { line: error.linePos?.[0].line ?? 1, reason: why('yaml-invalid', { code: error.code }) } }
  let value: unknown
  try {
    value = document.toJS()
  } catch {
    const line = text.slice(0, Math.max(0, text.search(/[:-] +\*/))).split('\n').length
    return { fault: { line, reason: why('yaml-invalid', { code: 'BAD_ALIAS' }) } }
  }
  const broken = rule(value)
  return { value, ...(broken && { fault: { line: lineOf(document, broken.at, text), reason: broken.reason } }) }
}

export const withoutTabs = (text: string): string =>
  text.replace(/^[ \t]+/gm, (indent) => indent.replaceAll('\t', '  '))

/** Each top-level entry with the lines below it. */
const entriesIn = (text: string) => text.split(/^(?=[^\s#])/m)

/**
 * Turns into comments the top-level entries that are wrong by themselves, or that a later one repeats. Undefined if
 * `mayGo` says no to one of them.
 */
export function withoutBrokenEntries(text: string, rule: Rule, mayGo: (entry: string) => boolean) {
  const seen = new Set<string>()
  const kept: string[] = []
  let count = 0
  for (const entry of entriesIn(text).reverse()) {
    const { value, fault } = readYaml(entry, rule)
    const [key] = Object.keys(value ?? {})
    const isSound = !fault && (key === undefined || seen.size < seen.add(key).size)
    if (!isSound && !mayGo(entry)) return undefined
    kept.push(isSound ? entry : entry.replace(/^(?=.)/gm, '# '))
    if (!isSound) count++
  }
  return { text: kept.reverse().join(''), entries: { total: seen.size + count, whole: seen.size } }
}
