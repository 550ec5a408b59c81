import { report } from '@dsh-housekeeping/core/base'
import { forgetOldChanges } from './change/history.ts'
import { revertInterrupted } from './change/recovery.ts'
import { followFolder, type FolderMove } from './groups/moves.ts'
import { answerGroups, type GroupsRequest } from './groups/restore.ts'
import { routes } from './routes.ts'
import type { Runtime } from './runtime.ts'
import { RUNS } from './tools/index.ts'

/** All that DSH's own start does not wait for. No tool runs before an interrupted change is put back. */
export async function start(runtime: Runtime) {
  await revertInterrupted(runtime).catch((error: unknown) => report('an interrupted change was not put back', error))
  forgetOldChanges(runtime).catch((error: unknown) => report('old ws_undo records were not removed', error))
  return {
    routes: routes(runtime),
    runs: RUNS,
    followFolder: (move: FolderMove) => followFolder(runtime, move),
    answerGroups: (request: GroupsRequest) => answerGroups(runtime, request),
  }
}
