import { spawn } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { closeSync, openSync, readFileSync, rmSync } from 'node:fs'
import { realpath } from 'node:fs/promises'
import { join, relative, win32 } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { ensurePrefix, WINE, wineEnvironment } from './install.ts'
import type { Drive, WindowsSystem } from './system.ts'

const PRELOAD = fileURLToPath(new URL('preload.cjs', import.meta.url))

export async function underWine(): Promise<WindowsSystem> {
  const prefix = await realpath(await ensurePrefix())
  const drives = { C: join(prefix, 'drive_c'), D: join(prefix, 'drive_d') }

  /** `Z:` is the whole of this machine. */
  function path(local: string): string {
    const drive = (['C', 'D'] as const).find((letter) => !relative(drives[letter], local).startsWith('..'))
    return win32.join(`${drive ?? 'Z'}:\\`, drive ? relative(drives[drive], local) : local)
  }

  return {
    drives,
    bin: join(drives.C, 'node_modules/@deepseek-ai/dsh/lib/bin.js'),
    path,
    url: (local) => pathToFileURL(path(local), { windows: true }).href,
    local: (theirs) => join(drives[theirs[0] as Drive], ...theirs.slice(3).split('\\')),
    start(script, args, { cwd, env, echo }) {
      // Node for Windows cannot write to a Unix pipe.
      const log = join(prefix, `${randomUUID()}.log`)
      const descriptor = openSync(log, 'a')
      const child = spawn(WINE, ['C:\\node.exe', '--require', path(PRELOAD), path(script), ...args], {
        cwd,
        env: { ...env, ...wineEnvironment(prefix) },
        stdio: ['ignore', descriptor, descriptor],
      })
      closeSync(descriptor)
      let final: string | undefined
      const output = () => final ?? readFileSync(log, 'utf8')
      child.once('close', () => {
        final = output()
        rmSync(log)
        if (echo) process.stderr.write(final)
      })
      return { child, output }
    },
  }
}
