// Loaded into a real `dsh web` by the test kit's probe.
import { interceptFiles } from './intercept.ts'
import { watch, type Step } from './system-calls.ts'

/** Titles are written beside the other steps, and how far they have come differs from host to host. */
export const isTitleWrite = (path: string): boolean => /session_projcache\.json(\.tmp)?$/.test(path)

export const isOrderedRename = ({ call, path }: Step): boolean => call === 'rename' && !isTitleWrite(path)

/** Kills this process just before that rename, counted from 0. Only those inside `home` count. */
export function killBefore(_ctx: unknown, home: string, ordinal: number): void {
  interceptFiles(home)
  watch({
    before(step) {
      if (isOrderedRename(step) && ordinal-- === 0) process.kill(process.pid, 'SIGKILL')
    },
  })
}
