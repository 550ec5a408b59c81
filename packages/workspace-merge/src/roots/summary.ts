import type { RootResult, RootsValue } from '../protocol.ts'
import { tally } from './output.ts'

function bodyOf({ content, firstLine = 1, entries, matches, files, diff }: RootResult, withDiff: boolean): string {
  const lines =
    content?.match(/[^\n]*\n|[^\n]+/g)?.map((line, index) => `${firstLine + index}: ${line.replace('\n', '')}`) ??
    matches?.map(({ path, line, text }) => `${path}:${line}: ${text}`) ??
    files?.map(({ status, path }) => `${status} ${path}`) ??
    entries
  return lines?.join('\n') ?? ((withDiff && diff) || '')
}

export interface Report {
  /** What was done, such as `ws_edit src/a.ts`. */
  title: string
  group: string
  results: RootResult[]
  /** What holds for the whole call. */
  notes?: (string | false | undefined)[]
  /** After a write the diffs would only repeat the model's own words, so they go to the card alone. */
  withDiffs?: boolean
}

/** A tool's value, with the text that the model reads. A body that several roots share is printed once. */
export function summarize({ title, group, results, notes = [], withDiffs = true }: Report): RootsValue {
  const printed = new Map<string, string>()
  const sections = results.flatMap((result) => {
    const body = bodyOf(result, withDiffs)
    const twin = printed.get(body)
    if (body && twin === undefined) printed.set(body, result.root)
    return [
      [`[${result.root}] ${result.status}`, result.detail].filter(Boolean).join(' · '),
      twin === undefined ? body : `(the same lines as [${twin}])`,
      result.cut && (withDiffs || result.diff === undefined) && `(${result.cut})`,
    ]
  })
  const heading = `${title} in group ${JSON.stringify(group)}: ${tally(results.map(({ status }) => status))}`
  return { summary: [heading, ...sections, ...notes].filter(Boolean).join('\n'), group, results }
}
