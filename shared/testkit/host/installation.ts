import { spawn, type ChildProcess } from 'node:child_process'
import { copyFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { installedDsh, readManifest, repositoryRoot, runTool } from './repository.ts'

export interface Started {
  child: ChildProcess
  /** Everything it has printed, on both streams. */
  output(): string
}

export interface StartOptions {
  cwd: string
  env: NodeJS.ProcessEnv
  /** Copies the output to ours. */
  echo?: boolean | undefined
}

/** A DSH, and the system that runs it. */
export interface Installation {
  /** Its `dsh` command, by our path. */
  bin: string
  /** Runs a script on that system's Node. */
  start(script: string, args: readonly string[], options: StartOptions): Started
  /** How that system names one of our files. */
  path(local: string): string
  url(local: string): string
}

export const onThisSystem = (bin = installedDsh().bin): Installation => ({
  bin,
  path: (local) => local,
  url: (local) => pathToFileURL(local).href,
  start(script, args, { cwd, env, echo }) {
    const child = spawn(process.execPath, [script, ...args], { cwd, env })
    let output = ''
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding('utf8').on('data', (text: string) => {
        output += text
        if (echo) process.stderr.write(text)
      })
    }
    return { child, output: () => output }
  },
})

const DSH = '@deepseek-ai/dsh'

const setting = async (name: string): Promise<unknown> =>
  JSON.parse((await runTool('pnpm', ['config', 'get', name, '--json'], repositoryRoot)).stdout)

/** Installs a version or tag of DSH in an empty folder, flat as npm would. `settings` are pnpm's. */
export async function installDsh(directory: string, wanted: string, settings: object = {}) {
  // The pinned release starts only with the versions that this repository holds it to.
  const isPinned = wanted === installedDsh().version
  if (isPinned) await copyFile(join(repositoryRoot, 'pnpm-lock.yaml'), join(directory, 'pnpm-lock.yaml'))
  const workspace = {
    nodeLinker: 'hoisted',
    allowBuilds: await setting('allowBuilds'),
    strictDepBuilds: false,
    ...(isPinned && { overrides: await setting('overrides') }),
    ...settings,
  }
  await writeFile(join(directory, 'pnpm-workspace.yaml'), JSON.stringify(workspace))
  await writeFile(join(directory, 'package.json'), JSON.stringify({ private: true, dependencies: { [DSH]: wanted } }))
  await runTool('pnpm', ['install', '--no-frozen-lockfile'], directory)
  const folder = join(directory, 'node_modules', DSH)
  const { version, bin } = readManifest(folder)
  return { version, bin: join(folder, typeof bin === 'string' ? bin : bin!.dsh!) }
}
