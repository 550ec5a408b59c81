import { cp, mkdir, mkdtemp, realpath, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import * as z from 'zod'
import { unnamedPlugins } from '../changeset-coverage.ts'
import { marketIndex } from '../market-index.ts'
import { git, pluginsIn, readJson, REPOSITORY } from '../plugins.ts'

// Format 1, from docs/user/guide/plugin-market.md of deepseek-ai/deepseek-harness at 1279134b.
const text = z.union([z.string().min(1), z.object({ en: z.string().min(1) }).catchall(z.string())])
const uniqueBy = (key) => (items) => new Set(items.map((item) => item[key])).size === items.length
const version = z.object({
  version: z.string().regex(/^\d+\.\d+\.\d+(-[\w.-]+)?$/),
  publishTimestamp: z.int().min(1e9).max(1e10),
  source: z.object({ type: z.literal('npm') }),
  engines: z.object({ dsh: z.string().min(1) }).optional(),
})
const plugin = z.object({
  name: z.string().regex(/^(@[a-z\d-]+\/)?[a-z\d-]+$/),
  title: text,
  description: text,
  icon: z
    .string()
    .startsWith('data:image/svg+xml;base64,')
    .max(32 * 1024),
  repository: z.object({ url: z.url({ protocol: /^https?$/ }), directory: z.string() }).optional(),
  versions: z.array(version).min(1).refine(uniqueBy('version')),
})
const indexFormat = z.object({ format: z.literal(1), title: text, plugins: z.array(plugin).refine(uniqueBy('name')) })

async function scratchRepository() {
  const root = await realpath(await mkdtemp(join(tmpdir(), 'release-')))
  onTestFinished(() => rm(root, { recursive: true, force: true }))
  git(root, 'init', '--quiet', '--initial-branch=main')
  async function commit(files) {
    for (const [path, content] of Object.entries(files)) {
      await mkdir(dirname(join(root, path)), { recursive: true })
      await writeFile(join(root, path), typeof content === 'string' ? content : JSON.stringify(content))
    }
    git(root, 'add', '.')
    git(root, '-c', 'user.name=test', '-c', 'user.email=test@example.invalid', 'commit', '--quiet', '--message=Change')
  }
  return { root, commit }
}

test('the committed index is valid', () => {
  expect(indexFormat.safeParse(readJson(join(REPOSITORY, 'market-index.json'))).error).toBeUndefined()
})

test('the index lists tagged versions only, each with the hosts that it declared', async () => {
  const { root, commit } = await scratchRepository()
  const plugins = pluginsIn(REPOSITORY)
  for (const { folder } of plugins) {
    for (const path of ['package.json', 'icon.svg', 'locale'])
      await cp(join(REPOSITORY, folder, path), join(root, folder, path), { recursive: true })
  }
  await commit({})
  expect(marketIndex(root).plugins).toEqual([])

  for (const [version, dsh] of [
    ['1.0.0', '>=0.1.0'],
    ['1.1.0', '>=0.2.0'],
    ['2.0.0', 'unreleased'],
  ]) {
    await commit(
      Object.fromEntries(
        plugins.map(({ folder, manifest }) => [`${folder}/package.json`, { ...manifest, version, engines: { dsh } }]),
      ),
    )
    if (dsh !== 'unreleased') for (const { manifest } of plugins) git(root, 'tag', `${manifest.name}@${version}`)
  }
  const index = indexFormat.parse(marketIndex(root))
  expect(index.plugins.map(({ name }) => name)).toEqual(plugins.map(({ manifest }) => manifest.name))
  const listed = Object.fromEntries(index.plugins[0].versions.map(({ version, engines }) => [version, engines.dsh]))
  expect(listed).toEqual({ '1.0.0': '>=0.1.0', '1.1.0': '>=0.2.0' })

  git(root, 'tag', `${plugins[0].manifest.name}@3.0.0`)
  expect(() => marketIndex(root)).toThrow('points at version 2.0.0')
})

test('a change to shared code needs a changeset for exactly the plugins that bundle it', async () => {
  const { root, commit } = await scratchRepository()
  const plugin = (name, uses) => ({
    [`packages/${name}/package.json`]: { name, version: '1.0.0', type: 'module' },
    [`packages/${name}/tsup.config.ts`]: `export default [{ entry: { index: 'index.ts' }, platform: 'node' }]`,
    [`packages/${name}/index.ts`]: `export * from '../../shared/${uses}.ts'`,
  })
  const shared = (value) => ({ 'shared/logs.ts': `export const logs = ${value}` })
  await commit({
    ...plugin('a', 'logs'),
    ...plugin('b', 'logs'),
    ...plugin('c', 'other'),
    ...shared(1),
    'shared/other.ts': 'export const other = 1',
    '.changeset/config.json': {},
  })
  git(root, 'switch', '--quiet', '--create', 'work')
  await commit({ ...shared(2), '.changeset/one.md': "---\n'a': patch\n---\n\nFaster.\n" })
  expect(await unnamedPlugins(root, 'main')).toEqual([{ name: 'b', files: ['shared/logs.ts'] }])
  await commit({ '.changeset/two.md': "---\n'b': patch\n---\n\nFaster.\n" })
  expect(await unnamedPlugins(root, 'main')).toEqual([])
})
