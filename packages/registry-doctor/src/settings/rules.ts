// What DSH demands of each of its YAML files, and which corrections are safe in it.
import { isRecord, valueAt } from '@dsh-housekeeping/core/session-log'
import yaml from 'yaml'
import type { Kept } from '../protocol.ts'
import { why } from '../wording.ts'
import { readYaml, withoutBrokenEntries, withoutTabs, type Rule } from './yaml-file.ts'

export interface YamlKind {
  rule: Rule
  /** Texts to try, the one that loses least first. */
  mends(text: string): Iterable<{ text: string; entries?: Kept['entries'] } | undefined>
}

/** Without these, DSH could allow more than the user chose, or send a key to another server. */
const WEIGHTY = /permission|sandbox|approval|preset|llm|url|proxy/i

const settingsRule: Rule = (value) => (value === null || isRecord(value) ? undefined : { reason: why('not-a-map') })

export const SETTINGS: YamlKind = {
  rule: settingsRule,
  *mends(text) {
    yield { text: withoutTabs(text) }
    yield withoutBrokenEntries(withoutTabs(text), settingsRule, (entry) => !WEIGHTY.test(entry))
  },
}

/** An entry can move the store or set the sandbox, so none is ever left out. */
export const PATCHES: YamlKind = {
  rule(value) {
    if (!Array.isArray(value)) return { reason: why('not-a-list') }
    const at = value.findIndex((entry) => !isRecord(entry))
    return at < 0 ? undefined : { reason: why('not-a-map'), at }
  },
  *mends(text) {
    // A new profile's file holds `[]`, and people add their entries below it.
    yield { text: withoutTabs(text).replace(/^\[\][ \t]*\r?$/m, '') }
    yield { text: `${text}\n[]\n` }
  },
}

const REFERENCE = /^[A-Za-z_]\w*$/

const flatRule: Rule = (value) => {
  if (value === null) return undefined
  if (!isRecord(value)) return { reason: why('not-a-map') }
  const at = Object.keys(value).find((key) => !REFERENCE.test(key) || typeof value[key] !== 'string' || !value[key])
  return at === undefined ? undefined : { reason: why('credential-invalid'), at }
}

export const hasNewerLayout = (text: string): boolean => /^version: *\d/m.test(text)

/** `readsNewer`: this DSH knows the layout with `version` and `refs`, or there is no telling that it does not. */
export const credentials = (readsNewer: boolean): YamlKind => ({
  rule(value) {
    if (typeof valueAt(value, 'version') !== 'number') return flatRule(value)
    if (!readsNewer) return { reason: why('credentials-newer'), at: 'version' }
    const broken = valueAt(value, 'version') === 1 ? flatRule(valueAt(value, 'refs') ?? null) : undefined
    return broken && { ...broken, at: 'refs' }
  },
  *mends(given) {
    const text = withoutTabs(given)
    yield { text }
    if (hasNewerLayout(text)) {
      const { version, refs, records, ...others } = Object(readYaml(text, () => undefined).value) as Record<
        string,
        unknown
      >
      // The newer DSH converts this layout again by itself. Its records, such as a sign-in, have no place in it.
      if (version === 1 && !readsNewer && Object.keys({ ...Object(records), ...others }).length === 0)
        yield { text: yaml.stringify(refs ?? {}) }
      return
    }
    // `KEY=value`, `KEY:value`, or a value of digits.
    const quoted = text.replace(
      /^(?:export +)?([A-Za-z_]\w*)(?: *= *|:(?=\S)|: +(?=\d+\r?$))(["']?)([\w.+/=-]+)\2(?=\r?$)/gm,
      '$1: "$3"',
    )
    yield { text: quoted }
    yield withoutBrokenEntries(quoted, flatRule, () => true)
  },
})
