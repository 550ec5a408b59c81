import { realpathSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { onThisSystem, type Installation } from '../host/installation.ts'
import { cacheDir } from '../host/repository.ts'

export type Drive = 'C' | 'D'

export interface WindowsSystem extends Installation {
  /** A folder for scratch files on each drive, by our path. */
  drives: Record<Drive, string>
  /** Our name for a Windows path that is spelt in its true letter case. */
  local(path: string): string
}

export const IS_NATIVE = process.platform === 'win32'

/** On GitHub's runners the temp folder is on C: and the checkout on D:. Elsewhere they may share a drive. */
export const nativeWindows = (): WindowsSystem => ({
  ...onThisSystem(),
  drives: { C: realpathSync.native(tmpdir()), D: cacheDir },
  local: (path) => path,
})
