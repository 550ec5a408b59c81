import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { build } from 'tsup'
import { pluginBuild } from '../../../../tsup.preset.ts'

/** Builds an installable plugin named `name` under `parent`, with its row-menu item at `order`. Returns its folder. */
export async function buildGallery(parent: string, name: string, order: number): Promise<string> {
  const outDir = join(parent, name)
  const preset = pluginBuild(name).find(({ platform }) => platform === 'browser')
  await build({
    ...preset,
    config: false,
    silent: true,
    entry: { client: join(import.meta.dirname, 'client.tsx') },
    outDir,
    outExtension: () => ({ js: '.cjs' }),
    define: { ...preset?.define, NAME: JSON.stringify(name), ORDER: String(order) },
  })
  const manifest = {
    name,
    version: '1.0.0',
    type: 'module',
    files: ['index.js', 'client.cjs', 'cordis.patch.yml'],
    exports: { '.': './index.js', './client': './client.cjs', './package.json': './package.json' },
    dsh: { bundle: { patch: './cordis.patch.yml' }, client: { platform: 'web' } },
  }
  await writeFile(join(outDir, 'package.json'), JSON.stringify(manifest))
  await writeFile(join(outDir, 'index.js'), 'export function apply() {}\n')
  await writeFile(join(outDir, 'cordis.patch.yml'), JSON.stringify([{ insert: [{ id: name, name }] }]))
  return outDir
}
