import { execFileSync } from 'node:child_process'
import { readFileSync, statSync } from 'node:fs'
import { isBuiltin } from 'node:module'
import { basename, dirname, join } from 'node:path'
import { packPlugin } from '@dsh-housekeeping/testkit/host/index'
import { build } from 'esbuild'
import { publint } from 'publint'
import { describe, expect, test } from 'vitest'
import * as z from 'zod'
import { linesOf, pluginsIn, readJson, REPOSITORY } from '../plugins.ts'

const MAX_CLIENT_BYTES = 240 * 1024
const PUBLISHED =
  /^package\/(lib\/[\w-]+(\.c?js|-licences\.txt)|locale\/(en|zh)\.json|README(\.zh)?\.md|LICENSE|package\.json|cordis\.patch\.yml|icon\.svg)$/

const sentence = z.string().min(1).max(200)
// One unknown key in the catalog rejects a listing.
const published = z.object({
  keywords: z.array(z.string()).refine((keywords) => keywords.includes('dsh-plugin')),
  dependencies: z.undefined().optional(),
  peerDependencies: z.undefined().optional(),
  engines: z.object({ dsh: z.literal('>=0.1.0-rc.8 <0.3.0-0') }),
  exports: z.object({ './client': z.string(), './icon': z.string(), './package.json': z.string() }),
  dsh: z.object({
    bundle: z.object({ patch: z.string() }),
    client: z.object({ platform: z.literal('web') }),
    catalog: z.strictObject({
      category: z.enum(['tool', 'provider', 'ui', 'workflow', 'integration', 'theme', 'other']),
      summary: z.strictObject({ en: sentence, zh: sentence }),
      capabilities: z.array(z.string()).min(1).max(20),
    }),
  }),
})

describe.each(pluginsIn(REPOSITORY))('$manifest.name', ({ folder, manifest }) => {
  const directory = join(REPOSITORY, folder)

  test('declares what DSH and the markets read, and depends on nothing', () => {
    expect(published.safeParse(manifest).error).toBeUndefined()
    for (const language of ['en', 'zh']) {
      expect(readJson(join(directory, `locale/${language}.json`))).toEqual({
        meta: { title: expect.any(String), description: expect.any(String) },
      })
    }
  })

  test('packs only what runs, and passes publint', async () => {
    const tarball = await packPlugin(basename(folder))
    const files = linesOf(
      execFileSync('tar', ['-tzf', basename(tarball)], { cwd: dirname(tarball), encoding: 'utf8' }).replaceAll(
        '\r',
        '',
      ),
    )
    expect(files.filter((file) => !PUBLISHED.test(file))).toEqual([])
    expect(files).toEqual(
      expect.arrayContaining(
        ['LICENSE', 'lib/index-licences.txt', 'README.md', 'README.zh.md'].map((file) => `package/${file}`),
      ),
    )
    const { messages } = await publint({
      pack: { tarball: new Uint8Array(readFileSync(tarball)).buffer },
      strict: true,
      level: 'warning',
    })
    expect(messages).toEqual([])
  })

  test('imports only Node on the host, and only React in a small browser bundle', async () => {
    const importsOf = async (entry) => {
      const options = {
        bundle: true,
        write: false,
        metafile: true,
        format: 'esm',
        platform: 'node',
        packages: 'external',
        logLevel: 'silent',
      }
      const { metafile } = await build({ ...options, entryPoints: [join(directory, entry)] })
      return Object.values(metafile.outputs).flatMap(({ imports }) => imports.map(({ path }) => path))
    }
    expect((await importsOf('lib/index.js')).filter((path) => !isBuiltin(path))).toEqual([])
    const client = join(directory, 'lib/client.cjs')
    const required = new Set(readFileSync(client, 'utf8').match(/(?<=\brequire\(")[^"]+/g))
    expect([...required].filter((path) => !['react', 'react/jsx-runtime', 'react-dom'].includes(path))).toEqual([])
    expect(required).toContain('react')
    expect(statSync(client).size).toBeLessThan(MAX_CLIENT_BYTES)
  })
})
