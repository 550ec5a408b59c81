import { randomBytes } from 'node:crypto'
import { globSync, mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { InvalidArgumentError, program } from 'commander'
import { repositoryRoot } from '../host/index.ts'
import { InputStore } from './input-store.ts'
import { sharedInputs } from './inputs.ts'
import { packagesIn, type Peer } from './peers.ts'
import { machineDescription, report, type Run } from './report.ts'
import { runScenarios, type Result } from './runner.ts'
import { loadRun, merged, writeDocs } from './saved-run.ts'
import type { Scenario, Scenarios, Way } from './scenario.ts'

interface Flags {
  way?: string
  peers?: string
  samples?: number
  minutes: number
  seed?: string
  quick?: true
  profile?: true
  prepare?: true
  saved?: true
  writeDocs?: true
}

function parseCount(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('Give a whole number above 0.')
  return Number(text)
}

const flags = program
  .name('pnpm bench')
  .description('Time the plugins beside baselines and peers on a real DSH, and print Markdown tables.')
  .argument('[filters...]', 'rerun the scenarios whose name holds any of these, and merge them into the saved results')
  .option('--way <name>', 'rerun only the ways whose name holds this')
  .option('--peers <folder>', 'also time the known peer packages in this folder, which runs their code')
  .option('--samples <count>', 'samples on our side (default: 3)', parseCount)
  .option('--minutes <count>', 'leave out the repeat samples that would end later than this', parseCount, 20)
  .option('--seed <text>', 'decides the inputs (default: a new one, or the saved one for a rerun)')
  .option('--quick', 'small inputs and one sample, saved apart from the full results')
  .option('--profile', 'save a CPU profile of each job in a host, and keep the saved results as they are')
  .option('--prepare', 'only write the inputs, for a later run with the same --seed')
  .option('--saved', 'measure nothing, and report the saved results')
  .option('--write-docs', 'put the results into docs/performance.md')
  .parse()
  .opts<Flags>()

const cache = join(repositoryRoot, '.cache/bench', flags.quick ? 'quick' : 'full')
const resultsFile = join(cache, 'results.json')
const holds = (name: string, part = '') => name.toLowerCase().includes(part.toLowerCase())
const progress = (line: string) => console.error(`[${Math.round(process.uptime())} s] ${line}`)

async function discover(): Promise<Scenario[]> {
  const inputs = sharedInputs(flags.quick ?? false)
  const files = globSync('{packages,shared}/*/bench/*.bench.ts', { cwd: repositoryRoot }).sort()
  const load = (file: string) =>
    import(pathToFileURL(join(repositoryRoot, file)).href) as Promise<{ scenarios: Scenarios }>
  return (await Promise.all(files.map(load))).flatMap(({ scenarios }) => scenarios(inputs))
}

function recognisePeers(all: Scenario[]): Peer[] {
  if (flags.peers === undefined) return []
  const known = new Set(all.flatMap(({ ways }) => ways.filter(({ rival }) => rival === 'peer').map(({ name }) => name)))
  const peers = packagesIn(flags.peers).filter(({ name }) => known.has(name))
  if (peers.length === 0) program.error(`${flags.peers} has no folder with any of: ${[...known].join(', ')}.`)
  for (const name of known)
    progress(`Peer ${name}: ${peers.find((peer) => peer.name === name)?.version ?? 'not found'}`)
  return peers
}

function choose(all: Scenario[], peers: Peer[]): Scenario[] {
  const wanted = ({ name, rival }: Way) =>
    holds(name, flags.way) && (rival !== 'peer' || peers.some((peer) => peer.name === name))
  const chosen = all
    .filter(({ name }) => program.args.length === 0 || program.args.some((filter) => holds(name, filter)))
    .map((scenario) => ({ ...scenario, ways: scenario.ways.filter(wanted) }))
    .filter(({ ways }) => ways.length > 0)
  if (chosen.length > 0) return chosen
  const names = all.map(({ name, ways }) => `  ${name} (${ways.map((way) => way.name).join(', ')})`)
  return program.error(`Nothing matches. The scenarios and their ways are:\n${names.join('\n')}`)
}

/** The inputs take gigabytes, so only one seed's are kept. */
function openStore(seed: string): InputStore {
  const name = `inputs-${encodeURIComponent(seed)}`
  for (const other of globSync('inputs-*', { cwd: cache })) {
    if (other !== name) rmSync(join(cache, other), { recursive: true })
  }
  return new InputStore(join(cache, name), seed)
}

async function measure(): Promise<Run> {
  const all = await discover()
  const peers = recognisePeers(all)
  const chosen = choose(all, peers)
  const saved = program.args.length > 0 || flags.way !== undefined ? loadRun(resultsFile) : undefined
  const seed = flags.seed ?? saved?.seed ?? randomBytes(4).toString('hex')
  const earlier = saved?.seed === seed && !flags.profile ? saved.results : []
  const run: Run = { seed, machine: machineDescription(), results: earlier }
  const profiles = flags.profile && join(cache, 'profiles')
  mkdirSync(cache, { recursive: true })
  progress(`Seed ${seed}; ${profiles ? `profiles go to ${profiles}` : `results go to ${resultsFile}`}`)

  const store = openStore(seed)
  // First of all, so that no measured fsync waits behind gigabytes of new input.
  const needed = chosen.flatMap(({ input, reads = [] }) => [input, ...reads])
  for (const input of new Map(needed.map((one) => [one.name, one])).values()) {
    progress(`Input: ${input.name}`)
    await store.fixtureOf(input).catch((error: unknown) => {
      progress(`FAILED: ${String(error)}`)
      process.exitCode = 1
    })
  }
  const samples = flags.samples ?? (flags.quick && 1)
  const order = all.map(({ name }) => name)
  function save(result: Result): void {
    run.results = merged(run.results, [result], order)
    if (!profiles) writeFileSync(resultsFile, JSON.stringify(run, null, 2))
  }
  const deadline = flags.minutes * 60_000
  if (!flags.prepare) await runScenarios(chosen, { store, samples, peers, profiles, progress, deadline, save })
  return run
}

// Hosts are ended on exit, which a signal would skip.
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1))

const run = flags.saved ? (loadRun(resultsFile) ?? program.error('No results are saved yet.')) : await measure()
if (!flags.prepare) {
  console.log(`\n${report(run)}`)
  if (flags.writeDocs) writeDocs(join(repositoryRoot, 'docs'), run)
  if (run.results.some(({ failure }) => failure !== undefined)) process.exitCode = 1
}
