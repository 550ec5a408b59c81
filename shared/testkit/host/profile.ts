import { createHash } from 'node:crypto'
import { existsSync, globSync } from 'node:fs'
import { cp, mkdir, mkdtemp, readdir, readFile, rename, rm } from 'node:fs/promises'
import { basename, join, relative } from 'node:path'
import { cacheDir, installedDsh, pluginDir, readManifest, runDsh, runTool } from './repository.ts'

/** Builds a cache entry once. It appears by one rename, so parallel test files never see half of it. */
export async function cached(key: string, build: (dir: string) => Promise<unknown>): Promise<string> {
  const entry = join(cacheDir, key)
  if (existsSync(entry)) return entry
  await mkdir(cacheDir, { recursive: true })
  const staging = await mkdtemp(`${entry}.tmp-`)
  try {
    await build(staging)
    await rename(staging, entry)
  } catch (error) {
    await rm(staging, { recursive: true, force: true })
    if (!existsSync(entry)) throw error
  }
  return entry
}

async function publishedContentHash(dir: string): Promise<string> {
  const { files = ['lib'] } = readManifest(dir)
  const patterns = ['package.json', ...files.flatMap((file) => [file, `${file}/**`])]
  const entries = globSync(patterns, { cwd: dir, withFileTypes: true })
  const paths = entries.filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name))
  const hash = createHash('sha256')
  for (const path of paths.sort()) hash.update(`${relative(dir, path)}\0`).update(await readFile(path))
  return hash.digest('hex').slice(0, 16)
}

/** The tarball of a built plugin, named by its folder under packages/ or by an absolute path. */
export async function packPlugin(plugin: string): Promise<string> {
  const dir = pluginDir(plugin)
  if (readManifest(dir).files?.includes('lib') && !existsSync(join(dir, 'lib'))) {
    throw new Error(`${plugin} is not built. Run pnpm build.`)
  }
  const entry = await cached(`${basename(dir)}-${await publishedContentHash(dir)}`, (staging) =>
    // prepack would rebuild lib/ under the other test files.
    runTool('npm', ['pack', '--ignore-scripts', '--pack-destination', staging], dir),
  )
  const [tarball = ''] = await readdir(entry)
  return join(entry, tarball)
}

/** Gives the home a `web` profile that holds exactly these plugins, as `dsh plugin add <tarball>` installs them. */
export async function installPlugins(home: string, plugins: readonly string[]): Promise<void> {
  const profile = join(home, 'profiles/web')
  await rm(profile, { recursive: true, force: true })
  if (plugins.length === 0) return
  const tarballs = await Promise.all(plugins.map(packPlugin))
  const key = createHash('sha256').update([installedDsh().version, ...tarballs].join('\n'))
  const template = await cached(`profile-${key.digest('hex').slice(0, 16)}`, (staging) =>
    runDsh(staging, ['plugin', '--profile', 'web', 'add', ...tarballs]),
  )
  await cp(join(template, 'profiles/web'), profile, { recursive: true, verbatimSymlinks: true })
}
