import { relative } from 'node:path'
import { Disk } from './disk.ts'
import type { Fixture } from './fixture.ts'
import { mountPlugin, startBareHost, type RunningHost } from './hosts.ts'
import { differences, keyOf, partOf, readImage, writeImage, type Image } from './image.ts'
import { Oracle, type View } from './oracle.ts'
import { printed, seedIds, unhandled, untilIdle, withoutDelays } from './process.ts'
import type { Reply, Request } from './scenarios.ts'
import { openFiles, watch, type Step, type Watcher } from './system-calls.ts'

export interface Moment {
  /** Such as `before step 12, rename sessions/…`. */
  when: string
  image: Image
}

/** What a run went through. Each distinct image is given once. */
export interface Recording {
  steps: Step[]
  kills: Moment[]
  powerCuts: Moment[]
  /** What a power cut can leave once the run has ended. */
  lastCuts: Image[]
}

export function must(holds: unknown, complaint: string): asserts holds {
  if (!holds) throw new Error(complaint)
}

/** Judges each distinct image once. */
export function perImage<Result>(judge: (image: Image) => Promise<Result>): (image: Image) => Promise<Result> {
  const known = new Map<string, Promise<Result>>()
  return (image) => (known.has(keyOf(image)) ? known : known.set(keyOf(image), judge(image))).get(keyOf(image))!
}

export async function send(host: RunningHost, { path, ...options }: Request): Promise<Reply> {
  const response = await host.fetch(path, options)
  const reply = (await response.json()) as Reply
  await untilIdle()
  const failed = (reply.results ?? reply.sessions)?.find(({ ok }) => !ok)
  if (reply.applied === 0) return { ok: false, message: JSON.stringify(reply) }
  return { message: failed?.error, ...reply, ...failed, ok: response.ok && reply.ok && !failed }
}

const isForHostOrOracle = (name: string) => !/^housekeeping\/(journal|staging|backups|upload)/.test(name)

/** One scratch home, on which one run at a time starts from an image. */
export class Rig {
  readonly fixture: Fixture
  readonly home: string
  readonly oracle: Oracle
  readonly otherVolume: string | undefined
  #watcher!: Watcher & { disk: Disk }

  constructor(fixture: Fixture, storeOnOtherVolume: boolean) {
    this.fixture = fixture
    this.home = fixture.home.dir
    this.oracle = new Oracle(fixture)
    this.otherVolume = storeOnOtherVolume ? fixture.home.path('sessions') : undefined
  }

  get image(): Image {
    return this.#watcher.disk.image()
  }

  describe(index: number, { call, path }: Step): string {
    return `step ${index} (${call} ${relative(this.home, path)})`
  }

  async run<Result>(image: Image, work: () => Promise<Result>): Promise<{ result: Result; image: Image }> {
    writeImage(this.home, image)
    seedIds(keyOf(image))
    printed.length = 0
    watch((this.#watcher = { before() {}, disk: new Disk(this.home, image), otherVolume: this.otherVolume }))
    const result = await work().finally(() => watch(undefined))
    const [rejections, leaked] = [unhandled.splice(0), [...openFiles.values()].map(({ path }) => path)]
    openFiles.clear()
    must(rejections.length === 0, `a rejection was not handled, which ends DSH: ${rejections.join()}`)
    must(leaked.length === 0, `files stay open: ${leaked.join()}`)
    return { result, image: this.image }
  }

  /** Starts the host and the plugin, with `starting` around the plugin's start, which is when it recovers. */
  runHost<Result>(
    image: Image,
    plugin: string,
    work: (host: RunningHost) => Promise<Result>,
    starting: (start: () => Promise<void>) => Promise<unknown> = (start) => start(),
  ) {
    return this.run(image, async () => {
      const host = await startBareHost(this.fixture.generation, this.home)
      let unmount = async () => {}
      try {
        await starting(() =>
          withoutDelays(async () => {
            unmount = await mountPlugin(host, plugin)
            await untilIdle()
          }),
        )
        return await work(host)
      } finally {
        await unmount()
        await host.stop()
      }
    })
  }

  /** Within a run: tells `before` of every step that `work` takes. */
  async watching<Result>(before: Watcher['before'], work: () => Promise<Result>): Promise<Result> {
    this.#watcher.before = before
    return work().finally(() => (this.#watcher.before = () => {}))
  }

  /** Within a run: images the home before every step, which is what a crash there would leave. */
  async record<Result>(work: () => Promise<Result>): Promise<Recording & { result: Result }> {
    const { disk } = this.#watcher
    const recording: Recording = { steps: [], kills: [], powerCuts: [], lastCuts: [] }
    const seen = new Set<string>()
    const note = (list: Moment[], when: string, image: Image) => {
      if (seen.size < seen.add(keyOf(image)).size) list.push({ when, image })
    }
    // The double of 0.2 syncs nothing.
    const powerCuts = () => (this.fixture.generation === '0.1' ? disk.powerCuts() : [])
    const cuts: Moment[] = []
    const result = await this.watching((step) => {
      const when = `before ${this.describe(recording.steps.push(step) - 1, step)}`
      if (step.call === 'read' || step.call === 'close') return
      note(recording.kills, when, disk.image())
      // Only a sync takes possibilities away.
      if (step.call === 'sync') cuts.push(...powerCuts().map((image) => ({ when, image })))
    }, work)
    note(recording.kills, 'after the last step', disk.image())
    for (const { when, image } of cuts) note(recording.powerCuts, when, image)
    watch(undefined)
    const unseen = differences(disk.image(), readImage(this.home))
    watch(this.#watcher)
    must(unseen.length === 0, `the sweep did not see the writes to ${unseen.join()}`)
    return { ...recording, lastCuts: [...new Map(powerCuts().map((cut) => [keyOf(cut), cut])).values()], result }
  }

  /** What DSH makes of the home without our plugins. Throws if it would not start, list or open a log. */
  view(image: Image): Promise<View> {
    return this.#view(partOf(image, isForHostOrOracle))
  }

  readonly #view = perImage(async (image) => {
    const { result } = await this.run(image, async () => {
      const host = await startBareHost(this.fixture.generation, this.home)
      return this.oracle.view(host, image).finally(() => host.stop())
    }).catch((error: unknown) => {
      throw new Error(`DSH does not accept the home: ${(error as Error).message}`)
    })
    return result
  })
}
