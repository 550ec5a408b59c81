import { isCommonWord } from './common-words.ts'

/** Chinese and Japanese have no spaces, so there each character is a word. */
const UNSPACED = String.raw`\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}`
const WORD = new RegExp(String.raw`[${UNSPACED}]|(?:(?![${UNSPACED}])[\p{L}\p{M}\p{N}])+`, 'gu')
const HAS_UNSPACED = new RegExp(`[${UNSPACED}]`, 'u')

const wordsOf = (text: string): string[] => text.normalize('NFKC').toLowerCase().match(WORD) ?? []

/** A shorter name, or a number, turns up in titles by chance. */
const isDistinctive = (name: string) => name.length >= (HAS_UNSPACED.test(name) ? 2 : 3) && /\p{L}/u.test(name)

export interface Project {
  path: string
  names: readonly string[]
}

/**
 * Returns a function that gives the paths of the projects that a title names. Case, spaces and punctuation are
 * ignored, a name must cover whole words, and one that is only part of a longer name there does not count.
 */
export function titleMatcher(projects: readonly Project[]): (title: string) => string[] {
  const pathsByName = new Map<string, Set<string>>()
  let longest = 0
  for (const { path, names } of projects) {
    for (const name of names.map((text) => wordsOf(text).join('')).filter(isDistinctive)) {
      pathsByName.set(name, (pathsByName.get(name) ?? new Set<string>()).add(path))
      longest = Math.max(longest, name.length)
    }
  }
  return (title) => {
    const words = wordsOf(title)
    const found = new Set<string>()
    let coveredTo = -1
    for (const start of words.keys()) {
      let paths: Iterable<string> = []
      for (let end = start, name = ''; end < words.length && name.length < longest; end++) {
        const named = pathsByName.get((name += words[end]))
        if (named && end > coveredTo) [paths, coveredTo] = [named, end]
      }
      for (const path of paths) found.add(path)
    }
    return [...found]
  }
}

/** Whether the title names the project by nothing but a common word, which it may well use in its ordinary sense. */
export function isGuess(title: string, projects: readonly Project[], path: string): boolean {
  const isTelling = (name: string) => !isCommonWord(wordsOf(name).join(''))
  const names = projects.filter((project) => project.path === path).flatMap((project) => project.names)
  return titleMatcher([{ path, names: names.filter(isTelling) }])(title).length === 0
}
