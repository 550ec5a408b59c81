import { duration, lead, noticeable } from './report.ts'
import type { JudgedRow, Row } from './rows.ts'
import type { Result } from './runner.ts'

const WIDTH = 860
const BARS_X = 290
const DECADE = 85
const TOP = 56
const BAR = 12
const GROUP = 3 * BAR + 12
const TICKS = ['1 ms', '10 ms', '100 ms', '1 s', '10 s', '100 s']
const SERIES = [
  { label: 'These plugins', colour: '#2f6fed' },
  { label: 'Fastest peer', colour: '#e08a1e' },
  { label: 'Baseline', colour: '#9aa3af' },
]

const escaped = (content: string) => content.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;')
const text = (x: number, y: number, content: string, anchor = 'start') =>
  `<text x="${x}" y="${y}" text-anchor="${anchor}">${escaped(content)}</text>`
const box = (x: number, y: number, width: number, height: number, colour: string) =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}" fill="${colour}"/>`

function group(ours: JudgedRow, index: number): string[] {
  const top = TOP + index * GROUP
  const bar = (row: Row | undefined, series: number) => {
    if (!row) return []
    const [y, width] = [top + series * BAR, Math.max(1, Math.round(Math.log10(row.ms) * DECADE))]
    const label = row === ours ? duration(row) : `${duration(row)} (${lead(ours, row)})`
    return [box(BARS_X, y, width, BAR - 2, SERIES[series]!.colour), text(BARS_X + width + 5, y + BAR - 3, label)]
  }
  return [
    text(BARS_X - 10, top + 1.5 * BAR, ours.job.name, 'end'),
    ...[ours, ours.fastestPeer, ours.baseline].flatMap(bar),
  ]
}

/** Every job with a goal against a peer, or against its baseline, on a logarithmic scale of time. */
export function chart(results: Result[]): string {
  const rows = noticeable(results).filter(
    ({ way, job: { goal }, fastestPeer, baseline }) =>
      way === 'HTTP' && ((goal?.peerSpeedup && fastestPeer) || (goal?.speedup && baseline)),
  )
  const height = TOP + rows.length * GROUP
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${height}" font-family="sans-serif" font-size="11" fill="#1f2328">`,
    '<title>Time of each operation, beside the fastest peer and the baseline. Shorter is better.</title>',
    box(0, 0, WIDTH, height, '#fff'),
    text(BARS_X - 10, 20, 'Time over HTTP, logarithmic; shorter is better', 'end'),
    ...SERIES.flatMap(({ label, colour }, at) => [
      box(BARS_X + at * 130, 11, 10, 10, colour),
      text(BARS_X + at * 130 + 15, 20, label),
    ]),
    ...TICKS.flatMap((tick, at) => [
      box(BARS_X + at * DECADE, TOP - 8, 1, height - TOP + 8, '#e5e7eb'),
      text(BARS_X + at * DECADE, TOP - 12, tick, 'middle'),
    ]),
    ...rows.flatMap(group),
    '</svg>\n',
  ].join('\n')
}
