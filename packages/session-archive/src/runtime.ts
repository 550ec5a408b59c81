import { Host, Lister, type HostContext } from '@dsh-housekeeping/core/host'
import type { Progress } from '@dsh-housekeeping/core/wire'
import { operate, type Operation } from '@dsh-housekeeping/core/operation'
import { Screens } from './archive/screens.ts'
import { PLUGIN } from './protocol.ts'

/** What a change to the archive or the trash works with. */
export interface Job {
  operation: Operation
  lister: Lister
  screens: Screens
  progress: ((progress: Progress) => void) | undefined
}

/** What the plugin keeps between requests, all of it in memory. */
export class Runtime {
  readonly lister = new Lister()
  readonly screens = new Screens()
  readonly #ctx: HostContext
  readonly #running = new Set<Promise<unknown>>()

  constructor(ctx: HostContext) {
    this.#ctx = ctx
    ctx.effect(() => () => this.screens.close())
  }

  connect(): Host {
    return new Host(this.#ctx)
  }

  change<Result>(
    { signal, progress }: { signal?: AbortSignal; progress?: Job['progress'] },
    work: (job: Job) => Promise<Result>,
  ): Promise<Result> {
    const { lister, screens } = this
    const running = operate(this.connect(), { plugin: PLUGIN, signal }, (operation) =>
      work({ operation, lister, screens, progress }),
    ).finally(() => this.#running.delete(running))
    this.#running.add(running)
    return running
  }

  /** Tabs hear of a change from the registry, which is before its files have reached the trash. */
  async settled(): Promise<void> {
    await Promise.allSettled(this.#running)
  }
}
