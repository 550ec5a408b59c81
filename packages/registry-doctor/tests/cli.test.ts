import { appendFile, mkdir, readFile, rm } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { Home, packPlugin, startHost } from '@dsh-housekeeping/testkit/host/index'
import { zstdFrame } from '@dsh-housekeeping/testkit/logs/index'
import { lockHome } from '@dsh-housekeeping/core/operation'
import { setTimeout } from 'node:timers/promises'
import { expect, onTestFinished, test, vi } from 'vitest'
import { quote } from '../src/check/command.ts'
import { progressBar } from '../src/cli/print.ts'
import { assertStopped } from '../src/cli/running.ts'
import { REGISTRY_TEXT, ROWS, STORE } from './damages.ts'
import { CLI, codesOf, createScene, put, runCli } from './scene.ts'

test('a healthy home is left byte-identical, notices and all', async () => {
  await using scene = await createScene([
    { subagents: 2, images: 1 },
    {},
    { ungrouped: true },
    { version: 4, cached: false },
    { turns: 0 },
  ])
  await rm(scene.workspaces[1].path, { recursive: true })
  await appendFile(scene.logs[0].path, zstdFrame('{"type":"turn/start"}\n').subarray(0, 20))
  const before = await scene.snapshot([])
  const { code, stdout } = await runCli(['--deep', '--fix', '--json'], { DSH_HOME: scene.home.dir })
  expect(code).toBe(0)
  expect(codesOf(JSON.parse(stdout).findings).map(String).sort()).toEqual([
    'folder-missing',
    'title-missing',
    'torn-tail',
    'ungrouped',
  ])
  expect(await scene.cli('--undo')).toMatchObject({ code: 2, stderr: expect.stringContaining('no repair to undo') })
  expect(await scene.snapshot([])).toEqual(before)
})

test('it reports, repairs and undoes, from its tarball alone', async () => {
  await using scene = await createScene([{ title: 'Plan \x1b[2Jthe launch' }, {}])
  await STORE['a misplaced log'].apply(scene, scene.logs[0])
  await ROWS['a gap'].apply(scene, scene.logs[1])
  const damaged = await scene.snapshot([])
  const npx = [
    'npx',
    '--yes',
    '--offline',
    '--cache',
    join(scene.home.root, 'npm'),
    '--package',
    await packPlugin('registry-doctor'),
    'dsh-registry-doctor',
  ]
  const env = { DSH_HOME: scene.home.dir, PATH: `${dirname(process.execPath)}:${process.env.PATH}` }
  const report = await runCli([], env, npx)
  expect(report.code).toBe(1)
  expect(report.stdout).toMatch(
    /Blocks start: .*\[log-misplaced\]\n.*“Plan {2}\[2Jthe launch”.*\n.*--elsewhere--.*\n.*Put it where DSH expects it/,
  )
  expect(report.stdout).toContain(`--home ${scene.home.dir} --fix`)
  expect(report.stdout).not.toContain('seq-gap')
  expect(await scene.snapshot([])).toEqual(damaged)
  expect(await scene.cli('--deep', '--fix')).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('Repaired 2 faults'),
    stderr: '',
  })
  // As a killed run leaves them.
  for (const path of [scene.registryFile, scene.logs[0].path]) await put(`${path}.doctor.tmp`, 'half')
  expect(await scene.cli('--undo')).toMatchObject({ code: 0 })
  expect(await scene.snapshot()).toEqual(damaged)
})

test('--redact leaves out titles, ids and paths', async () => {
  await using scene = await createScene([{ title: 'Salary talk' }, { ungrouped: true }])
  await STORE['a misplaced log'].apply(scene, scene.logs[0])
  for (const flags of [[], ['--fix'], ['--undo'], ['--undo']]) {
    const { stdout } = await scene.cli('--redact', ...flags)
    expect(JSON.parse(stdout).format).toBe(1)
    expect(stdout).not.toMatch(/Salary|session-|\/|shop/)
  }
  expect(JSON.parse((await scene.cli('--redact')).stdout).findings[0]).toEqual({
    code: 'log-misplaced',
    severity: 'blocks-start',
    fix: 'refile',
  })
})

