// DSH leaves no lock or pid file, so the only sign that it runs on a home is its process.
import { execFile } from 'node:child_process'
import { readdir, readFile, readlink, stat } from 'node:fs/promises'
import { promisify } from 'node:util'
import { codeOf, messageOf, Refusal, unlessMissing } from '@dsh-housekeeping/core/base'
import { folderResolver, identityOf } from '../check/folders.ts'
import { resolveHome } from '../check/site.ts'

export interface DshProcess {
  pid: number
  /** Absent when the system does not tell. */
  home?: string | undefined
}

type HostState = { state: 'stopped' } | { state: 'running'; pid: number } | { state: 'unknown'; reason: string }

const RUNTIME = /(^|[\\/])(node|nodejs|electron|bun|deno)[\d.]*(\.exe)?"?(\s|$)/i
const ENTRY =
  /@deepseek-ai[\\/]dsh(-desktop-host)?[\\/]|\bapps[\\/](cli|desktop-host)[\\/](src|lib)[\\/](bin|index)\.|[\\/]dsh(\.[cm]?js)?"?(\s|$)/
const PROGRAM = /^(dsh( .*)?|deepseek[ -]?harness)(\.exe|\.appimage)?$/i

/** `program` is the executable's name. A shell or an editor that merely mentions DSH is not DSH. */
export function isDsh(program: string, commandLine: string): boolean {
  const entry = RUNTIME.test(program) ? commandLine.search(ENTRY) : -1
  // Behind our own name, as in the `npx` that started us, it is one of our arguments.
  return PROGRAM.test(program) || (entry >= 0 && !/registry-doctor\S*\s/.test(commandLine.slice(0, entry)))
}

const nameOf = (path: string) => path.split(/[\\/]/).at(-1) ?? ''

async function output(program: string, ...args: string[]): Promise<string> {
  return (await promisify(execFile)(program, args, { maxBuffer: 2 ** 26, timeout: 30_000, windowsHide: true })).stdout
}

async function onLinux(): Promise<DshProcess[]> {
  const found: DshProcess[] = []
  for (const pid of (await readdir('/proc')).filter((name) => /^\d+$/.test(name))) {
    try {
      if ((await stat(`/proc/${pid}`)).uid !== process.getuid!()) continue
      const argv = (await readFile(`/proc/${pid}/cmdline`, 'utf8')).split('\0')
      if (!isDsh(nameOf(argv[0]!), argv.join(' '))) continue
      const environment = (await readFile(`/proc/${pid}/environ`, 'utf8')).split('\0')
      const variable = (name: string) =>
        environment.find((entry) => entry.startsWith(`${name}=`))?.slice(name.length + 1)
      const cwd = await unlessMissing(readlink(`/proc/${pid}/cwd`))
      if (cwd !== undefined)
        found.push({ pid: Number(pid), home: resolveHome(variable('DSH_HOME'), variable('HOME'), cwd) })
    } catch (error) {
      if (codeOf(error) !== 'ENOENT' && codeOf(error) !== 'ESRCH') found.push({ pid: Number(pid) })
    }
  }
  return found
}

/** `ps -E` prints the environment after the command, unquoted, so a value ends where the next name starts. */
export function homeFromPs(line: string): string | undefined {
  const variable = (name: string) => new RegExp(` ${name}=(.*?)(?= [\\w.]+=|$)`).exec(line.trimEnd())?.[1]
  const [configured, userHome] = [variable('DSH_HOME'), variable('HOME')]
  const isRelative = !!configured?.trim() && !/^[/~]/.test(configured)
  return userHome === undefined || isRelative ? undefined : resolveHome(configured, userHome)
}

async function throughPs(): Promise<DshProcess[]> {
  const column = async (name: string) => {
    const lines = (
      await output('ps', '-ww', '-x', '-U', String(process.getuid!()), '-o', 'pid=', '-o', `${name}=`)
    ).matchAll(/^\s*(\d+) (.*)$/gm)
    return new Map([...lines].map(([, pid, value]) => [Number(pid), value!]))
  }
  const [programs, commands] = [await column('comm'), await column('command')]
  const pids = [...commands].flatMap(([pid, command]) => (isDsh(nameOf(programs.get(pid) ?? ''), command) ? [pid] : []))
  return Promise.all(
    pids.map(async (pid) => ({
      pid,
      home: homeFromPs(await output('ps', '-ww', '-E', '-o', 'command=', '-p', String(pid))),
    })),
  )
}

/** Windows does not show another process's environment, so the home of a DSH there is never known. */
export function fromWindowsList(json: string): DshProcess[] {
  const listed = JSON.parse(json) as { ProcessId: number; Name: string; CommandLine: string | null }[]
  // An elevated process hides its command line, and could be DSH.
  const mayBeDsh = listed.filter(({ Name, CommandLine }) =>
    CommandLine === null ? PROGRAM.test(Name) || RUNTIME.test(Name) : isDsh(Name, CommandLine),
  )
  return mayBeDsh.map(({ ProcessId }) => ({ pid: ProcessId }))
}

async function onWindows(): Promise<DshProcess[]> {
  const script = 'Get-CimInstance Win32_Process | Select-Object ProcessId,Name,CommandLine | ConvertTo-Json -Compress'
  return fromWindowsList(await output('powershell.exe', '-NoProfile', '-NonInteractive', '-Command', script))
}

const listProcesses = process.platform === 'linux' ? onLinux : process.platform === 'win32' ? onWindows : throughPs

async function hostState(home: string, list: typeof listProcesses): Promise<HostState> {
  let processes: DshProcess[]
  try {
    processes = (await list()).filter(({ pid }) => pid !== process.pid)
  } catch (error) {
    return { state: 'unknown', reason: `the list of processes could not be read (${messageOf(error)})` }
  }
  const resolve = folderResolver()
  for (const { pid, home: theirs } of processes) {
    if (theirs !== undefined && (await identityOf(theirs, resolve)) === (await identityOf(home, resolve)))
      return { state: 'running', pid }
  }
  const unclear = processes.find((found) => found.home === undefined)
  if (unclear) return { state: 'unknown', reason: `process ${unclear.pid} may be DSH, and its home cannot be seen` }
  const { uid } = await stat(home)
  const isOurs = process.getuid === undefined || uid === process.getuid()
  return isOurs
    ? { state: 'stopped' }
    : { state: 'unknown', reason: 'the home belongs to another user, whose processes are not looked at' }
}

/** `force` overrides doubt, never a DSH that was seen on this home. */
export async function assertStopped(home: string, force: boolean | undefined, list = listProcesses): Promise<void> {
  const host = await hostState(home, list)
  if (host.state === 'running') {
    throw new Refusal(
      409,
      'dsh-running',
      `DSH is running on ${home} (process ${host.pid}) and would overwrite the result. Quit it and run this again.`,
    )
  }
  if (host.state === 'unknown' && !force) {
    throw new Refusal(
      409,
      'dsh-maybe-running',
      `Cannot tell whether DSH is running: ${host.reason}. Make sure that it is stopped, then add --force.`,
    )
  }
}
