export { CHECKS, type CheckName } from './checks.ts'
export { Unmet } from './expectation.ts'
export { clearTrials, hasTrials } from './leftovers.ts'
export { Trial } from './trial.ts'
