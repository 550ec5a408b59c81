import { spawn, type ChildProcess } from 'node:child_process'
import { installedDsh } from './repository.ts'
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

const STOP_GRACE_MS = 10_000
const running = new Set<ChildProcess>()
process.on('exit', () => running.forEach((child) => child.kill('SIGKILL')))

/** One `dsh` process. */
export class DshProcess {
  /** Everything it printed, on both streams. */
  output = ''
  exit: Exit | undefined
  readonly exited: Promise<Exit>
  private readonly child: ChildProcess

  constructor(args: string[], options: { cwd: string; env: NodeJS.ProcessEnv; echo?: boolean }) {
    const child = spawn(process.execPath, [installedDsh().bin, ...args], { cwd: options.cwd, env: options.env })
    this.child = child
    running.add(child)
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding('utf8').on('data', (text: string) => {
        this.output += text
        if (options.echo) process.stderr.write(text)
      })
    }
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

  /** The address, once the API answers there. DSH can print it and still die. */
  served(): Promise<string> {
    const answering = async () => {
      if (this.exit) throw new BootFailure(this.exit, this.output)
      const url = /dsh web: (http:\/\/[\d.]+:\d+)\s/.exec(this.output)?.[1]
      if (!url) return undefined
      const reply = await fetch(`${url}/api/workspace.list`, {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify({ type: 'client-request', rpcId: 'ready', method: 'workspace.list', payload: {} }),
      }).catch(() => undefined)
      await reply?.arrayBuffer()
      return reply?.ok && url
    }
    return waitFor('DSH to serve', answering, 150_000)
  }

  async end(signal: 'SIGTERM' | 'SIGKILL'): Promise<void> {
    this.child.kill(signal)
    const forced = setTimeout(() => this.child.kill('SIGKILL'), STOP_GRACE_MS)
    await this.exited
    clearTimeout(forced)
  }
}
