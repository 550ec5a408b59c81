// Sweeps one operation of a plugin.
import { join } from 'node:path'
import { FAULTS, Injection, type Fault } from './faults.ts'
import { keyOf, type Image } from './image.ts'
import { explained, Judge, type Recovery, type Verdict } from './judge.ts'
import { runDoctor } from './process.ts'
import { isOrderedRename } from './kill-switch.ts'
import { killRealHost } from './real-kill.ts'
import { rehearse, type Rehearsal } from './rehearsal.ts'
import { must, send, type Moment, type Rig } from './rig.ts'
import type { Scenario } from './scenarios.ts'
import { isWithin } from './system-calls.ts'
import { faultsAt, type Tally } from './tally.ts'

class OperationSweep {
  readonly #rig: Rig
  readonly #tally: Tally
  readonly #rehearsal: Rehearsal
  readonly #judge: Judge
  readonly #crashed = new Set<string>()
  /** For each way of recovering and each verdict, the recovery with the most steps. */
  readonly #longest = new Map<string, Moment & Recovery & { by: 'plugin' | 'doctor' }>()

  constructor(rig: Rig, tally: Tally, rehearsal: Rehearsal) {
    this.#rig = rig
    this.#tally = tally
    this.#rehearsal = rehearsal
    this.#judge = new Judge(rig, rehearsal.course)
  }

