import { exec, execFile } from 'node:child_process'
import { existsSync, readdirSync, readFileSync, realpathSync } from 'node:fs'
import { delimiter, dirname, isAbsolute, join, resolve } from 'node:path'
import { promisify } from 'node:util'

export const repositoryRoot = resolve(import.meta.dirname, '../../..')
export const cacheDir = join(repositoryRoot, '.cache/testkit')

export interface Manifest {
  name: string
  version: string
  files?: string[]
  bin?: string | Record<string, string>
  devDependencies?: Record<string, string>
  dsh?: { bundle?: unknown }
}

export function readManifest(dir: string): Manifest {
  return JSON.parse(readFileSync(join(dir, 'package.json'), 'utf8')) as Manifest
}

/** Folder names under packages/ that DSH can load. */
export function allPlugins(): string[] {
  return readdirSync(join(repositoryRoot, 'packages')).filter((name) => {
    const dir = pluginDir(name)
    return existsSync(join(dir, 'package.json')) && readManifest(dir).dsh?.bundle !== undefined
  })
}

export function pluginDir(nameOrPath: string): string {
  return resolve(repositoryRoot, 'packages', nameOrPath)
}

/** The installed DSH. A stale install would otherwise let tests pass against another release. */
export function installedDsh(): { bin: string; version: string } {
  const dir = realpathSync(join(repositoryRoot, 'node_modules/@deepseek-ai/dsh'))
  const { version } = readManifest(dir)
  const wanted = readManifest(repositoryRoot).devDependencies?.['@deepseek-ai/dsh']
  if (version !== wanted) throw new Error(`DSH ${version} is installed, but ${wanted} is pinned. Run pnpm install.`)
  return { bin: join(dir, 'lib/bin.js'), version }
}

/** Our environment without the developer's own DSH home, key or endpoint. */
export function dshEnvironment(home: string): NodeJS.ProcessEnv {
  const inherited = Object.entries(process.env).filter(([name]) => !/^(DSH_|DEEPSEEK_|NODE_ENV$)/.test(name))
  return {
    ...Object.fromEntries(inherited),
    DSH_HOME: home,
    DSH_TELEMETRY_DISABLED: '1',
    DSH_TELEMETRY_MODE: 'DISABLED',
  }
}

/** For a DSH that serves: `~` is a scratch folder, and every request for a model goes to ours. */
export const scriptedEnvironment = (home: string, userHome: string, modelUrl: string): NodeJS.ProcessEnv => ({
  ...dshEnvironment(home),
  HOME: userHome,
  USERPROFILE: userHome,
  DEEPSEEK_API_KEY: 'scripted',
  DEEPSEEK_BASE_URL: modelUrl,
  DEEPSEEK_SEARCH_BASE_URL: modelUrl,
  // DSH then browses for folders in the page instead of opening a native dialog.
  SSH_CONNECTION: 'testkit',
})

export const run = promisify(execFile)

/** Runs npm or pnpm. On Windows they are batch files, which only a shell starts. */
export function runTool(tool: string, args: readonly string[], cwd: string): Promise<{ stdout: string }> {
  const options = { cwd, maxBuffer: 2 ** 26 }
  if (process.platform !== 'win32') return run(tool, args, options)
  return promisify(exec)([tool, ...args.map((arg) => `"${arg}"`)].join(' '), options)
}

/** Runs `dsh <args>` on a home and rejects unless it exits 0. */
export function runDsh(
  home: string,
  args: string[],
  bin = installedDsh().bin,
): Promise<{ stdout: string; stderr: string }> {
  const env = dshEnvironment(home)
  // A user has none of this repository's tools at hand, so an install must bring what it builds with.
  const pathKey = Object.keys(env).find((name) => name.toUpperCase() === 'PATH') ?? 'PATH'
  const elsewhere = (env[pathKey] ?? '')
    .split(delimiter)
    .filter((path) => isAbsolute(path) && !path.startsWith(repositoryRoot))
  const searched = [dirname(process.execPath), ...elsewhere].join(delimiter)
  return run(process.execPath, [bin, ...args], {
    env: { ...env, [pathKey]: searched, NODE_PATH: undefined },
  })
}
