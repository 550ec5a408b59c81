import { Random } from '@dsh-housekeeping/testkit/logs/index'
import { FAULTS, type Fault } from './faults.ts'
import type { Step } from './system-calls.ts'

export const KINDS = ['EIO', 'ENOSPC', 'EPERM', 'kill', 'power cut', 'in recovery', 'real SIGKILL'] as const
export type Kind = (typeof KINDS)[number]

export interface Failure {
  /** The first case that gave this complaint. */
  where: string
  complaint: string
  cases: number
}

export interface Report {
  steps: number
  cases: Record<Kind, number>
  failures: Failure[]
}

export interface Sampling {
  /** Of all cases, from 0 to 1. */
  share: number
  seed: string
  kinds: readonly Kind[]
  /** A pattern that a case's description must match. */
  at?: string | undefined
}

const PARTICULARS =
  /(\d{15}-)?[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}|\d{4}-\d\d-\d\dT[\w-]+|--[^/ ]+--|\S+(?=\/home\/)/g

/** Picks the cases to run, and counts them. */
export class Tally {
  readonly report: Report
  readonly #sampling: Sampling
  readonly #random: Random

  constructor(sampling: Sampling, title: string) {
    const cases = Object.fromEntries(KINDS.map((kind) => [kind, 0])) as Report['cases']
    this.report = { steps: 0, cases, failures: [] }
    this.#sampling = sampling
    this.#random = new Random(`${sampling.seed}:${title}`)
  }

  pick<Item>(items: readonly Item[]): Item {
    return this.#random.pick(items)
  }

  async attempt(kind: Kind, where: string, run: () => Promise<unknown>): Promise<void> {
    const { share, kinds, at = '' } = this.#sampling
    if (this.#random.next() >= share || !kinds.includes(kind) || !new RegExp(at).test(where)) return
    this.report.cases[kind]++
    try {
      await run()
    } catch (error) {
      const complaint = (error as Error).message.replace(PARTICULARS, '*')
      const known = this.report.failures.find((failure) => failure.complaint === complaint)
      if (known) known.cases++
      else this.report.failures.push({ where: `${kind} ${where}`.replace(PARTICULARS, '*'), complaint, cases: 1 })
    }
  }
}

/** Each fault at each step that can fail so. */
export const faultsAt = (steps: readonly Step[]) =>
  (Object.entries(FAULTS) as [keyof typeof FAULTS, Fault][]).flatMap(([kind, fault]) =>
    steps.flatMap((step, index) => (fault.calls.includes(step.call) ? [{ kind, fault, index, step }] : [])),
  )