test('--file finds the home that the registry is in, and a repair waits for the lock', async () => {
  await using scene = await createScene(1)
  await REGISTRY_TEXT['a BOM'].apply(scene)
  const unlock = await lockHome(scene.home.dir)
  const running = runCli(['--file', scene.registryFile, '--fix', '--json'])
  await setTimeout(1000)
  expect(await readFile(scene.registryFile, 'utf8')).toMatch(/^\uFEFF/)
  unlock()
  expect(JSON.parse((await running).stdout)).toMatchObject({
    ok: true,
    home: scene.home.dir,
    repaired: [{ code: 'registry-encoding' }],
  })
})

test('bad usage, an unreadable home and an old Node exit 2 with the cause', async () => {
  await using home = await Home.create()
  await mkdir(home.path('photos'))
  const withoutZstd = join(home.root, 'old-node.mjs')
  await put(
    withoutZstd,
    `import { registerHooks } from 'node:module'
    registerHooks({ resolve: (name, context, next) => next(name.endsWith('zlib') ? 'node:os' : name, context) })`,
  )
  const cases: [string[], RegExp, string[]?][] = [
    [['--fxi'], /unknown option/],
    [['--fix', '--undo'], /cannot be used with/],
    [['--home', home.path('nowhere')], /Cannot read the DSH home.*ENOENT/],
    [['--home', home.dir], /no sessions, storages or profiles/],
    [[], /needs Node.js 22.19/, [process.execPath, '--import', withoutZstd, CLI]],
  ]
  for (const [args, message, command] of cases) {
    expect(await runCli(args, { DSH_HOME: home.dir }, command)).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(message),
    })
  }
})

test('a scan that fails or cannot see a home is not taken for stopped', async () => {
  await using home = await Home.create()
  const verdicts = (list) =>
    Promise.all([false, true].map((force) => assertStopped(home.dir, force, list).catch(({ code }) => code)))
  expect(await verdicts(() => Promise.reject(new Error('no ps')))).toEqual(['dsh-maybe-running', undefined])
  expect(await verdicts(async () => [{ pid: 7 }])).toEqual(['dsh-maybe-running', undefined])
  expect(await verdicts(async () => [{ pid: 7, home: home.root }])).toEqual([undefined, undefined])
  expect(await verdicts(async () => [{ pid: 7 }, { pid: 8, home: `${home.dir}/` }])).toEqual([
    'dsh-running',
    'dsh-running',
  ])
})

test('a DSH with one of our plugins counts as running without any listing, until it is killed', async () => {
  await using host = await startHost({ plugins: ['session-archive'] })
  const check = () => assertStopped(host.home.dir, true, () => Promise.reject(new Error('no PowerShell')))
  await expect(check()).rejects.toThrow(new RegExp(`process ${host.pid}.*quit from the tray`))
  await host.kill()
  await expect(check()).resolves.toBeUndefined()
})

test('a DSH whose home cannot be seen counts as running for the default home', async () => {
  await using home = await Home.create()
  for (const name of ['HOME', 'USERPROFILE']) vi.stubEnv(name, home.root)
  onTestFinished(() => void vi.unstubAllEnvs())
  const usual = join(home.root, '.dsh')
  await mkdir(usual)
  await expect(assertStopped(usual, true, async () => [{ pid: 7 }])).rejects.toMatchObject({ code: 'dsh-running' })
  await expect(assertStopped(usual, true, async () => [{ pid: 7, isGuess: true }])).resolves.toBeUndefined()
})

test('a command quotes its paths, and the progress bar draws only on a terminal', async () => {
  expect([quote("/a b/it's $x", false), quote("C:\\it's", true)]).toEqual([`'/a b/it'\\''s $x'`, `'C:\\it''s'`])
  const written = []
  const bars = [true, false].map((isTTY) => progressBar({ isTTY, write: (text) => written.push(text) } as never))
  await setTimeout(350)
  for (const bar of bars) bar.update({ stage: 'rows', percent: 50, completed: 1, total: 2 })
  expect(written).toEqual([expect.stringMatching(/█{15}░{15} 1\/2/)])
})
