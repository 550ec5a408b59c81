import { wsApply } from './apply.ts'
import type { Runs } from './define.ts'
import { wsDiff } from './diff.ts'
import { wsGrep } from './grep.ts'
import { wsGroupRemove, wsGroups, wsGroupSet } from './groups.ts'
import { wsLs } from './ls.ts'
import { wsRead } from './read.ts'
import { wsUndo } from './undo.ts'
import { wsEdit, wsWrite } from './write.ts'

export const RUNS: Runs = {
  ws_groups: wsGroups,
  ws_group_set: wsGroupSet,
  ws_group_remove: wsGroupRemove,
  ws_ls: wsLs,
  ws_read: wsRead,
  ws_grep: wsGrep,
  ws_diff: wsDiff,
  ws_edit: wsEdit,
  ws_write: wsWrite,
  ws_apply: wsApply,
  ws_undo: wsUndo,
}
