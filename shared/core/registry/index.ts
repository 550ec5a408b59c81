export {
  pendingMutationSchema,
  REGISTRY_UNIT,
  registrySchema,
  serializeUnit,
  type RegistryDocument,
  type WorkspaceRow,
} from './document.ts'
export { folderMapping, resolveFolder, segmentsBelow } from './folders.ts'
export { anchorFor, inRestoringOrder, unplaced, withMember, type Placement } from './placement.ts'
export { reparent, type ParentMapping } from './reparent.ts'
export { liveRows, violationsOf, type Violation } from './rules.ts'
