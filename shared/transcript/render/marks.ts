// Secrets are taken out before a text is rendered. Until it has been, one private-use character stands for each, which
// Markdown leaves alone wherever it is.

const FIRST = 0x108000
const COUNT = 0x7ffe

export const MARKS = /[\udbe0-\udbff][\udc00-\udfff]/g

/** Past the last character, removals share it. */
export const markFor = (index: number): string => String.fromCodePoint(FIRST + Math.min(index, COUNT - 1))

/** What stands in the file for a mark. Undefined for such a character that is no mark. */
export type Describe = (index: number) => { text: string; number: number } | undefined

export const indexOfMark = (mark: string): number => mark.codePointAt(0)! - FIRST

/** With words in place of the marks, where there is no markup. */
export const spelt = (text: string, describe: Describe): string =>
  text.replace(MARKS, (mark) => describe(indexOfMark(mark))?.text ?? mark)
