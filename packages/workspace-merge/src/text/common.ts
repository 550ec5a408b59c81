/** The greatest length up to `limit` that passes `agrees` piece by piece. Large pieces compare at memory speed. */
function extent(limit: number, agrees: (from: number, to: number) => boolean): number {
  let length = 0
  for (let step = 2 ** 16; step >= 1; step /= 16) {
    while (length + step <= limit && agrees(length, length + step)) length += step
  }
  return length
}

export const commonPrefix = (left: string, right: string): number =>
  extent(Math.min(left.length, right.length), (from, to) => left.slice(from, to) === right.slice(from, to))

/** How many characters two texts share at their start and, after that, at their end. */
export function commonEnds(left: string, right: string): { prefix: number; suffix: number } {
  const prefix = commonPrefix(left, right)
  const fromEnd = (text: string, from: number, to: number) => text.slice(text.length - to, text.length - from)
  const limit = Math.min(left.length, right.length) - prefix
  return { prefix, suffix: extent(limit, (from, to) => fromEnd(left, from, to) === fromEnd(right, from, to)) }
}

export function countOf(part: string, text: string): number {
  let count = 0
  for (let at = text.indexOf(part); at >= 0; at = text.indexOf(part, at + part.length)) count++
  return count
}
