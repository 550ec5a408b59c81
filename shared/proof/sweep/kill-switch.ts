// Loaded into a real `dsh web` by the test kit's probe.
import { interceptFiles } from './intercept.ts'
import { watch, type Call } from './system-calls.ts'

/** Kills this process just before the call of that kind, counted from 0. Only calls inside `home` count. */
export function killBefore(_ctx: unknown, home: string, call: Call, ordinal: number): void {
  interceptFiles(home)
  watch({
    before(step) {
      if (step.call === call && ordinal-- === 0) process.kill(process.pid, 'SIGKILL')
    },
  })
}
