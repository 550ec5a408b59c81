import { Command, Option } from 'commander'
import { sweep, type Result } from './pool.ts'
import { KINDS, type Kind } from './tally.ts'

const program = new Command('pnpm sweep')
  .description('Fails and crashes every operation at every file call, and checks what is left.')
  .argument('[filters...]', 'patterns that "<operation> on <setup>" must all match')
  .option('--share <fraction>', 'run only this share of the cases', Number, 1)
  .option('--seed <text>', 'decides which', 'sweep')
  .addOption(new Option('--kinds <kinds...>', 'run only these kinds of fault').choices(KINDS).default(KINDS))
  .option('--at <pattern>', 'run only the cases whose step matches, such as "rename sessions"')
  .option('--workers <count>', 'processes (default: one per core)', Number)
  .parse()

const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0)
const casesIn = (results: Result[], kinds: readonly Kind[] = KINDS) =>
  sum(results.flatMap(({ cases }) => kinds.map((kind) => cases[kind])))
const failedIn = (results: Result[]) => sum(results.flatMap(({ failures }) => failures.map(({ cases }) => cases)))

function onResult(result: Result): void {
  console.log(`${result.operation} on ${result.setup}: ${casesIn([result])} cases, ${failedIn([result])} failed`)
  for (const { where, complaint, cases } of result.failures) console.log(`  ${cases} × ${complaint}\n      ${where}`)
}

const started = Date.now()
const options = program.opts<{ share: number; seed: string; kinds: Kind[]; at?: string; workers?: number }>()
const results = await sweep({ ...options, filters: program.args, onResult })
if (casesIn(results) + failedIn(results) === 0) program.error('No case matches. Give fewer filters or a larger share.')

const rows = [...Map.groupBy(results, ({ operation }) => operation), ['All', results] as const].map(([name, group]) => {
  const counts = [sum(group.map(({ steps }) => steps)), ...KINDS.map((kind) => casesIn(group, [kind]))]
  return [name, ...[...counts, casesIn(group), failedIn(group)].map((count) => count.toLocaleString('en-US'))]
})
const heading = ['Operation', 'File calls', ...KINDS, 'Cases', 'Failed']
console.log()
for (const cells of [heading, heading.map((_, at) => (at ? '--:' : '---')), ...rows])
  console.log(`| ${cells.join(' | ')} |`)
console.log(`\n${Math.round((Date.now() - started) / 1000)} s`)
process.exitCode = failedIn(results) > 0 ? 1 : 0
