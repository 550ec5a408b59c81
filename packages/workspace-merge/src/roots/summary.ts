import type { RootResult, RootsValue } from '../protocol.ts'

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

/** Such as "2 changed, 1 not-found". */
const tally = (results: readonly RootResult[]): string =>
  [...Map.groupBy(results, ({ status }) => status)].map(([status, { length }]) => `${length} ${status}`).join(', ')

const inEnglish = ({ detail, cut, ...result }: RootResult) => ({
  ...result,
  detail: detail?.message,
  cut: cut?.map(({ message }) => message).join(' '),
})

/** A tool's value, with the text that the model reads. A body that several roots share is printed once. */
export function summarize({ title, group, results, notes = [], withDiffs = true }: Report): RootsValue {
  let summary = `${title} in group ${JSON.stringify(group)}: ${tally(results)}`
  const add = (line: string | false | undefined) => (summary += line ? `\n${line}` : '')
  const printed = new Map<string, { root: string; place: [number, number] }>()
  const card = results.map((result) => {
    const { root, status, file, detail, cut, diff, files } = inEnglish(result)
    add([`[${root}] ${status}`, file, detail].filter(Boolean).join(' · '))
    const body = bodyOf(result, withDiffs)
    const twin = printed.get(body)
    if (body && !twin) printed.set(body, { root, place: [summary.length + 1, summary.length + 1 + body.length] })
    // In a call with several files to a root, its id does not say which is meant.
    add(twin && !file ? `(the same lines as [${twin.root}])` : body)
    add(cut && (withDiffs || diff === undefined) && `(${cut})`)
    return { detail: result.detail, cut: result.cut, body: diff || files ? undefined : printed.get(body)?.place }
  })
  for (const note of notes) add(note)
  return { summary, group, results: results.map(inEnglish), card }
}
