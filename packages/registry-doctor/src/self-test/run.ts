import { Refusal, report } from '@dsh-housekeeping/core/base'
import { CHECKS, clearTrials, hasTrials, Trial, type CheckName } from '@dsh-housekeeping/core/contract'
import { loaderSettled, type HostContext } from '@dsh-housekeeping/core/host'
import type { Progress } from '@dsh-housekeeping/core/wire'
import { environmentOf } from './environment.ts'
import type { SelfTestReport, Step, StepName } from './protocol.ts'
import { publicReason } from './public-reason.ts'
import { because } from './wording.ts'

const CHECK_NAMES = Object.keys(CHECKS) as CheckName[]
const STEPS: StepName[] = ['begin', ...CHECK_NAMES, 'cleanup']
/** Longer than a step waits for another operation's lock. */
const STEP_LIMIT_MS = 180_000

interface Options {
  /** Leaves out the checks that have not begun. The cleanup still runs. */
  signal?: AbortSignal
  tab?: string | null
  progress?: (progress: Progress) => void
  emit?: (step: Step) => void
  stepLimitMs?: (step: StepName) => number
}

/** One test at a time, since the cleanup takes every trial in the home for a finished one. */
export class SelfTest {
  readonly #ctx: HostContext
  #clearing: Promise<void> = Promise.resolve()
  #isRunning = false

  constructor(ctx: HostContext) {
    this.#ctx = ctx
    ctx.inject(['workspaceRegistry', 'sessionPersistence'], () => {
      this.#clearing = this.#clearAtStart().catch((error: unknown) => report('could not clear up after a test', error))
    })
  }

  async #clearAtStart(): Promise<void> {
    await loaderSettled(this.#ctx)
    if (!this.#isRunning && (await hasTrials(this.#ctx))) await clearTrials(this.#ctx)
  }

  async run({ stepLimitMs = () => STEP_LIMIT_MS, ...options }: Options = {}): Promise<SelfTestReport> {
    await this.#clearing
    if (this.#isRunning) throw new Refusal(409, 'home-busy', because('self-test-running'))
    this.#isRunning = true
    const ended = new Map<StepName, Step>()
    // A step that never ends cannot be stopped, but it can be reported. Should it end after all, the cleanup follows.
    const stuck = Promise.withResolvers<void>()
    const givenUp = new AbortController()

    async function step<Result>(name: StepName, work: () => Promise<Result>): Promise<Result | undefined> {
      const started = performance.now()
      function end(result: Pick<Step, 'outcome' | 'reason'>) {
        if (givenUp.signal.aborted) return
        ended.set(name, { name, ...result, ms: Math.round(performance.now() - started) })
        options.emit?.(ended.get(name)!)
      }
      const timer = setTimeout(() => {
        end({ outcome: 'failed', reason: because('self-test-stuck', { seconds: stepLimitMs(name) / 1000 }) })
        givenUp.abort()
        stuck.resolve()
      }, stepLimitMs(name)).unref()
      if (!givenUp.signal.aborted)
        options.progress?.({ stage: name, percent: (100 * STEPS.indexOf(name)) / STEPS.length })
      try {
        const result = await work()
        end({ outcome: 'passed' })
        return result
      } catch (error) {
        report(`the test's step "${name}" failed`, error)
        end({ outcome: 'failed', reason: publicReason(error) })
        return undefined
      } finally {
        clearTimeout(timer)
      }
    }

    const walk = async () => {
      const trial = await step('begin', () => Trial.begin(this.#ctx))
      for (const name of CHECK_NAMES) {
        if (trial && !options.signal?.aborted && !givenUp.signal.aborted) await step(name, () => CHECKS[name](trial))
      }
      await step('cleanup', () => clearTrials(this.#ctx, options.tab))
      this.#isRunning = false
    }
    await Promise.race([walk(), stuck.promise])
    const steps = STEPS.map((name): Step => ended.get(name) ?? { name, outcome: 'not-run' })
    return { format: 1, passed: steps.every(({ outcome }) => outcome === 'passed'), ...environmentOf(this.#ctx), steps }
  }
}
