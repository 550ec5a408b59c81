import { join } from 'node:path'

/** The copy that is already on this computer, which needs no network. Every bundle lies beside it. */
export const CLI = join(import.meta.dirname, 'cli.js')

export interface Runtime {
  path: string
  isElectron: boolean
  isPowerShell: boolean
}

/** What this process runs on. A desktop user has no `node`, and the one on the path may be too old. */
export function currentRuntime({ execPath, versions, platform, env } = process): Runtime {
  const isElectron = versions.electron !== undefined
  // An AppImage's own files are gone once it has quit. Git Bash sets MSYSTEM.
  return {
    path: (isElectron && env.APPIMAGE) || execPath,
    isElectron,
    isPowerShell: platform === 'win32' && !env.MSYSTEM,
  }
}

/** One word for a POSIX shell, or for PowerShell. */
export function quote(word: string, isPowerShell: boolean): string {
  if (/^[\w/.:+-][\w@/.:+=-]*$/.test(word)) return word
  return `'${isPowerShell ? word.replace(/['‘’‚‛]/g, '$&$&') : word.replaceAll("'", `'\\''`)}'`
}

export function commandLine(args: readonly string[], { path, isElectron, isPowerShell } = currentRuntime()): string {
  const line = [path, ...args].map((word) => quote(word, isPowerShell)).join(' ')
  if (!isPowerShell) return isElectron ? `env ELECTRON_RUN_AS_NODE=1 ${line}` : line
  // PowerShell waits for a windowed program, and shows what it prints, only in a pipeline.
  return isElectron ? `$env:ELECTRON_RUN_AS_NODE=1; & ${line} | Out-Host; $env:ELECTRON_RUN_AS_NODE=$null` : `& ${line}`
}