  async run(): Promise<void> {
    const tally = this.#tally
    const { steps, kills, powerCuts, lastCuts } = this.#rehearsal.recording
    tally.report.steps = steps.length
    for (const { image } of [...kills, ...powerCuts]) this.#crashed.add(keyOf(image))
    for (const moment of kills) await tally.attempt('kill', moment.when, () => this.#kill(moment))
    for (const { when, image } of powerCuts) await tally.attempt('power cut', when, () => this.#recover(image))
    for (const image of lastCuts) {
      await tally.attempt('power cut', 'after the reply', () => this.#recover(image, this.#judge.all('done')))
    }
    for (const { kind, fault, index, step } of faultsAt(steps)) {
      if (this.#rehearsal.course.scenario.worksWithoutFolder && !isWithin(this.#rig.home, step.path)) continue
      await tally.attempt(kind, `at ${this.#rig.describe(index, step)}`, () => this.#fail(fault, index))
    }
    for (const recovery of this.#longest.values()) await this.#failRecovery(recovery)
    if (this.#isPlainSetup) await this.#killForReal()
  }

  get #isPlainSetup(): boolean {
    return this.#rig.fixture.generation === '0.1' && !this.#rig.otherVolume
  }

  async #killForReal(): Promise<void> {
    const tally = this.#tally
    const { steps } = this.#rehearsal.recording
    // The first rename writes the journal, so a kill at any later one leaves something to recover.
    const renames = steps.flatMap((step, index) => (isOrderedRename(step) ? { index, step } : []))
    const { index, step } = tally.pick(
      renames.slice(renames.findIndex(({ step }) => step.path.includes('journal')) + 1),
    )
    await tally.attempt('real SIGKILL', `before ${this.#rig.describe(index, step)}`, () =>
      killRealHost(this.#rig, this.#judge, this.#rehearsal, index),
    )
  }

  async #recover(image: Image, claimed: Verdict = {}, { withTitles = true } = {}) {
    const judge = this.#judge
    const [plugin, doctor] = [await judge.byPlugin(image), await judge.byDoctor(image)]
    if (withTitles) await explained("after the plugin's start", judge.titled(plugin.ended))
    for (const { verdict } of [plugin, doctor]) judge.agree(claimed, verdict)
    return { plugin, doctor }
  }

  /** Recovers, and crashes that recovery at each of its own steps. */
  async #kill(moment: Moment): Promise<void> {
    const recoveries = await this.#recover(moment.image)
    for (const by of ['plugin', 'doctor'] as const) {
      const { recording, verdict } = recoveries[by]
      const key = by + JSON.stringify(verdict)
      if (recording.steps.length > (this.#longest.get(key)?.recording.steps.length ?? 0)) {
        this.#longest.set(key, { ...moment, ...recoveries[by], by })
      }
      for (const { when, image } of recording.kills) await this.#crashAgain(moment, by, `a kill ${when}`, image)
    }
  }

  async #crashAgain(first: Moment, by: 'plugin' | 'doctor', second: string, image: Image): Promise<void> {
    if (this.#crashed.size === this.#crashed.add(keyOf(image)).size) return
    await this.#tally.attempt('in recovery', `by the ${by} from a kill ${first.when}: ${second}`, () =>
      by === 'plugin' ? this.#judge.byPlugin(image) : this.#judge.byDoctor(image),
    )
  }

  async #failRecovery({ by, recording, verdict, ...moment }: Moment & Recovery & { by: 'plugin' | 'doctor' }) {
    const rig = this.#rig
    const cuts = [...recording.powerCuts, ...recording.lastCuts.map((image) => ({ when: 'after it', image }))]
    for (const { when, image } of cuts) await this.#crashAgain(moment, by, `a power cut ${when}`, image)
    for (const [index, step] of recording.steps.entries()) {
      // Most steps are reads. The doctor's are failed by its own sweep, and a plugin's are alike in every setup.
      if (step.call === 'read' && (by === 'doctor' || !this.#isPlainSetup)) continue
      // The host itself drops the members of a workspace whose folder it cannot read.
      if (!isWithin(rig.home, step.path)) continue
      const where = `by the ${by} from a kill ${moment.when}: EIO at ${rig.describe(index, step)}`
      await this.#tally.attempt('in recovery', where, async () => {
        const failing = <Result>(work: () => Promise<Result>) =>
          rig.watching(new Injection(FAULTS.EIO, index).before, work)
        const { image } = await (by === 'plugin'
          ? rig.runHost(moment.image, this.#rehearsal.course.scenario.plugin, async () => {}, failing)
          : rig.run(moment.image, () => failing(() => runDoctor(rig.home, ['--fix']))))
        this.#judge.agree(verdict, (await this.#judge.byPlugin(image)).verdict)
      })
    }
  }

  /** Fails one step. Then both ways on are tried: asking the same DSH again, and restarting it. */
  async #fail(fault: Fault, index: number): Promise<void> {
    const [rig, judge] = [this.#rig, this.#judge]
    const { start, course, recording } = this.#rehearsal
    const injection = new Injection(fault, index)
    const { result, image: retried } = await rig.runHost(start, course.scenario.plugin, async (host) => {
      const reply = await rig.watching(injection.before, () => send(host, course.request))
      const { image } = rig
      const claimed = judge.claims(reply)
      must(injection.hit?.call === recording.steps[index]!.call, 'the run took other steps than its rehearsal')
      must(reply.ok || fault !== FAULTS.EPERM || !injection.hit.ours, `a passing EPERM fails it: ${reply.message}`)
      must(reply.ok || reply.message, 'the reply gives no cause')
      if (Object.values(claimed).every((claim) => claim === 'done') && !course.scenario.resumable)
        return { claimed, image }
      const shown = () => rig.oracle.view(host, rig.image)
      const undoneAtOnce = async () => judge.agree(claimed, judge.verdict(await shown()))
      if (!fault.lasting) await explained('in the running DSH', undoneAtOnce())
      const again = reply.ok ? reply : await send(host, course.request)
      const view = await shown()
      must(
        reply.ok ? judge.isFinishedButForHistory(view) : judge.isFinished(view),
        `a retry in the same DSH ends with ${view.layout}: ${again.message ?? 'no complaint'}`,
      )
      return { claimed, image }
    })
    // DSH 0.2 writes a title in the background, and tells nobody if that fails.
    const withTitles = !injection.hit!.path.includes(join('session_projcache', 'sessions'))
    await this.#recover(result.image, result.claimed, { withTitles })
    judge.agree(judge.all('done'), (await explained('after a retry', judge.byPlugin(retried))).verdict)
  }
}

export async function sweepOperation(rig: Rig, scenario: Scenario, tally: Tally): Promise<void> {
  await new OperationSweep(rig, tally, await rehearse(rig, scenario)).run()
}
