import { join, relative } from 'node:path'
import { pathToFileURL } from 'node:url'
import { readChangesets } from '@changesets/read'
import { build, type BuildOptions } from 'esbuild'
import { git, linesOf, pluginsIn, type Plugin } from './plugins.ts'

type Half = Pick<BuildOptions, 'platform' | 'external' | 'loader'> & { entry: Record<string, string> }

/** The source files that leave code in a plugin's bundles, from the repository's root. */
async function bundledFiles(repository: string, { folder }: Plugin): Promise<Set<string>> {
  const directory = join(repository, folder)
  const { default: halves } = (await import(pathToFileURL(join(directory, 'tsup.config.ts')).href)) as {
    default: Half[]
  }
  const files = new Set<string>()
  for (const { entry, platform, external, loader } of halves) {
    const { metafile } = await build({
      entryPoints: entry,
      platform,
      external,
      loader,
      absWorkingDir: directory,
      bundle: true,
      format: 'esm',
      jsx: 'automatic',
      metafile: true,
      outdir: 'lib',
      write: false,
    })
    for (const [path, { bytesInOutput }] of Object.values(metafile.outputs).flatMap(({ inputs }) =>
      Object.entries(inputs),
    )) {
      if (bytesInOutput > 0) files.add(relative(repository, join(directory, path)).replaceAll('\\', '/'))
    }
  }
  return files
}

/**
 * Plugins whose bundles changed since `base` and that no changeset added since then names. Changesets cannot see this
 * itself: shared code is a devDependency, so a change to it bumps nothing.
 */
export async function unnamedPlugins(repository: string, base: string): Promise<{ name: string; files: string[] }[]> {
  const changed = linesOf(git(repository, 'diff', '--name-only', '--merge-base', base))
  const changesets = await readChangesets(repository, base)
  const named = new Set(changesets.flatMap(({ releases }) => releases.map(({ name }) => name)))
  const unnamed = []
  for (const plugin of pluginsIn(repository).filter(({ manifest }) => !named.has(manifest.name))) {
    const bundled = await bundledFiles(repository, plugin)
    const files = changed.filter((file) => bundled.has(file))
    if (files.length > 0) unnamed.push({ name: plugin.manifest.name, files })
  }
  return unnamed
}
