export { locate, relativePath } from './containment.ts'
export { listen } from './events.ts'
export {
  isOnThisMachine,
  listEntries,
  pathFromHost,
  requireFileSystem,
  type FileInfo,
  type FileSystem,
  type Target,
} from './file-system.ts'
export { clearLeftovers, missingFolders, permissionsOf, syncFolders } from './local.ts'
export { observe, trackObservations, type Observations } from './observations.ts'
export { hasAnyTool } from './offers.ts'
export { judgeWrites, sessionDirectory, standingMode, type Escalation, type PolicyFor } from './policy.ts'
export { addPromptSection } from './prompt.ts'
export { runRipgrep } from './ripgrep.ts'
export { loadedAgent, registerTools, type Agent, type Execution, type ToolDefinition } from './tools.ts'
export { canDelete, canWriteBytes, declareIntent, mutate, protectFile, type Mutation } from './writes.ts'
