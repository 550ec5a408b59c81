// The test on the double of DSH 0.2, where a private member can be left out.
import { join } from 'node:path'
import { startHost02 } from '@dsh-housekeeping/testkit/host-0.2/index'
import * as fc from 'fast-check'
import { afterEach, expect, test } from 'vitest'
import { publicReason } from '../../src/self-test/public-reason.ts'
import { SelfTest } from '../../src/self-test/run.ts'
import { contentOf, failuresIn, ROUTE } from './scene.ts'

let host, before

async function start(options = {}) {
  host = await startHost02({ plugins: [join(import.meta.dirname, '../../lib/index.js')], ...options })
  await host.createConversation({ cwd: host.folder('app'), subagents: [{}] })
  before = await contentOf(host.home)
}
const run = async () => (await host.fetch(ROUTE, { json: {} })).json()
const original = (name) => host.ctx.get(name)[Symbol.for('cordis.original')]
afterEach(() => host?.stop())

test.each(['0.2.0', '0.2.3'])('it passes on %s, and an open tab ends as it began', async (flavour) => {
  await start({ flavour })
  const tab = await host.openTab()
  const shown = tab.sidebar()
  const report = await run()
  expect(failuresIn(report)).toEqual({})
  expect(report).toMatchObject({ passed: true, store: 'v4 zstd' })
  expect(await contentOf(host.home)).toEqual(before)
  expect(tab.sidebar()).toEqual(shown)
})

test.each([
  [{ store: 'sqlite' }, { begin: /does not keep one file per conversation/ }],
  [{ without: ['workspaceRegistry.indexHeader'] }, { keepId: /no way to give a conversation another folder/ }],
])('it fails with %o, and leaves nothing', async (options, failures) => {
  await start(options)
  const [[name, pattern]] = Object.entries(failures)
  expect(failuresIn(await run())).toEqual({ [name]: expect.stringMatching(pattern) })
  expect(await contentOf(host.home)).toEqual(before)
})

test('it fails when the private lock locks nothing', async () => {
  await start()
  original('sessionPersistence').acquireWriteLease = async () => ({ release: async () => {} })
  expect(failuresIn(await run())).toEqual({ release: expect.stringContaining('held.loaded is true') })
})

test('it fails when nothing unloads a conversation, and the next start clears up', async () => {
  await start()
  host.ctx.on('agent/created', () => {
    for (const { fibers } of host.ctx.registry.values())
      for (const fiber of fibers)
        for (const dispose of fiber._disposables) delete dispose[Symbol.for('cordis.effect')]?.label
  })
  const noWay = expect.stringContaining('no way to release it')
  expect(failuresIn(await run())).toEqual({ release: noWay, keepId: noWay, delete: noWay, cleanup: noWay })
  await host.restart()
  await expect.poll(() => contentOf(host.home).catch(() => {})).toEqual(before)
})

test('a step that hangs is reported, a second test is refused meanwhile, and the cleanup follows', async () => {
  await start({ plugins: [] })
  const answer = Promise.withResolvers()
  const controller = original('sessionController')
  const { list } = controller
  controller.list = () => answer.promise.then(list)
  const selfTest = new SelfTest(host.ctx)
  const report = await selfTest.run({ stepLimitMs: (step) => (step === 'title' ? 10 : 60_000) })
  expect(failuresIn(report)).toEqual({ title: expect.stringContaining('did not answer') })
  expect(report.steps.at(-1)).toEqual({ name: 'cleanup', outcome: 'not-run' })
  await expect(selfTest.run()).rejects.toThrow('A test is still running')
  answer.resolve()
  await expect.poll(() => contentOf(host.home).catch(() => {})).toEqual(before)
})

test('a cancelled test is not a passed one, and leaves nothing', async () => {
  await start({ plugins: [] })
  const cancel = new AbortController()
  const emit = ({ name }) => name === 'import' && cancel.abort()
  const { passed, steps } = await new SelfTest(host.ctx).run({ signal: cancel.signal, emit })
  expect(passed).toBe(false)
  const ran = steps.filter(({ outcome }) => outcome === 'passed').map(({ name }) => name)
  expect(ran).toEqual(['begin', 'store', 'import', 'cleanup'])
  expect(await contentOf(host.home)).toEqual(before)
})

test('no reason tells a path or a quotation, however it is spelt', async () => {
  host = undefined
  const name = fc.stringMatching(/^[\w .()-]{0,8}$/).map((part) => `${part}SECRET${part} SECRET`)
  const spellings = [
    (text) => `/home/${text}/log`,
    (text) => `C:\\Users\\${text}`,
    (text) => `\\\\server\\${text}`,
    (text) => `~/${text}`,
    (text) => `--home-${text}--`,
    (text) => JSON.stringify(text),
    (text) => `'${text}'`,
    (text) => `“${text}”`,
  ]
  const carriers = [
    (text) => new Error(`cannot list ${text}: broken`),
    (text) => Object.assign(new Error(text), { code: 'EPERM', syscall: 'rename', path: text }),
    (text) => ({ reason: { code: 'of-a-newer-plugin', message: `No ${text}` } }),
    (text) => ({
      reason: {
        code: 'files-remain',
        message: text,
        values: { cause: { code: 'unexpected', message: text, values: { text } } },
      },
    }),
  ]
  const property = fc.property(
    name,
    fc.constantFrom(...spellings),
    fc.constantFrom(...carriers),
    (text, spell, carry) => {
      expect(JSON.stringify(publicReason(carry(spell(text))))).not.toContain('SECRET')
    },
  )
  await fc.assert(property, { seed: 21, numRuns: 500 })
  expect(publicReason(new TypeError("Cannot read properties of undefined (reading 'states')")).message).toBe(
    'DSH failed with: TypeError: Cannot read properties of undefined (reading states)',
  )
})
