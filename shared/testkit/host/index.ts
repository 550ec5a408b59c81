import { randomUUID } from 'node:crypto'
import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { ScriptedModel } from '../model/index.ts'
import { Api } from './api.ts'
import { Home } from './home.ts'
import { onThisSystem, type Installation } from './installation.ts'
import type { ProbeReply, ProbeRequest } from './probe-plugin.ts'
import { BootFailure, DshProcess, type Exit } from './process.ts'
import { installPlugins } from './profile.ts'
import { cacheDir, scriptedEnvironment } from './repository.ts'

export * from './api.ts'
export * from '../model/index.ts'
export { BootFailure, Home, installPlugins }
export { packPlugin } from './profile.ts'
export { allPlugins, installedDsh, repositoryRoot, runDsh } from './repository.ts'
export { waitFor } from './wait.ts'

export interface HostOptions {
  /** A home of yours, which outlives the host. By default the host makes one and removes it. */
  home?: Home
  /** Another DSH than the repository's own, such as the one under Wine. */
  dsh?: Installation
  /** Built plugins to pack and install: folder names under packages/, or absolute paths. */
  plugins?: readonly string[]
  /** Test-only plugin files (.ts or .js) to mount as rows. */
  mount?: readonly (string | URL | { file: string | URL; config: unknown })[]
  /** Patch rows, as in cordis.patch.yml. */
  patch?: readonly object[]
  compression?: 'zstd' | 'none'
  trustedHosts?: readonly string[]
  env?: NodeJS.ProcessEnv
  /** Another profile of the home than `web`. It has to exist. */
  profile?: string
  /** More arguments for `dsh web`. */
  args?: readonly string[]
  port?: number
  /** False leaves out the plugin behind `evaluate` and `call`. */
  probe?: boolean
  /** Copies the host's output to ours. */
  echo?: boolean
}

/** The host's Cordis context, with every service readable. */
// oxlint-disable-next-line typescript/no-explicit-any -- probes reach private members too
export type HostContext = any

const WELCOME_NOTICE_SEEN = { 'ui-onboarding': { welcomeNoticeVersion: '2026-08-13.1' } }
const MODELS_THAT_TAKE_IMAGES = [
  { id: 'deepseek-v4-flash', name: 'DeepSeek-V4-Flash', inputModalities: ['text', 'image'] },
  { id: 'deepseek-v4-pro', name: 'DeepSeek-V4-Pro', inputModalities: ['text', 'image'] },
]

/** A real `dsh web` on a scratch home, talking to a scripted model. */
export class Host {
  readonly home: Home
  readonly model: ScriptedModel
  readonly api: Api
  url = ''
  private options: HostOptions
  private readonly dsh: Installation
  private process: DshProcess | undefined
  private readonly probePath = `/testkit-probe/${randomUUID()}`

  constructor(home: Home, model: ScriptedModel, options: HostOptions) {
    this.home = home
    this.model = model
    this.options = options
    this.dsh = options.dsh ?? onThisSystem()
    this.api = new Api(() => this.url)
  }

  get pid(): number {
    return this.process?.pid ?? -1
  }

  /** What the latest process printed. */
  get output(): string {
    return this.process?.output ?? ''
  }

  /** Settles when the latest process ends, for whatever reason. */
  async exited(): Promise<Exit | undefined> {
    return this.process?.exited
  }

  /** Shuts down if need be and boots on the same home and port. `changes` last. Throws BootFailure if DSH exits. */
  async restart(changes: Omit<HostOptions, 'home' | 'dsh'> = {}): Promise<void> {
    await this.shutdown()
    this.options = { ...this.options, ...changes }
    if (changes.plugins) await installPlugins(this.home.dir, changes.plugins)
    await writeFile(this.home.path('settings.yaml'), JSON.stringify(WELCOME_NOTICE_SEEN), { flag: 'wx' }).catch(
      (error: NodeJS.ErrnoException) => {
        if (error.code !== 'EEXIST') throw error
      },
    )
    const patchFile = join(this.home.root, 'testkit.patch.yml')
    await writeFile(patchFile, JSON.stringify(this.patchRows()))
    const { profile = 'web', port = 0, trustedHosts = [], args = [], echo } = this.options
    const trusted = trustedHosts.flatMap((authority) => ['--trusted-host', authority])
    this.process = new DshProcess(
      this.dsh,
      [
        '--profile',
        profile,
        '--patch',
        this.dsh.path(patchFile),
        '--no-open',
        '--port',
        String(port),
        ...trusted,
        ...args,
      ],
      { cwd: this.home.root, env: this.environment(), echo },
    )
    this.url = await this.process.served()
    this.options.port = Number(new URL(this.url).port)
  }

