// All that a plugin's `index.ts` may import. DSH loads it at start, so nothing here brings schemas or operations.
export { mountCommand, type Command } from '../host/commands.ts'
export { hasRegistry, homeOf, loaderSettled, type HostContext } from '../host/context.ts'
export { mountRoutes } from '../host/mount.ts'
export { deferred } from './deferred.ts'
