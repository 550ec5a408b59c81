// The files beside the conversations. Each of these stops the real DSH 0.1, which BOOTS=1 shows at a boot apiece.
import { chmod, readFile, rm, stat } from 'node:fs/promises'
import { bootFailure, startHost } from '@dsh-housekeeping/testkit/host/index'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { REGISTRY_TEXT } from './damages.ts'
import { createScene, faultsOf, put, runCli } from './scene.ts'

const SECRET = 'sk-not-a-real-key'
const rating = (messageId, n) => ({
  messageId,
  rating: 'positive',
  version: `0000000${n}-0000-4000-8000-000000000000`,
  createdAt: 1,
  updatedAt: 1,
})
const ratings = (...items) =>
  JSON.stringify(
    {
      unit: { name: 'message_feedback', version: 0 },
      global: null,
      tables: { sessions: { s: { session: { createdAt: 1 }, items } } },
    },
    null,
    2,
  )
const TWO = ratings(rating('a', 1), rating('b', 2))
const ENTRY = '- id: none\n  disabled: true\n'

/** The file, its text, the line at fault, and what it holds after the repair, if there is one. */
const CASES: [string, string | Buffer, number, string?][] = [
  ['settings.yaml', 'locale:\n\tlanguage: zh\n', 2, 'locale:\n  language: zh\n'],
  ['settings.yaml', 'locale:\n  language: zh\nui-theme: a: b\n', 3, 'locale:\n  language: zh\n# ui-theme: a: b\n'],
  ['settings.yaml', Buffer.from('\uFEFFlocale:\r\n  language: zh\r\n', 'utf16le'), 1, 'locale:\r\n  language: zh\r\n'],
  ['settings.yaml', `llm-deepseek:\n  key: a: ${SECRET}\n`, 2],
  ['cordis.patch.yml', '# Nothing yet.\n', 1, '# Nothing yet.\n\n[]\n'],
  ['cordis.patch.yml', `${ENTRY}- oops\n`, 3],
  ['profiles/web/cordis.patch.yml', `[]\n${ENTRY}`, 2, `\n${ENTRY}`],
  ['.credentials.yaml', `A_KEY=${SECRET}\n`, 1, `A_KEY: "${SECRET}"\n`],
  ['.credentials.yaml', `A_KEY: ${SECRET}\n${SECRET}: x\n`, 2, `A_KEY: ${SECRET}\n# ${SECRET}: x\n`],
  ['.credentials.yaml', `version: 1\nrefs:\n  A_KEY: ${SECRET}\n`, 1, `A_KEY: ${SECRET}\n`],
  ['.credentials.yaml', `version: 1\nrecords:\n  a/b:\n    kind: api-key\n    key: ${SECRET}\n`, 1],
  ['storages/message_feedback.json', TWO.replace('"a",', '"a"'), 16, `${TWO}\n`],
  ['storages/message_feedback.json', TWO.slice(0, TWO.indexOf('"b"')), 22, `${ratings(rating('a', 1))}\n`],
  ['storages/message_feedback.json', TWO.replace('positive', 'great'), 9, `${ratings(rating('b', 2))}\n`],
]
let scene, host

beforeAll(async () => {
  scene = await createScene(2)
  host = await startHost({ home: scene.home, plugins: ['registry-doctor'] })
  await host.shutdown()
})
afterAll(async () => {
  await host?.stop()
  await scene?.home.remove()
})

async function withFile(name, content, check) {
  const file = scene.home.path(name)
  const before = await readFile(file).catch(() => undefined)
  await put(file, content)
  await check(file).finally(() => (before ? put(file, before) : rm(file, { force: true })))
}

test.each(CASES)('%s, case %#', (name, content, line, mended) =>
  withFile(name, content, async (file) => {
    const starts = async () =>
      !process.env.BOOTS ||
      !(await host.restart().then(
        () => host.shutdown(),
        (error) => error,
      ))
    expect(await starts()).toBe(!process.env.BOOTS)
    const outcome = await scene.fix({ deep: false })
    expect(JSON.stringify(outcome)).not.toContain(SECRET)
    const found = [{ file, line, severity: 'blocks-start' }]
    expect([outcome.repaired, faultsOf(outcome)]).toMatchObject(mended ? [found, []] : [[], found])
    expect(await readFile(file, 'utf8')).toBe(mended ?? content)
    expect(!mended || (await starts())).toBe(true)
  }),
)

test('a plugin that is not installed, another plugin’s damaged store and an open credentials file are named', async () => {
  const manifest = await readFile(scene.home.path('profiles/web/package.json'), 'utf8')
  await put(scene.home.path('storages/notes.json'), '{"unit')
  await put(scene.home.path('storages/workspace - Copy.json'), '{"unit')
  await withFile('profiles/web/package.json', manifest.replace('"bundles": [', '"bundles": [\n"dsh-gone",'), () =>
    withFile('.credentials.yaml', `A_KEY: ${SECRET}\n`, async (file) => {
      await chmod(file, 0o644)
      const { code, stdout } = await scene.cli('--fix')
      expect([code, (await stat(file)).mode & 0o777]).toEqual([1, 0o600])
      expect(stdout).toMatch(
        /Repaired.*\[credentials-open\][^]*notes\.json, line 1[^]*Blocks start.*\[bundle-missing\]/,
      )
      expect(stdout).toContain('dsh-gone; run “dsh plugin --profile web install”')
      expect(stdout).not.toMatch(/Copy|sk-/)
    }),
  )
})

test('a DSH that fails on its workspace list prints the command that repairs it', async () => {
  await REGISTRY_TEXT['a cut-off registry'].apply(scene)
  const { output } = await bootFailure({ home: scene.home, plugins: ['registry-doctor'] })
  expect(output).not.toContain('inactive context')
  const [, command] = /\[dsh-housekeeping\].*: (\S+ \S+cli\.js .*--fix)$/m.exec(output)
  expect(await runCli([], {}, ['sh', '-c', command])).toMatchObject({ code: 0, stderr: '' })
  await host.restart()
  expect(await host.api.workspaces()).toHaveLength(2)
})
