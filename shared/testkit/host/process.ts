import type { ChildProcess } from 'node:child_process'
import type { Installation, Started, StartOptions } from './installation.ts'
import { waitFor } from './wait.ts'

export interface Exit {
  code: number | null
  signal: NodeJS.Signals | null
}

export class BootFailure extends Error {
  readonly exitCode: number | null
  readonly output: string

  constructor({ code, signal }: Exit, output: string) {
    super(`DSH exited with ${code ?? signal} before it served:\n${output}`)
    this.exitCode = code
    this.output = output
  }
}

const BOOT_MS = 150_000
const STOP_GRACE_MS = 10_000
const running = new Set<ChildProcess>()
process.on('exit', () => running.forEach((child) => child.kill('SIGKILL')))

/** One `dsh` process. */
export class DshProcess {
  exit: Exit | undefined
  readonly exited: Promise<Exit>
  private readonly child: ChildProcess
  private readonly started: Started

  constructor(dsh: Installation, args: string[], options: StartOptions) {
    this.started = dsh.start(dsh.bin, args, options)
    const child = (this.child = this.started.child)
    running.add(child)
    this.exited = new Promise((resolve) => {
      child.once('close', (code, signal) => {
        running.delete(child)
        resolve((this.exit = { code, signal }))
      })
    })
  }

  get pid(): number {
    return this.child.pid ?? -1
  }

  /** Everything it printed, on both streams. */
  get output(): string {
    return this.started.output()
  }

  private assertRunning(): void {
    if (this.exit) throw new BootFailure(this.exit, this.output)
  }

  /** On DSH 0.2 it holds the token that signs a browser in. */
  printedUrl(): Promise<string> {
    const printed = () => {
      this.assertRunning()
      return /dsh web: (http:\/\/\S+)\s/.exec(this.output)?.[1]
    }
    return waitFor('DSH to print its address', printed, BOOT_MS)
  }

  /** The address, once the API of DSH 0.1 answers there. It can print the address and still die. */
  async served(): Promise<string> {
    const url = await this.printedUrl()
    const answering = async () => {
      this.assertRunning()
      const reply = await fetch(`${url}/api/workspace.list`, {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify({ type: 'client-request', rpcId: 'ready', method: 'workspace.list', payload: {} }),
      }).catch(() => undefined)
      await reply?.arrayBuffer()
      return reply?.ok && url
    }
    return waitFor('DSH to serve', answering, BOOT_MS)
  }

  async end(signal: 'SIGTERM' | 'SIGKILL'): Promise<void> {
    this.child.kill(signal)
    const forced = setTimeout(() => this.child.kill('SIGKILL'), STOP_GRACE_MS)
    await this.exited
    clearTimeout(forced)
  }
}
