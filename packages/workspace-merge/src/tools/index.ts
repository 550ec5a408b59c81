import type { ToolDefinition } from '@dsh-housekeeping/core/sandbox'
import type { Runtime } from '../runtime.ts'
import { wsDiff } from './diff.ts'
import { wsGrep } from './grep.ts'
import { wsGroupRemove, wsGroups, wsGroupSet } from './groups.ts'
import { wsLs } from './ls.ts'
import { wsRead } from './read.ts'
import { wsUndo } from './undo.ts'
import { wsEdit, wsWrite } from './write.ts'

export const tools = (runtime: Runtime): ToolDefinition[] =>
  [wsGroups, wsGroupSet, wsGroupRemove, wsLs, wsRead, wsGrep, wsDiff, wsEdit, wsWrite, wsUndo].map((tool) =>
    tool(runtime),
  )
