import { setMaxListeners } from 'node:events'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { launchBrowser, type Browser } from '../browser/index.ts'
import { startHost, type Home, type Host, type HostOptions } from '../host/index.ts'
import { dshEnvironment } from '../host/repository.ts'
import { fileName, type InputStore, type Restored } from './input-store.ts'
import { measureHost, measureNode, type CommandResult, type Figures, type Measured } from './measure.ts'
import { touchFreeMemory } from './memory.ts'
import type { Peer } from './peers.ts'
import type { Input, Job } from './scenario.ts'

export interface SampleOptions {
  store: InputStore
  limitSeconds: number
  /** Mounted in the host. */
  peer?: Peer
  /** A folder for a CPU profile of each job in a host. */
  profiles?: string
}

/** Ends a sample whose job took too long. The figures so far stand. */
export class OverLimit extends Error {}

const IN_HOST = new URL('in-host.ts', import.meta.url)
const PING = new URL('ping-plugin.ts', import.meta.url)
// Our plugins put off some of their start-up with a timer, and so may a peer.
const LATE_START_MS = 1100

/** One pass through a way's jobs, on a fresh copy of the scenario's home. */
export class Sample {
  readonly home: Home
  readonly pristine: Home
  readonly measured: { job: Job; figures: Figures }[] = []
  private readonly options: SampleOptions
  private readonly hosts: Host[] = []
  private browser: Browser | undefined
  private readonly closed = new AbortController()

  constructor({ home, pristine }: Restored<unknown>, options: SampleOptions) {
    this.home = home
    this.pristine = pristine
    this.options = options
    setMaxListeners(0, this.closed.signal)
  }

  fixtureOf<Fixture>(input: Input<Fixture>): Promise<Fixture> {
    return this.options.store.fixtureOf(input)
  }

  /** A fresh host that has listed its conversations once, as it has when a page is open. */
  async boot({ mount = [], plugins = [] }: Pick<HostOptions, 'mount' | 'plugins'> = {}): Promise<Host> {
    const { peer } = this.options
    const host = await startHost({ home: this.home, plugins, mount: [PING, ...mount, ...(peer ? [peer.main] : [])] })
    this.hosts.push(host)
    await Promise.all([host.api.sessions(), sleep(peer || plugins.length > 0 ? LATE_START_MS : 0)])
    return host
  }

  async launchBrowser(): Promise<Browser> {
    return (this.browser ??= await launchBrowser())
  }

  /** Measures a request, a tool call, or a function run in the host by `host.call`. */
  async measure<Result>(job: Job, host: Host, action: () => Promise<Result>): Promise<Result> {
    const { profiles } = this.options
    if (!job.isWarm) await host.call(IN_HOST, 'settle')
    touchFreeMemory(job.touchBytes ?? 0)
    if (profiles) await host.call(IN_HOST, 'startProfile')
    const result = await this.record(job, measureHost(host, action))
    if (job.isWarm) delete this.measured.at(-1)!.figures.memoryMb
    if (profiles) await host.call(IN_HOST, 'saveProfile', join(profiles, `${fileName(job.name)}.cpuprofile`))
    return result
  }

  /** Measures `node <args>` with this home as DSH_HOME. */
  measureCommand(job: Job, args: readonly string[]): Promise<CommandResult> {
    return this.record(job, measureNode(args, dshEnvironment(this.home.dir), this.closed.signal))
  }

  /** Keeps the figures of any measurement that ends within the limit. */
  async record<Result>(job: Job, measuring: Promise<Measured<Result>>): Promise<Result> {
    const limitMs = this.options.limitSeconds * 1000
    const measured = await Promise.race([measuring, sleep(limitMs, undefined, { signal: this.closed.signal })])
    this.measured.push({ job, figures: measured?.figures ?? { ms: limitMs, over: true } })
    if (!measured) throw new OverLimit()
    return measured.result
  }

  async close(): Promise<void> {
    this.closed.abort()
    await this.browser?.close()
    for (const host of this.hosts) await host.kill().then(() => host.stop())
  }
}
