import { countOf } from './common.ts'
import { bomOf, withoutBom } from './decode.ts'
import { carryEndings, endingsOf, plainText, toLf, withEnding, type Ending } from './endings.ts'

export interface Replacement {
  search: string
  insert: string
}

/** How often the search text occurs in a copy, whatever the line endings of either. */
export const countMatches = (copy: string, search: string): number => countOf(toLf(search), plainText(copy))

/** Splices each match into the original, so that no byte outside a match changes. */
function replaceInMixed(original: string, search: string, insert: string): string {
  const lfText = toLf(original)
  let removedCrs = 0
  let nextCrlf = original.indexOf('\r\n')
  // For ascending offsets only. The offset of an LF maps to its CR.
  function inOriginal(offset: number): number {
    for (; nextCrlf >= 0 && nextCrlf - removedCrs < offset; removedCrs++)
      nextCrlf = original.indexOf('\r\n', nextCrlf + 2)
    return offset + removedCrs
  }
  const lastLf = original.lastIndexOf('\n')
  let lineEnd = -1
  function endingAt(offset: number): Ending {
    if (lineEnd < offset) lineEnd = offset > lastLf ? lastLf : original.indexOf('\n', offset)
    return original[lineEnd - 1] === '\r' ? '\r\n' : '\n'
  }

  const styled = new Map<string, string>()
  let result = ''
  let copied = 0
  for (let at = lfText.indexOf(search); at >= 0; at = lfText.indexOf(search, at + search.length)) {
    const [start, end] = [inOriginal(at), inOriginal(at + search.length)]
    const [match, ending] = [original.slice(start, end), endingAt(end - 1)]
    const key = ending.length + match
    if (!styled.has(key)) styled.set(key, carryEndings(match, insert, ending))
    result += original.slice(copied, start) + styled.get(key)
    copied = end
  }
  return result + original.slice(copied)
}

/** Replaces every match, literally. The copy keeps its BOM and endings, and new lines take the ending around them. */
export function replaceMatches(copy: string, replacement: Replacement): string {
  const body = withoutBom(copy)
  const [search, insert] = [toLf(replacement.search), toLf(replacement.insert)]
  const { usual, mixed } = endingsOf(body)
  if (mixed) return bomOf(copy) + replaceInMixed(body, search, insert)
  const replaced = toLf(body).replaceAll(search, () => (usual ? insert : replacement.insert))
  return bomOf(copy) + withEnding(replaced, usual ?? '\n')
}
