import { report } from '@dsh-housekeeping/core/base'
import { closeSync, constants, openSync, writeSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

// Other users can write in the temp folder, so a link planted there is not followed.
const APPEND = constants.O_WRONLY | constants.O_CREAT | constants.O_APPEND | constants.O_NOFOLLOW

/** With WSM_DEBUG=1, records a start-up phase on stderr and in the temp folder. */
export function trace(phase: string): void {
  if (process.env.WSM_DEBUG !== '1') return
  const line = `${new Date().toISOString()} [workspace-merge] ${phase}\n`
  process.stderr.write(line)
  try {
    const file = openSync(join(tmpdir(), 'dsh-workspace-merge-debug.log'), APPEND, 0o600)
    writeSync(file, line)
    closeSync(file)
  } catch (error) {
    report('the WSM_DEBUG log cannot be written', error)
  }
}
