// Another plugin, another program and a crash, as they get in the way of a write. The file's name says how.
import { appendFileSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'

export const name = 'meddler'

export function apply(ctx) {
  ctx.on(
    'fs/observed',
    ({ displayPath }, { version }) =>
      version && displayPath.endsWith('crash.txt') && process.kill(process.pid, 'SIGKILL'),
  )
  ctx.on(
    'fs/write-intent',
    ({ displayPath }, _actor, next) => {
      if (/mobile.vetoed\.txt$/.test(displayPath)) throw new Error('frozen for release')
      if (/mobile.raced\.txt$/.test(displayPath)) appendFileSync(displayPath, 'typed meanwhile\n')
      if (/mobile.blocked.[^/]+$/.test(displayPath)) writeFileSync(dirname(displayPath), '')
      return next()
    },
    true,
  )
}
