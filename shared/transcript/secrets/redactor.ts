import { hash } from 'node:crypto'
import { pace } from '@dsh-housekeeping/core/base'
import { markFor, MARKS } from '../render/marks.ts'
import { findAssignments } from './assignments.ts'
import type { Finding, SecretKind } from './finding.ts'
import { Needles } from './needles.ts'
import { homePattern, wordPattern } from './patterns.ts'
import { findPrivateKeys } from './private-keys.ts'
import { findTokens } from './tokens.ts'
import { isEveryday } from './values.ts'

const WINDOW = 128 * 2 ** 10
/** Longer than any secret, so that each lies whole in some window. */
const OVERLAP = 20_000
/** A shorter value is removed only as a word of its own. */
const DISTINCT_LENGTH = 12
const SHORTEST_ALONE = 6

/** One secret, however often it occurs. */
export interface Removal {
  /** The same for the same secret in every run. Name it in `keep` to leave that one in. */
  id: string
  /** From 1, in the order of the file. */
  number: number
  kind: SecretKind
  /** The variable or setting that it was the value of. A report has the name of its kind otherwise. */
  name: string | undefined
  /** Enough of it to tell what it is. */
  hint: string
  /** Whoever writes its marks counts them, since rendering can drop one. */
  count: number
  kept: boolean
}

interface Place {
  removal: Removal
  /** How much of the needle comes before the secret. */
  skip: number
  isWord: boolean
}

interface Cut {
  start: number
  end: number
  removal: Removal
}

export interface RedactorOptions {
  /** False removes only `words`. */
  findsSecrets: boolean
  /** The keys that this DSH holds. */
  known: readonly string[]
  homes: readonly string[]
  words: readonly string[]
  keep: readonly string[]
}

/** Little of it, since the dialog may be on a shared screen. */
function hintOf({ kind, value }: Finding): string {
  if (kind === 'home' || kind === 'word') return value
  return structuredClone(
    value.length > 24 ? `${value.slice(0, 7)}…${value.slice(-4)}` : `${value.slice(0, value.length / 3)}…`,
  )
}

function decoded(value: string): string {
  try {
    return decodeURIComponent(value)
  } catch {
    return value
  }
}

const spellingsOf = (value: string) => [
  value,
  decoded(value),
  encodeURIComponent(value.toWellFormed()),
  JSON.stringify(value).slice(1, -1),
  value.replaceAll('_', '\\_'),
]

const isLetter = (character = '') => /[A-Za-z\d]/.test(character)

/**
 * Removes secrets in two passes. First it is shown every text, to learn the secrets; then it takes each out wherever it
 * stands, also where nothing around it says what it is, and before the place that gave it away.
 */
export class Redactor {
  /** Those that `redact` has met. */
  readonly removals: Removal[] = []
  readonly #findsSecrets: boolean
  readonly #keep: ReadonlySet<string>
  readonly #byId = new Map<string, Removal>()
  readonly #needles = new Needles<Place>()
  readonly #patterns: { pattern: RegExp; removal: Removal }[] = []
  #unread: string[] = []
  #unreadLength = 0

  constructor({ findsSecrets, known, homes, words, keep }: RedactorOptions) {
    this.#findsSecrets = findsSecrets
    this.#keep = new Set(keep)
    for (const value of new Set(words)) if (value.trim()) this.#addPattern({ kind: 'word', value }, wordPattern(value))
    if (!findsSecrets) return
    for (const value of known) this.#add({ kind: 'dsh-key', value })
    for (const value of new Set(homes)) this.#addPattern({ kind: 'home', value }, homePattern(value))
  }

