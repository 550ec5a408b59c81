import { hash } from 'node:crypto'
import { realpathSync, statSync } from 'node:fs'
import { hostname } from 'node:os'
import type { Computer } from '../manifest.ts'

/** Nothing stored in the home names it, so a copy of the home is another computer, even at the same path. */
export function computerOf(home: string): Computer {
  const path = realpathSync.native(home)
  const { ino, birthtimeMs } = statSync(path, { bigint: true })
  // A Mac takes a new host name from each network that it joins.
  const machine = process.platform === 'darwin' ? birthtimeMs : hostname()
  return { id: hash('sha256', [machine, path, ino].join('\0')).slice(0, 16), name: hostname().split('.')[0]! }
}
