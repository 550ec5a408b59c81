export { UnknownEventType } from './log-check.ts'
