/** Drops the differences of case and character width. */
export const fold = (text: string): string => text.normalize('NFKC').toLowerCase()

/** A test for folded text: whether it has every word that was typed. */
export function wordFilter(typed: string): (folded: string) => boolean {
  const words = fold(typed).split(/\s+/)
  return (folded) => words.every((word) => folded.includes(word))
}
