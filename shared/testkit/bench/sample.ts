import { setTimeout as sleep } from 'node:timers/promises'
import { startHost, type Home, type Host, type HostOptions } from '../host/index.ts'
import { dshEnvironment } from '../host/repository.ts'
import { measureHost, measureNode, type CommandResult, type Figures, type Measured } from './measure.ts'

const SETTLE_MS = 500

/** Start-up leaves about 40 MB of garbage, whose room would hide that much of an action's memory. */
async function collectGarbage(): Promise<void> {
  const [v8, vm] = await Promise.all([import('node:v8'), import('node:vm')])
  v8.setFlagsFromString('--expose-gc')
  vm.runInNewContext('gc')({ type: 'major', execution: 'sync', flavor: 'last-resort' })
}

/** One measurement, on a fresh copy of a scenario's home. */
export class Sample {
  readonly home: Home
  figures: Figures | undefined
  private readonly hosts: Host[] = []

  constructor(home: Home) {
    this.home = home
  }

  /** A fresh host that has listed its conversations once, as it has when a page is open. */
  async boot({ mount = [], ...options }: Omit<HostOptions, 'home' | 'probe'> = {}): Promise<Host> {
    const ping = new URL('ping-plugin.ts', import.meta.url)
    const host = await startHost({ ...options, home: this.home, mount: [ping, ...mount] })
    this.hosts.push(host)
    await host.api.sessions()
    await host.evaluate(collectGarbage)
    await sleep(SETTLE_MS)
    return host
  }

  /** Measures a request, a tool call, or a function run in the host by `host.call`. */
  async measure<Result>(host: Host, action: () => Promise<Result>): Promise<Result> {
    return this.keep(await measureHost(host, action))
  }

  /** Measures `node <args>` with this home as DSH_HOME. */
  async measureCommand(args: readonly string[]): Promise<CommandResult> {
    return this.keep(await measureNode(args, dshEnvironment(this.home.dir)))
  }

  async close(): Promise<void> {
    for (const host of this.hosts) await host.stop()
  }

  private keep<Result>({ result, figures }: Measured<Result>): Result {
    if (this.figures) throw new Error('A sample measures one action.')
    this.figures = figures
    return result
  }
}
