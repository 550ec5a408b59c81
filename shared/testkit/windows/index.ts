/// <reference lib="esnext.disposable" />
// DSH and our commands on Node for Windows: under Wine, or on Windows itself. README.md says where the two differ.
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { mkdir, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { Home, startHost, waitFor, type Host, type HostOptions } from '../host/index.ts'
import { dshEnvironment } from '../host/repository.ts'
import { IS_NATIVE, nativeWindows, type Drive, type WindowsSystem } from './system.ts'
import { underWine } from './wine.ts'

export { IS_NATIVE }

const HOLD_OPEN = fileURLToPath(new URL('hold-open.cjs', import.meta.url))

/** All that one of these makes lies in a folder of its own on each drive, so several can run side by side. */
export class Windows {
  readonly #system: WindowsSystem
  readonly #name = `t${randomUUID().slice(0, 6)}`

  private constructor(system: WindowsSystem) {
    this.#system = system
  }

  static async start(): Promise<Windows> {
    return new Windows(IS_NATIVE ? nativeWindows() : await underWine())
  }

  /** The Windows name of one of our paths. */
  path(local: string): string {
    return this.#system.path(local)
  }

  /** Our name for a Windows path that is spelt in its true letter case. */
  local(path: string): string {
    return this.#system.local(path)
  }

  /** Makes a folder, and gives its Windows path. */
  async folder(drive: Drive, ...segments: string[]): Promise<string> {
    const local = join(this.#system.drives[drive], this.#name, ...segments)
    await mkdir(local, { recursive: true })
    return this.path(local)
  }

  /** A home in a user's folder of this name. */
  async home(user: string): Promise<Home> {
    return Home.at(this.local(await this.folder('C', user)))
  }

  host(options: HostOptions & { home: Home }): Promise<Host> {
    return startHost({ ...options, dsh: this.#system })
  }

  /** Runs a script to its end, as a command on that home. `output` has both streams. */
  async run(home: Home, script: string, ...args: string[]): Promise<{ code: number | null; output: string }> {
    const started = this.#system.start(script, args, { cwd: home.root, env: dshEnvironment(this.path(home.dir)) })
    const [code] = (await once(started.child, 'close')) as [number | null]
    return { code, output: started.output() }
  }

  /** Has another process keep a file open and let nobody write, rename or delete it, as an editor or a scanner does. */
  async holdOpen(local: string): Promise<AsyncDisposable> {
    const { bin, drives } = this.#system
    // Windows also refuses to rename the folder of an open file. Wine does so only if the folder itself is open.
    const args = [this.path(bin), this.path(local), ...(IS_NATIVE ? [] : [this.path(join(local, '..'))])]
    const holder = this.#system.start(HOLD_OPEN, args, { cwd: drives.C, env: process.env })
    const ended = once(holder.child, 'close')
    await waitFor(`${local} to be held`, () => {
      if (holder.child.exitCode !== null) throw new Error(holder.output())
      return holder.output().includes('held')
    })
    return {
      async [Symbol.asyncDispose]() {
        holder.child.kill('SIGKILL')
        await ended
      },
    }
  }

  /** Stop its hosts first. */
  async stop(): Promise<void> {
    for (const drive of Object.values(this.#system.drives)) {
      await rm(join(drive, this.#name), { recursive: true, force: true, maxRetries: 10 })
    }
  }
}
