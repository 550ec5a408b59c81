import { randomBytes } from 'node:crypto'
import { globSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { InvalidArgumentError, program } from 'commander'
import { repositoryRoot } from '../host/index.ts'
import { machineDescription, resultsTable } from './report.ts'
import { runScenarios } from './runner.ts'
import type { Scenario, Scenarios } from './scenario.ts'

function parseCount(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('Give a whole number above 0.')
  return Number(text)
}

async function discover(quick: boolean): Promise<Scenario[]> {
  const files = globSync('packages/*/bench/*.bench.ts', { cwd: repositoryRoot }).sort()
  const load = (file: string) =>
    import(pathToFileURL(join(repositoryRoot, file)).href) as Promise<{ scenarios: Scenarios }>
  return (await Promise.all(files.map(load))).flatMap(({ scenarios }) => scenarios({ quick }))
}

const flags = program
  .name('pnpm bench')
  .description('Time the plugins beside their baselines on a real DSH, and print a Markdown table.')
  .argument('[filters...]', 'run the scenarios whose name holds any of these')
  .option('--way <name>', 'run only the ways whose name holds this', '')
  .option('--samples <count>', 'samples of each way', parseCount, 3)
  .option('--seed <text>', 'repeat the inputs of an earlier run (default: a new seed)')
  .option('--quick', 'small inputs only', false)
  .parse()
  .opts<{ way: string; samples: number; seed?: string; quick: boolean }>()

const holds = (name: string, part: string) => name.toLowerCase().includes(part.toLowerCase())
const all = await discover(flags.quick)
const chosen = all
  .filter(({ name }) => program.args.length === 0 || program.args.some((filter) => holds(name, filter)))
  .map((scenario) => ({ ...scenario, ways: scenario.ways.filter(({ name }) => holds(name, flags.way)) }))
  .filter(({ ways }) => ways.length > 0)
if (chosen.length === 0) {
  const names = all.map(({ name, ways }) => `  ${name} (${ways.map((way) => way.name).join(', ')})`)
  program.error(`Nothing matches. The scenarios and their ways are:\n${names.join('\n')}`)
}

const { samples, seed = randomBytes(4).toString('hex') } = flags
console.error(`Seed ${seed}`)
const results = await runScenarios(chosen, { samples, seed, progress: console.error })
console.log(`\n${resultsTable(results)}\n\nMedians. Seed ${seed}. ${machineDescription()}.`)
if (results.some(({ failure }) => failure !== undefined)) process.exitCode = 1
