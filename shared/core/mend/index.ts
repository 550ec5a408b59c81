export { LogMender, type MendOptions } from './mender.ts'
export { hasHalfCharacter } from './messages.ts'
