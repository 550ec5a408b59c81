export { stillActive } from './activity.ts'
export { AttachmentStore, sizeOf, type ImageInput } from './attachment-store.ts'
export { Catalog, notFound, unreadable, type StoredSession, type Tree } from './catalog.ts'
export {
  hasRegistry,
  homeOf,
  importFromHost,
  loaderSettled,
  service,
  unsupported,
  type HostContext,
} from './context.ts'
export { connectPersistence } from './generation.ts'
export { Host } from './host.ts'
export { Lister } from './listing.ts'
export { connectLogFormat, type ForeignLog, type LogFormat } from './log-format.ts'
export { hostDefaults, type HostDefaults } from './permissions.ts'
export { ratingSchema } from './ratings.ts'
export type { Workspace } from './registry.ts'
export { beaconsOn } from './sharing/beacon.ts'
export { listDshProcesses, resolveHome, runsOn, type DshProcess } from './sharing/processes.ts'
export { listSideFiles } from './side-files.ts'
export { connectStore, fileStamp } from './store.ts'
export type { CacheRecord } from './titles.ts'
