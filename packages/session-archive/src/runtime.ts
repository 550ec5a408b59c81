import { Host, Lister, type HostContext } from '@dsh-housekeeping/core/host'
import type { Progress } from '@dsh-housekeeping/core/wire'
import type { Task } from '@dsh-housekeeping/core/http'
import { operate, type Operation } from '@dsh-housekeeping/core/operation'
import { PLUGIN } from './protocol.ts'

/** What a change to the archive or the trash works with. */
export interface Job {
  operation: Operation
  lister: Lister
  tab: string | null | undefined
  progress: ((progress: Progress) => void) | undefined
}

/** What the plugin keeps between requests, all of it in memory. */
export class Runtime {
  readonly lister = new Lister()
  readonly ctx: HostContext
  readonly #running = new Set<Promise<unknown>>()

  constructor(ctx: HostContext) {
    this.ctx = ctx
  }

  connect(): Host {
    return new Host(this.ctx)
  }

  change<Result>({ signal, progress, tab }: Partial<Task>, work: (job: Job) => Promise<Result>): Promise<Result> {
    const running = operate(this.connect(), { plugin: PLUGIN, signal }, (operation) =>
      work({ operation, lister: this.lister, tab, progress }),
    ).finally(() => this.#running.delete(running))
    this.#running.add(running)
    return running
  }

  /** Tabs hear of a change from the registry, which is before its files have reached the trash. */
  async settled(): Promise<void> {
    await Promise.allSettled(this.#running)
  }
}
