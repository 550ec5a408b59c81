export { headerFault, unknownHeaderFields } from './header.ts'
export { LogVerdict, uncheckedBy, type Fault } from './log.ts'
export { isEarlyShape, isMessage, messageFault, messageIn, rowFault } from './row.ts'
export { SESSION_PACKAGE, isSessionModule, type SessionModule } from './session-module.ts'
