import { isDeepStrictEqual } from 'node:util'

/** The host did what it was asked without complaint, and the result is wrong. The values are JSON. */
export class Unmet extends Error {
  override readonly name = 'Unmet'
  readonly fact: string
  readonly expected: string
  readonly found: string

  constructor(fact: string, expected: unknown, found: unknown) {
    const [wanted, got] = [JSON.stringify(expected ?? null), JSON.stringify(found ?? null)]
    super(`${fact} should be ${wanted}, but is ${got}`)
    this.fact = fact
    this.expected = wanted
    this.found = got
  }
}

/** Throws for the first of `expected` that differs. Facts go into a public report, so none may be a path or a text. */
export function expectFacts<Facts extends object>(subject: string, found: Facts, expected: Partial<Facts>): void {
  for (const name of Object.keys(expected) as (keyof Facts & string)[]) {
    if (!isDeepStrictEqual(found[name], expected[name]))
      throw new Unmet(`${subject}.${name}`, expected[name], found[name])
  }
}
