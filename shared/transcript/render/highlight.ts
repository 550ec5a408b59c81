import highlighter from 'highlight.js/lib/common'
import dockerfile from 'highlight.js/lib/languages/dockerfile'
import dos from 'highlight.js/lib/languages/dos'
import powershell from 'highlight.js/lib/languages/powershell'

for (const [name, language] of Object.entries({ dockerfile, dos, powershell })) {
  highlighter.registerLanguage(name, language)
}
highlighter.registerAliases(['vue', 'svelte'], { languageName: 'xml' })

// Highlighting does about a megabyte a second and cannot be interrupted, and some grammars are quadratic in a line.
const MAX_BLOCK_LENGTH = 16_000
const MAX_LINE_LENGTH = 1000

/** Colours code until so many characters have been coloured. The rest stays plain, so that time stays in bounds. */
export class Highlighter {
  #allowance: number

  constructor(allowance: number) {
    this.#allowance = allowance
  }

  /** HTML, or undefined for code that is to stay plain. */
  colour(code: string, language: string | undefined): string | undefined {
    if (!language || code.length > Math.min(MAX_BLOCK_LENGTH, this.#allowance)) return undefined
    if (!highlighter.getLanguage(language)) return undefined
    if (code.split('\n').some((line) => line.length > MAX_LINE_LENGTH)) return undefined
    this.#allowance -= code.length
    return highlighter.highlight(code, { language, ignoreIllegals: true }).value
  }
}
