export { locate, relativePath } from './containment.ts'
export { listen } from './events.ts'
export {
  isOnThisMachine,
  listEntries,
  pathFromHost,
  requireFileSystem,
  type FileInfo,
  type FileSystem,
  type Policy,
  type Target,
} from './file-system.ts'
export { judgeWrites, sessionDirectory, type Escalation } from './policy.ts'
export { runRipgrep } from './ripgrep.ts'
export { addPromptSection, registerTools, type Execution, type ToolDefinition } from './tools.ts'
export { canDelete, declareIntent, mutate, observe, type Mutation } from './writes.ts'
