// Makes a Wine prefix with Node for Windows and a Windows install of the pinned DSH. Wine and the linker are Debian's,
// Node is conda-forge's, and DSH comes through pnpm at the versions of the lockfile.
import { hash } from 'node:crypto'
import { copyFile, mkdir, readFile, rm, symlink, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import which from 'which'
import { installDsh } from '../host/installation.ts'
import { cached } from '../host/profile.ts'
import { installedDsh, run } from '../host/repository.ts'

export const WINE = 'wine'
const NODE = 'nodejs=22.22.2'
const LINKER = 'x86_64-w64-mingw32-ld'
/** Without it, about one start in 600 finds its heap at an address that Windows needs, and exits without a word. */
const PRELOADER = '/usr/lib/wine/wine64-preloader'
const DEBIAN_PACKAGES = ['wine', 'wine64', 'wine64-preloader', 'binutils-mingw-w64-x86-64']

export const wineEnvironment = (prefix: string): NodeJS.ProcessEnv => ({
  WINEPREFIX: prefix,
  // Wine links the Windows user's folders to those in HOME.
  HOME: prefix,
  WINEDEBUG: '-all',
  // Otherwise Wine offers to download .NET and a browser engine, and writes menu entries into the user's home.
  WINEDLLOVERRIDES: 'mscoree,mshtml,winemenubuilder.exe=',
  // File names are decoded by the locale.
  LC_ALL: 'C.UTF-8',
  DISPLAY: '',
})

/** Ends every process of this prefix, and of no other. */
export async function stopWine(prefix: string): Promise<void> {
  const env = { ...process.env, ...wineEnvironment(prefix) }
  // It exits with 1 when there is nothing to end.
  await run('wineserver', ['--kill'], { env }).catch(() => {})
  await run('wineserver', ['--wait'], { env })
}

const has = (command: string) => which.sync(command, { nothrow: true }) !== null

async function ensureTools(): Promise<void> {
  if (process.platform !== 'linux' || process.arch !== 'x64') throw new Error('The Windows host needs Linux on x64.')
  if ([WINE, PRELOADER, LINKER].every(has)) return
  if (process.getuid!() !== 0 || !has('apt-get')) {
    throw new Error(
      `Wine or a part of it is missing. On Debian 12, run: sudo apt-get install ${DEBIAN_PACKAGES.join(' ')}`,
    )
  }
  console.log('Installing Wine with apt.')
  const options = { env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' }, maxBuffer: 2 ** 26 }
  await run('apt-get', ['update', '-qq'], options)
  await run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...DEBIAN_PACKAGES], options)
}

async function addNode(driveC: string): Promise<void> {
  if (!has('micromamba')) throw new Error('Install micromamba. It fetches Node for Windows from conda-forge.')
  const unpacked = join(driveC, 'conda')
  const source = ['--override-channels', '--channel', 'conda-forge', '--platform', 'win-64', '--no-deps', NODE]
  await run('micromamba', ['create', '--yes', '--quiet', '--prefix', unpacked, ...source])
  await copyFile(join(unpacked, 'node.exe'), join(driveC, 'node.exe'))
  await rm(unpacked, { recursive: true })
}

/** DSH's image library draws random bytes from a DLL that Wine 8 lacks. This one forwards to the older call. */
async function addRandomSource(driveC: string): Promise<void> {
  const exports = join(driveC, 'bcryptprimitives.def')
  await writeFile(exports, ['EXPORTS', 'ProcessPrng = advapi32.SystemFunction036', ''].join('\n'))
  const library = join(driveC, 'windows/system32/bcryptprimitives.dll')
  await run(LINKER, [
    '--shared',
    '--entry=0',
    '--format=binary',
    '/dev/null',
    '--format=default',
    exports,
    '-o',
    library,
  ])
}

async function boot(prefix: string): Promise<void> {
  const env = { ...process.env, ...wineEnvironment(prefix) }
  try {
    await run('wineboot', ['--init'], { env })
    await run(WINE, ['winecfg', '-v', 'win10'], { env })
  } finally {
    await stopWine(prefix)
  }
}

async function build(prefix: string): Promise<void> {
  console.log('Making a Wine prefix with Node and DSH for Windows.')
  const driveC = join(prefix, 'drive_c')
  await boot(prefix)
  await mkdir(join(prefix, 'drive_d'))
  await symlink('../drive_d', join(prefix, 'dosdevices/d:'))
  const forWindows = { supportedArchitectures: { os: ['win32'], cpu: ['x64'] }, ignoreScripts: true }
  // Wine 8 has no junctions, by which DSH lends its packages to a profile. In C:\node_modules, every home on C: sees them.
  await Promise.all([installDsh(driveC, installedDsh().version, forWindows), addNode(driveC), addRandomSource(driveC)])
}

/** The prefix, made first if it is not in the cache. */
export async function ensurePrefix(): Promise<string> {
  await ensureTools()
  const wine = await run(WINE, ['--version'], { env: { ...process.env, WINEDEBUG: '-all' } })
  const recipe = [wine.stdout, installedDsh().version, await readFile(import.meta.filename, 'utf8')]
  return cached(`wine-${hash('sha256', recipe.join('\n')).slice(0, 16)}`, build)
}