  /** Starts `dsh --profile headless <task>` in a folder, on this home and model, with no plugin of ours. */
  headless(cwd: string, task: string): DshProcess {
    return new DshProcess(this.dsh, ['--profile', 'headless', task], { cwd, env: this.environment() })
  }

  /** Ends the process in good order and keeps the home. */
  async shutdown(): Promise<void> {
    await this.process?.end('SIGTERM')
  }

  /** Ends the process as a crash would, and keeps the home. */
  async kill(): Promise<void> {
    await this.process?.end('SIGKILL')
  }

  /** Ends everything, and removes the home unless it is yours. */
  async stop(): Promise<void> {
    await (this.options.home ? this.shutdown() : this.kill())
    await this.model.close()
    if (!this.options.home) await this.home.remove()
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.stop()
  }

  /** Runs a self-contained function inside the host. Arguments and the result travel as JSON. */
  evaluate<Args extends unknown[], Result>(
    work: (ctx: HostContext, ...args: Args) => Result,
    ...args: Args
  ): Promise<Awaited<Result>> {
    return this.probe({ source: work.toString(), args })
  }

  /** Imports a module inside the host and calls its export `name(ctx, ...args)`. */
  call<Result = unknown>(module: string | URL, name: string, ...args: unknown[]): Promise<Result> {
    return this.probe({ module: this.urlOf(module), name, args })
  }

  private async probe<Result>(request: ProbeRequest): Promise<Result> {
    const reply = (await (await this.api.post(this.probePath, request)).json()) as ProbeReply
    if (reply.ok) return reply.value as Result
    throw Object.assign(new Error(reply.message, { cause: reply.detail }), { code: reply.code })
  }

  private urlOf(file: string | URL): string {
    return this.dsh.url(typeof file === 'string' ? file : fileURLToPath(file))
  }

  private patchRows(): object[] {
    const { mount = [], patch = [], compression, probe = true } = this.options
    const probeRow = { file: new URL('probe-plugin.ts', import.meta.url), config: { path: this.probePath } }
    const insert = [...(probe ? [probeRow] : []), ...mount].map((row, index) => {
      const { file, config } = typeof row === 'string' || row instanceof URL ? { file: row, config: {} } : row
      return { id: `testkit-${index}`, name: this.urlOf(file), config }
    })
    const store = {
      id: 'session-persistence-jsonl',
      config: { root: this.dsh.path(this.home.path('sessions')), compression },
    }
    const models = { id: 'llm-deepseek', config: { models: MODELS_THAT_TAKE_IMAGES } }
    return [models, ...(compression ? [store] : []), { insert }, ...patch]
  }

  private environment(): NodeJS.ProcessEnv {
    return {
      ...scriptedEnvironment(this.dsh.path(this.home.dir), this.dsh.path(this.home.root), this.model.url),
      NODE_COMPILE_CACHE: this.dsh.path(join(cacheDir, 'compiled')),
      ...this.options.env,
    }
  }
}

export async function startHost(options: HostOptions = {}): Promise<Host> {
  const host = new Host(options.home ?? (await Home.create()), await ScriptedModel.start(), options)
  try {
    await host.restart({ plugins: options.plugins })
  } catch (error) {
    await host.stop()
    throw error
  }
  return host
}

/** Boots once and stops. Gives the failure, or undefined if DSH served. */
export async function bootFailure(options: HostOptions): Promise<BootFailure | undefined> {
  try {
    await (await startHost(options)).stop()
    return undefined
  } catch (error) {
    if (error instanceof BootFailure) return error
    throw error
  }
}
