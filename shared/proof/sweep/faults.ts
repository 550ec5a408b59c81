import { systemError, type Call, type Step } from './system-calls.ts'

export interface Fault {
  code: string
  /** The calls that can fail so. */
  calls: readonly Call[]
  /** Every later one fails too, so a rollback cannot work either. */
  lasting?: true
}

const NEEDING_SPACE: Call[] = ['create', 'write', 'sync', 'rename']
const CHANGING: Call[] = [...NEEDING_SPACE, 'remove', 'attributes']

export const FAULTS = {
  EIO: { code: 'EIO', calls: [...CHANGING, 'read', 'close'] },
  ENOSPC: { code: 'ENOSPC', calls: NEEDING_SPACE, lasting: true },
  // A scanner that has a file open shares reading, and cannot get in the way of a handle that is open already.
  EPERM: { code: 'EPERM', calls: ['create', 'sync', 'rename', 'remove'] },
} satisfies Record<string, Fault>

/** Whether the code that made the current file call is a plugin's, as opposed to the host's. */
function isOurCall(): boolean {
  const limit = Error.stackTraceLimit
  Error.stackTraceLimit = 30
  const frames = new Error().stack!.split('\n').slice(1)
  Error.stackTraceLimit = limit
  const caller = frames.find((frame) => /\.[jt]s/.test(frame) && !/proof.sweep/.test(frame))
  return !/node_modules|testkit/.test(caller ?? '')
}

/** Fails the step with this index. */
export class Injection {
  hit: (Step & { ours: boolean }) | undefined
  readonly #fault: Fault
  #countdown: number

  constructor(fault: Fault, index: number) {
    this.#fault = fault
    this.#countdown = index
  }

  readonly before = (step: Step): void => {
    const { code, calls, lasting } = this.#fault
    if (this.#countdown-- > 0 || (this.hit && !lasting) || !calls.includes(step.call)) return
    this.hit ??= { ...step, ours: isOurCall() }
    throw systemError(code, step)
  }
}
