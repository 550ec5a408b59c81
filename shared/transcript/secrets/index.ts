export type { SecretKind } from './finding.ts'
export { heldKeys } from './held-keys.ts'
export { homeAround } from './patterns.ts'
export { Redactor, type Removal } from './redactor.ts'
