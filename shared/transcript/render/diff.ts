import { diffLines } from 'diff'

/** Past so many changed lines, the old text is shown and then the new. */
const MAX_EDIT_LENGTH = 300

const linesOf = (text: string) => (text === '' ? [] : text.replace(/\n$/, '').split('\n'))

/** Each line after a space, a minus or a plus. */
export function diffOf(before: string, after: string): string[] {
  const changes = diffLines(before, after, { maxEditLength: MAX_EDIT_LENGTH, ignoreNewlineAtEof: true }) ?? [
    { value: before, added: false, removed: true },
    { value: after, added: true, removed: false },
  ]
  return changes.flatMap(({ value, added, removed }) =>
    linesOf(value).map((line) => `${added ? '+' : removed ? '-' : ' '}${line}`),
  )
}
