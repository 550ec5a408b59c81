import { once } from 'node:events'
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:net'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { InvalidArgumentError, Option, program } from 'commander'
import open from 'open'
import { allPlugins, BootFailure, Home, repositoryRoot, startHost, type HostOptions } from '../host/index.ts'
import { fillDemo } from './content.ts'
import { improvise } from './improvise.ts'

// Not 3080, where the user's own DSH may be.
const DEFAULT_PORT = 3180
const OWN_SHUTDOWN_MS = 6000

function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65_535) throw new InvalidArgumentError('Give a number from 0 to 65535.')
  return Number(text)
}

async function requireFreePort(port: number): Promise<void> {
  const server = createServer().listen(port, '127.0.0.1')
  await once(server, 'listening').catch((error: NodeJS.ErrnoException) =>
    program.error(`Port ${port} is not free (${error.code}). Choose another with --port.`),
  )
  await once(server.close(), 'close')
}

function isRunning(pid: number): boolean {
  try {
    return pid > 0 && process.kill(pid, 0)
  } catch {
    return false
  }
}

/** Two hosts on one home overwrite each other's writes. */
function claim(home: Home): void {
  const file = join(home.root, 'demo.pid')
  const holder = existsSync(file) ? Number(readFileSync(file, 'utf8')) : 0
  if (isRunning(holder)) program.error(`The demo is already running as process ${holder}. Stop it, or delete ${file}.`)
  writeFileSync(file, String(process.pid))
  process.on('exit', () => rmSync(file, { force: true }))
}

async function fillOnce(home: Home): Promise<void> {
  const marker = join(home.root, 'filled')
  if (existsSync(marker)) return
  console.log('Making the demo conversations…')
  const host = await startHost({ home, probe: false })
  await fillDemo(host).finally(() => host.stop())
  writeFileSync(marker, '')
}

/** Undoes the test host's isolation where a person needs their own: the folder picker and the real model. */
function personalSettings(): HostOptions {
  const { HOME, USERPROFILE, SSH_CONNECTION, DEEPSEEK_API_KEY, DEEPSEEK_BASE_URL, DEEPSEEK_SEARCH_BASE_URL } =
    process.env
  const env = { HOME, USERPROFILE, SSH_CONNECTION }
  if (!DEEPSEEK_API_KEY) return { env }
  return {
    env: { ...env, DEEPSEEK_API_KEY, DEEPSEEK_BASE_URL, DEEPSEEK_SEARCH_BASE_URL },
    patch: [{ id: 'llm-deepseek', config: {} }],
  }
}

const flags = program
  .name('pnpm start')
  .description('Serve DSH with these plugins on a demo home.')
  .option('--port <port>', 'where to listen; 0 picks a free port', parsePort, DEFAULT_PORT)
  .option('--no-open', 'do not open a browser')
  .addOption(new Option('--only <plugin>', 'install this plugin alone').choices(allPlugins()))
  .addOption(new Option('--dir <folder>', 'where the demo is kept').default(join(repositoryRoot, '.demo'), '.demo'))
  .parse()
  .opts<{ port: number; open: boolean; only?: string; dir: string }>()

// Until DSH serves there is nothing to save, and exiting ends it too.
let onSignal: (signal: NodeJS.Signals) => void = () => process.exit(130)
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) process.on(signal, () => onSignal(signal))

const home = await Home.at(flags.dir)
claim(home)
await requireFreePort(flags.port)
await fillOnce(home)

const plugins = flags.only ? [flags.only] : allPlugins()
console.log(`Installing ${plugins.join(', ')}…`)
const host = await startHost({
  home,
  plugins,
  port: flags.port,
  probe: false,
  echo: true,
  ...personalSettings(),
}).catch((error: unknown) => {
  if (!(error instanceof BootFailure)) throw error
  return program.error(`DSH did not start; its output is above. To start afresh, delete ${home.root}.`)
})
host.model.fallback = improvise
const signalled = new Promise<NodeJS.Signals>((resolve) => (onSignal = resolve))

console.log(`
Demo:  ${host.url}
Home:  ${home.dir}
Model: ${process.env.DEEPSEEK_API_KEY ? 'DeepSeek, with your key' : 'scripted (set DEEPSEEK_API_KEY for a real one)'}
Press Ctrl-C to stop.`)
if (flags.open) await open(host.url).catch(() => console.log('Could not open a browser. Open the address yourself.'))

const ending = await Promise.race([signalled, host.exited()])
// A terminal sends Ctrl-C to DSH as well, and a second signal would cut its shutdown short.
if (ending === 'SIGINT') await Promise.race([host.exited(), sleep(OWN_SHUTDOWN_MS, undefined, { ref: false })])
await host.stop()
if (typeof ending === 'object' && ending.code !== 0 && ending.code !== 130) {
  program.error(`DSH stopped unexpectedly (${ending.signal ?? `exit code ${ending.code}`}).`)
}
