// How many planted secrets are removed, and how much is removed from source code that has none.
//   node shared/transcript/bench/secrets.ts [--list] [folder...]      By default, the code under node_modules.
import { readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { Redactor } from '../secrets/index.ts'
import { plantedSecrets } from '../tests/planted.ts'

const SEEDS = 100
const SOURCE = /\.(?:[cm]?[jt]sx?|py|go|rs|java|rb|c|cc|h|sh|ya?ml|toml|md)$/
/** A larger file is a bundle. */
const MAX_FILE_BYTES = 200_000

const { values, positionals } = parseArgs({ options: { list: { type: 'boolean' } }, allowPositionals: true })

async function redacted(text: string) {
  const redactor = new Redactor({ findsSecrets: true, known: [], homes: [], words: [], keep: [] })
  await redactor.learn(text)
  return { text: await redactor.redact(text), removals: redactor.removals }
}

const planted = Array.from({ length: SEEDS }, (_, seed) => plantedSecrets(seed)).flat()
const missed: string[] = []
for (const { name, text, secrets } of planted) {
  const left = (await redacted(text)).text
  if (secrets.some((secret) => left.includes(secret))) missed.push(`${name}: ${left}`)
}
console.log(
  `Removed ${planted.length - missed.length} of ${planted.length} secrets, in ${planted.length / SEEDS} forms.`,
)
if (values.list) console.log(missed.join('\n'))

function* sourcesIn(folder: string): Generator<string> {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name)
    if (entry.isDirectory()) yield* sourcesIn(path)
    else if (entry.isFile() && SOURCE.test(path) && statSync(path).size <= MAX_FILE_BYTES) yield path
  }
}

for (const folder of positionals.length > 0
  ? positionals
  : [join(import.meta.dirname, '../../../node_modules/.pnpm')]) {
  const total = { files: 0, lines: 0, touched: 0, removals: 0 }
  for (const path of sourcesIn(folder)) {
    const source = readFileSync(path, 'utf8')
    const { removals } = await redacted(source)
    total.files++
    total.lines += source.split('\n').length
    total.touched += Number(removals.length > 0)
    total.removals += removals.length
    for (const { kind, name = '', hint } of values.list ? removals : [])
      console.log(`${kind}\t${name} ${hint}\t${path}`)
  }
  console.log(
    `${total.removals} values removed, in ${total.touched} of ${total.files} files (${total.lines} lines) under ${folder}.`,
  )
}
