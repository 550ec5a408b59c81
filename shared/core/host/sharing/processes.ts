// DSH leaves no lock or pid file, so without our plugins the only sign that it runs is its process.
import { execFile } from 'node:child_process'
import { readdir, readFile, readlink, realpath, stat } from 'node:fs/promises'
import { homedir } from 'node:os'
import { join, resolve } from 'node:path'
import { promisify } from 'node:util'
import { codeOf } from '../../base/refusal.ts'
import { expandTilde } from '../../base/tilde.ts'

export interface DshProcess {
  pid: number
  /** Absent when the system does not tell. */
  home?: string | undefined
  /** The profile that it boots. A window of the desktop app and `dsh plugin` boot none. */
  profile?: string | undefined
  /** It started this process, as `npx` starts DSH. */
  isAncestor?: boolean
  /** Windows hides the command line of an elevated process, so this may be any Node program. */
  isGuess?: boolean
}

interface Running {
  pid: number
  parent: number
  program: string
  commandLine: string | null
}

/** As DSH reads `DSH_HOME`. */
export function resolveHome(configured: string | undefined, userHome = homedir(), cwd = process.cwd()): string {
  if (!configured?.trim()) return join(userHome, '.dsh')
  return resolve(cwd, expandTilde(configured, userHome))
}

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

const DESKTOP_HOST = /desktop-host[\\/](src|lib)[\\/]index\./
const LAUNCHER = /(?:^|[\\/])(?:dsh|(?:lib|src)[\\/](?:bin|cli))(?:\.\w+)?"?\s+(?=-|[^\s\\/]+(?:\s|$))(.*)/s

/** DSH 0.2 takes `dsh <name>` for `dsh --profile <name>`, and 0.1 takes `dsh web`. */
export function profileOf(commandLine: string): string | undefined {
  if (DESKTOP_HOST.test(commandLine)) return 'desktop'
  const words = (LAUNCHER.exec(commandLine)?.[1] ?? '')
    .match(/"[^"]*"|[^\s=]+/g)
    ?.map((word) => word.replaceAll('"', ''))
  if (!words || words[0] === 'plugin') return undefined
  if (!words[0]!.startsWith('-')) return words[0]
  return words.includes('--profile') ? words[words.indexOf('--profile') + 1] : undefined
}

const nameOf = (path: string) => path.split(/[\\/]/).at(-1) ?? ''

async function output(program: string, ...args: string[]): Promise<string> {
  return (await promisify(execFile)(program, args, { maxBuffer: 2 ** 26, timeout: 30_000, windowsHide: true })).stdout
}

function recognise(running: readonly Running[]): DshProcess[] {
  const parents = new Map(running.map(({ pid, parent }) => [pid, parent]))
  const ancestors = new Set([process.ppid])
  for (const pid of ancestors) ancestors.add(parents.get(pid) ?? pid)
  return running.flatMap(({ pid, program, commandLine }): DshProcess[] => {
    if (pid === process.pid) return []
    if (commandLine === null && RUNTIME.test(program)) return [{ pid, isGuess: true }]
    if (!isDsh(program, commandLine ?? '')) return []
    return [{ pid, profile: profileOf(commandLine ?? ''), isAncestor: ancestors.has(pid) }]
  })
}

async function homeOnLinux(pid: number): Promise<string> {
  const environment = (await readFile(`/proc/${pid}/environ`, 'utf8')).split('\0')
  const variable = (name: string) => environment.find((entry) => entry.startsWith(`${name}=`))?.slice(name.length + 1)
  return resolveHome(variable('DSH_HOME'), variable('HOME'), await readlink(`/proc/${pid}/cwd`))
}

const hasEnded = (error: unknown) => codeOf(error) === 'ENOENT' || codeOf(error) === 'ESRCH'

async function onLinux(): Promise<DshProcess[]> {
  const running: Running[] = []
  for (const pid of (await readdir('/proc')).map(Number).filter(Boolean)) {
    try {
      if ((await stat(`/proc/${pid}`)).uid !== process.getuid!()) continue
      const [status, line] = await Promise.all(
        ['status', 'cmdline'].map((name) => readFile(`/proc/${pid}/${name}`, 'utf8')),
      )
      const argv = line!.split('\0')
      const parent = Number(/^PPid:\s*(\d+)/m.exec(status!)?.[1])
      running.push({ pid, parent, program: nameOf(argv[0]!), commandLine: argv.join(' ') })
    } catch (error) {
      if (!hasEnded(error)) running.push({ pid, parent: 0, program: 'node', commandLine: null })
    }
  }
  const found: DshProcess[] = []
  for (const dsh of recognise(running)) {
    await homeOnLinux(dsh.pid).then(
      (home) => found.push({ ...dsh, home }),
      (error: unknown) => hasEnded(error) || found.push(dsh),
    )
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
    const listed = await output('ps', '-ww', '-x', '-U', String(process.getuid!()), '-o', 'pid=', '-o', `${name}=`)
    return new Map([...listed.matchAll(/^\s*(\d+) (.*)$/gm)].map(([, pid, value]) => [Number(pid), value!]))
  }
  const [parents, programs, commands] = await Promise.all([column('ppid'), column('comm'), column('command')])
  const running = [...commands].map(([pid, commandLine]) => ({
    pid,
    parent: Number(parents.get(pid)),
    program: nameOf(programs.get(pid) ?? ''),
    commandLine,
  }))
  // `ps` fails for a process that has ended since.
  const withEnvironment = (pid: number) =>
    output('ps', '-ww', '-E', '-o', 'command=', '-p', String(pid)).catch(() => '')
  return Promise.all(
    recognise(running).map(async (dsh) => ({ ...dsh, home: homeFromPs(await withEnvironment(dsh.pid)) })),
  )
}

/** PowerShell prints in the console's code page, such as GBK. Base64 is the same in all of them. */
const WINDOWS_SCRIPT = [
  '$json = Get-CimInstance Win32_Process | Select-Object ProcessId,ParentProcessId,Name,CommandLine | ConvertTo-Json -Compress',
  '[Console]::Out.Write([Convert]::ToBase64String([Text.Encoding]::UTF8.GetBytes($json)))',
].join('; ')

/** Windows does not show another process's environment, so the home of a DSH there is never known. */
export function fromWindowsList(base64: string): DshProcess[] {
  type Listed = { ProcessId: number; ParentProcessId: number; Name: string; CommandLine: string | null }
  const listed = JSON.parse(Buffer.from(base64, 'base64').toString()) as Listed[]
  return recognise(
    listed.map((row) => ({
      pid: row.ProcessId,
      parent: row.ParentProcessId,
      program: row.Name,
      commandLine: row.CommandLine,
    })),
  )
}

const onWindows = async () =>
  fromWindowsList(await output('powershell.exe', '-NoProfile', '-NonInteractive', '-Command', WINDOWS_SCRIPT))

/** Every other process of this user that is DSH. On Windows it takes about a second. */
export const listDshProcesses =
  process.platform === 'linux' ? onLinux : process.platform === 'win32' ? onWindows : throughPs

/** Whether a process runs on this home. One whose home cannot be seen counts for the default home, and gives undefined for others. */
export async function runsOn(home: string, { home: theirs, isGuess }: DshProcess): Promise<boolean | undefined> {
  const identity = (path: string) => realpath(path).catch(() => resolve(path))
  const isSame = (await identity(theirs ?? resolveHome(undefined))) === (await identity(home))
  return theirs === undefined ? (isSame && !isGuess) || undefined : isSame
}
