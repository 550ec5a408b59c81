// What must hold of the homes that one operation can leave.
import type { Name } from './fixture.ts'
import { keyOf, type Image } from './image.ts'
import type { View } from './oracle.ts'
import { runDoctor } from './process.ts'
import { must, perImage, send, type Recording, type Rig } from './rig.ts'
import type { Reply, Request, Scenario } from './scenarios.ts'

/** For each conversation that the operation changes, whether it has been. */
export type Verdict = Partial<Record<Name, 'done' | 'undone'>>

export interface Course {
  scenario: Scenario
  request: Request
  before: View
  after: View
  /** The sessions whose messages exist both before and after. */
  surviving: string[]
}

export const explained = <Result>(stage: string, pending: Promise<Result>): Promise<Result> =>
  pending.catch((error: unknown) => {
    throw new Error(`${stage}: ${(error as Error).message}`, { cause: error })
  })

export class Judge {
  readonly #rig: Rig
  readonly #course: Course
  readonly names: Name[]

  constructor(rig: Rig, course: Course) {
    this.#rig = rig
    this.#course = course
    this.names = Object.keys(course.scenario.outcome) as Name[]
  }

  all(state: 'done' | 'undone'): Verdict {
    return Object.fromEntries(this.names.map((name) => [name, state]))
  }

  /** What a reply tells the user. */
  claims(reply: Reply): Verdict {
    const { conversations } = this.#rig.fixture
    const results = reply.results ?? reply.sessions
    const claim = ({ ok, code }: Reply) => (ok || code === 'cleanup-pending' ? 'done' : 'undone')
    if (!results) return !reply.ok && this.#course.scenario.resumable ? {} : this.all(claim(reply))
    const resultOf = (name: Name) => results.find(({ sessionId }) => sessionId === conversations[name].id)
    return Object.fromEntries(this.names.flatMap((name) => (resultOf(name) ? [[name, claim(resultOf(name)!)]] : [])))
  }

  agree(claimed: Verdict, found: Verdict): void {
    for (const [name, claim] of Object.entries(claimed)) {
      must(found[name as Name] === claim, `${name} should be ${claim} by the reply, and is ${found[name as Name]}`)
    }
  }

  /** Throws unless each conversation is wholly as before or wholly as after. */
  verdict(view: View): Verdict {
    const { before, after, scenario } = this.#course
    const verdict: Verdict = {}
    for (const [name, facts] of Object.entries(view.facts)) {
      // A write to the workspace of a lost folder shows the members that DSH had left in Ungrouped.
      const hidden = scenario.resumable ? facts.replaceAll(/ in (\S+)(?=, working in \1\b)/g, ' in Ungrouped') : facts
      must(
        [facts, hidden].includes(before.facts[name]!) || facts === after.facts[name],
        `${name} is half changed: ${facts}`,
      )
      if (name in scenario.outcome) verdict[name as Name] = facts === after.facts[name] ? 'done' : 'undone'
    }
    const states = new Set(Object.values(verdict))
    if (states.size === 1 && !scenario.resumable) {
      const { layout } = states.has('done') ? after : before
      must(
        states.has('done') ? this.#isFinalLayout(view.layout) : view.layout === layout,
        `the sidebar has ${view.layout} instead of ${layout}`,
      )
    }
    return verdict
  }

  #isFinalLayout(layout: string): boolean {
    const { after, scenario } = this.#course
    const unordered = (text: string) => text.replaceAll(/(?<=: )[^;]+/g, (members) => members.split(',').sort().join())
    return scenario.endsInAnyOrder ? unordered(layout) === unordered(after.layout) : layout === after.layout
  }

  isFinished({ facts, layout }: View): boolean {
    const { after } = this.#course
    return this.#isFinalLayout(layout) && this.names.every((name) => facts[name] === after.facts[name])
  }

  /** The same before the tidying up, which is when the history changes. A fault leaves that to the next operation. */
  isFinishedButForHistory(view: View): boolean {
    const [count] = /\d+ to undo$/.exec(this.#course.after.layout)!
    return this.isFinished({ ...view, layout: view.layout.replace(/\d+ to undo$/, count) })
  }

  /** Holds at every instant. */
  async safe(image: Image): Promise<View> {
    this.#rig.oracle.assertHolds(image, this.#course.surviving)
    return this.#rig.view(image)
  }

  async #tidy(image: Image): Promise<View> {
    const view = await this.safe(image)
    const [leftover] = this.#rig.oracle.leftovers(image).filter((path) => !this.#isResumeRecord(path, view))
    must(!leftover, `${leftover} is left behind`)
    return view
  }

  #isResumeRecord(path: string, view: View): boolean {
    return path.startsWith('housekeeping/reconnects/') && !this.isFinished(view)
  }

  /** Holds once recovery has run. If the operation was undone, asking again does it. */
  readonly settled = perImage(async (image): Promise<Verdict> => {
    const { scenario, request } = this.#course
    const view = await this.#tidy(image)
    const verdict = this.verdict(view)
    if (this.isFinished(view)) return verdict
    const again = await this.#rig.runHost(image, scenario.plugin, (host) => send(host, request))
    const retried = await explained('after a retry', this.#tidy(again.image))
    must(this.isFinished(retried), `a retry ends with ${retried.layout}: ${again.result.message ?? 'no complaint'}`)
    return verdict
  })

  /** Starts the plugin on what a fault left. */
  readonly byPlugin = perImage(async (image): Promise<Recovery> => {
    await this.safe(image)
    let recording!: Recording
    const record = async (start: () => Promise<void>) => (recording = await this.#rig.record(start))
    const ended = await this.#rig.runHost(image, this.#course.scenario.plugin, async () => {}, record)
    const verdict = await explained("after the plugin's start", this.settled(ended.image))
    return { verdict, recording, ended: ended.image }
  })

  /** The doctor leaves titles, and what is no journalled change, to the next start of a plugin. */
  readonly byDoctor = perImage(async (image): Promise<Recovery> => {
    const rig = this.#rig
    await this.safe(image)
    const { result, image: ended } = await rig.run(image, () => rig.record(() => runDoctor(rig.home, ['--fix'])))
    const check = async () => {
      must(result.result.exitCode === 0, `it exits ${result.result.exitCode}: ${result.result.output}`)
      const verdict = this.verdict(await this.safe(ended))
      must(
        ![...ended.keys()].some((path) => /^housekeeping\/journal\/.*\.json$/.test(path)),
        'the journal is not empty',
      )
      if (keyOf(ended) !== keyOf(image)) this.agree(verdict, (await this.byPlugin(ended)).verdict)
      return verdict
    }
    return { verdict: await explained('after doctor --fix', check()), recording: result, ended }
  })

  async titled(image: Image): Promise<void> {
    const { wrongTitles } = await this.#rig.view(image)
    must(wrongTitles.length === 0, `the title cache is wrong about ${wrongTitles.join(' and ')}`)
  }
}

export interface Recovery {
  verdict: Verdict
  recording: Recording
  ended: Image
}