  /** Short texts are gathered, since each run of the rules has a cost of its own. */
  async learn(text: string): Promise<void> {
    if (!this.#findsSecrets) return
    this.#unread.push(text)
    if ((this.#unreadLength += text.length) >= WINDOW) await this.#read()
  }

  /** With a mark in place of each secret. */
  async redact(original: string): Promise<string> {
    if (this.#unread.length > 0) await this.#read()
    const text = original.replace(MARKS, '\ufffd')
    const cuts: Cut[] = []
    for (let from = 0; from < text.length; from += WINDOW) {
      if (from > 0) await pace()
      this.#findCuts(text, from, cuts)
    }
    return cuts.length > 0 ? this.#apply(text, cuts) : text
  }

  /** DSH makes a title from the start of a prompt, so one can end in half a secret. */
  async redactTitle(title: string): Promise<string> {
    const redacted = await this.redact(title)
    const ending = /([\w+/.-]{8,}?)(?:…|\.{3})?$/.exec(redacted.slice(-200))
    const removal = ending && this.#needles.continuing(ending[1]!)?.removal
    if (!removal) return redacted
    const start = Math.max(0, redacted.length - 200) + ending.index
    return this.#apply(redacted, [{ start, end: redacted.length, removal }])
  }

  async #read(): Promise<void> {
    const text = this.#unread.join('\n')
    this.#unread = []
    this.#unreadLength = 0
    for (let from = 0, to = 0; to < text.length; from = to - OVERLAP) {
      // A window ends with a line where it can, so that half a secret is not taken for a whole one.
      const lineEnd = text.slice(from + WINDOW, from + 2 * WINDOW).indexOf('\n')
      to = text.length - from <= 2 * WINDOW ? text.length : from + (lineEnd < 0 ? 2 * WINDOW : WINDOW + lineEnd)
      for (const find of [findPrivateKeys, findTokens, findAssignments]) {
        find(text.slice(from, to), (finding) => this.#add(finding))
        await pace()
      }
    }
  }

  #removalOf(finding: Finding): Removal {
    const id = hash('sha256', finding.value).slice(0, 12)
    let removal = this.#byId.get(id)
    if (!removal) {
      const [kind, name] = [finding.kind, structuredClone(finding.name)]
      removal = { id, number: 0, kind, name, hint: hintOf(finding), count: 0, kept: this.#keep.has(id) }
      this.#byId.set(id, removal)
    }
    return removal
  }

  #addPattern(finding: Finding, pattern: RegExp | undefined): void {
    if (pattern) this.#patterns.push({ pattern, removal: this.#removalOf(finding) })
  }

  #add(finding: Finding): void {
    const { value, after, isLocal, spellings } = finding
    const removal = this.#removalOf(finding)
    const isWord = value.length < DISTINCT_LENGTH
    const standsAlone = !isLocal && value.length >= SHORTEST_ALONE && !isEveryday(value)
    if (after !== undefined && (isWord || !standsAlone)) {
      this.#needles.add(after + value, { removal, skip: after.length, isWord })
    }
    if (!standsAlone) return
    for (const spelling of spellings ?? spellingsOf(value)) this.#needles.add(spelling, { removal, skip: 0, isWord })
  }

  #findCuts(text: string, from: number, cuts: Cut[]): void {
    this.#needles.find(text, from, from + WINDOW, (start, end, { removal, skip, isWord }) => {
      const followsLetter = skip === 0 && isLetter(text[start - 1]) && text[start - 2] !== '\\'
      if (!isWord || !(followsLetter || isLetter(text[end]))) cuts.push({ start: start + skip, end, removal })
    })
    // With some of the text on both sides, which a pattern may look at.
    const offset = Math.max(0, from - 32)
    const window = text.slice(offset, from + WINDOW + OVERLAP)
    for (const { pattern, removal } of this.#patterns) {
      for (const { index, 0: found, groups } of window.matchAll(pattern)) {
        const start = offset + index
        if (start < from || start >= from + WINDOW) continue
        cuts.push({ start: start - (groups?.before?.length ?? 0), end: start + found.length, removal })
      }
    }
  }

  /** Of two that overlap, neither leaves a piece behind. */
  #apply(text: string, cuts: Cut[]): string {
    cuts.sort((left, right) => left.start - right.start || right.end - left.end)
    let result = ''
    let [removedTo, keptTo] = [0, 0]
    for (const { start, end, removal } of cuts) {
      if (end <= removedTo || (removal.kept && end <= keptTo)) continue
      removal.number ||= this.removals.push(removal)
      if (removal.kept) {
        removal.count++
        keptTo = end
      } else {
        result += text.slice(removedTo, Math.max(removedTo, start)) + markFor(removal.number - 1)
        removedTo = end
      }
    }
    return result + text.slice(removedTo)
  }
}
