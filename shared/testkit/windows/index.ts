/// <reference lib="esnext.disposable" />
// DSH and our commands on Node for Windows, under Wine. README.md says where that is not Windows.
import { spawn } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { closeSync, mkdirSync, openSync, readFileSync } from 'node:fs'
import { mkdir, realpath, rm } from 'node:fs/promises'
import { join, relative, win32 } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { Home, startHost, waitFor, type Host, type HostOptions } from '../host/index.ts'
import type { Installation, Started, StartOptions } from '../host/installation.ts'
import { dshEnvironment } from '../host/repository.ts'
import { ensurePrefix, WINE, wineEnvironment } from './install.ts'

const PRELOAD = fileURLToPath(new URL('preload.cjs', import.meta.url))
const HOLD_OPEN = fileURLToPath(new URL('hold-open.cjs', import.meta.url))

type Drive = 'C' | 'D'

export interface Ran {
  code: number | null
  /** Both streams. */
  output: string
}

/** Everything that one of these makes lies in a folder of its own on each drive, so several can share the prefix. */
export class Windows implements Installation {
  readonly bin: string
  readonly #prefix: string
  readonly #name = `t${randomUUID().slice(0, 6)}`
  readonly #running = new Set<Started>()

  private constructor(prefix: string) {
    this.#prefix = prefix
    this.bin = join(this.#drive('C'), 'node_modules/@deepseek-ai/dsh/lib/bin.js')
    mkdirSync(this.#scratch('C'))
  }

  static async start(): Promise<Windows> {
    return new Windows(await realpath(await ensurePrefix()))
  }

  /** The Windows name of one of our paths. `Z:` is the whole of this machine. */
  path(local: string): string {
    const drive = (['C', 'D'] as const).find((letter) => !relative(this.#drive(letter), local).startsWith('..'))
    return win32.join(`${drive ?? 'Z'}:\\`, drive ? relative(this.#drive(drive), local) : local)
  }

  url(local: string): string {
    return pathToFileURL(this.path(local), { windows: true }).href
  }

  /** Our name for a Windows path on C: or D:, spelt in its true letter case. */
  local(path: string): string {
    return join(this.#drive(path[0] as Drive), ...path.slice(3).split('\\'))
  }

  /** Makes a folder, and gives its Windows path. */
  async folder(drive: Drive, ...segments: string[]): Promise<string> {
    const local = join(this.#scratch(drive), ...segments)
    await mkdir(local, { recursive: true })
    return this.path(local)
  }

  /** A home in a user's folder of this name. */
  async home(user: string): Promise<Home> {
    return Home.at(this.local(await this.folder('C', user)))
  }

  async host(options: HostOptions = {}): Promise<Host> {
    return startHost({ ...options, home: options.home ?? (await this.home(randomUUID().slice(0, 6))), dsh: this })
  }

  start(script: string, args: readonly string[], { cwd, env, echo }: StartOptions): Started {
    // Node for Windows cannot write to a Unix pipe.
    const log = join(this.#scratch('C'), `${randomUUID()}.log`)
    const descriptor = openSync(log, 'a')
    const node = ['--no-warnings', '--require', this.path(PRELOAD), this.path(script)]
    const child = spawn(WINE, ['C:\\node.exe', ...node, ...args], {
      cwd,
      env: { ...env, ...wineEnvironment(this.#prefix) },
      stdio: ['ignore', descriptor, descriptor],
    })
    closeSync(descriptor)
    const started = { child, output: () => readFileSync(log, 'utf8') }
    this.#running.add(started)
    child.once('close', () => {
      this.#running.delete(started)
      if (echo) process.stderr.write(started.output())
    })
    return started
  }

  /** Runs a script to its end, as a command on that home. */
  async run(home: Home, script: string, ...args: string[]): Promise<Ran> {
    const started = this.start(script, args, { cwd: home.root, env: dshEnvironment(this.path(home.dir)) })
    const [code] = (await once(started.child, 'close')) as [number | null]
    return { code, output: started.output() }
  }

  /** Has another process keep a file open and let nobody write, rename or delete it, as an editor or a scanner does. */
  async holdOpen(local: string): Promise<AsyncDisposable> {
    const options = { cwd: this.#prefix, env: process.env }
    const holder = this.start(HOLD_OPEN, [this.path(local)], options)
    await waitFor(`${local} to be held`, () => {
      if (holder.child.exitCode !== null) throw new Error(holder.output())
      return holder.output().includes('held')
    })
    return { [Symbol.asyncDispose]: () => this.#end(holder) }
  }

  async stop(): Promise<void> {
    await Promise.all([...this.#running].map((started) => this.#end(started)))
    for (const drive of ['C', 'D'] as const) await rm(this.#scratch(drive), { recursive: true, force: true })
  }

  async #end(started: Started): Promise<void> {
    if (!this.#running.has(started)) return
    started.child.kill('SIGKILL')
    await once(started.child, 'close')
  }

  #drive(letter: Drive): string {
    return join(this.#prefix, `drive_${letter.toLowerCase()}`)
  }

  #scratch(drive: Drive): string {
    return join(this.#drive(drive), this.#name)
  }
}
