import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { json } from 'node:stream/consumers'
import { appendFile, chmod, lchown, lstat, mkdir, readdir, readFile, rename, rm, stat, symlink } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { Home, packPlugin, startHost } from '@dsh-housekeeping/testkit/host/index'
import { toJsonl, zstdFrame } from '@dsh-housekeeping/testkit/logs/index'
import { lockHome } from '@dsh-housekeeping/core/operation'
import { setTimeout } from 'node:timers/promises'
import { expect, onTestFinished, test, vi } from 'vitest'
import { commandLine, currentRuntime, quote } from '../src/check/shell.ts'
import { progressBar } from '../src/cli/print.ts'
import { assertStopped } from '../src/cli/running.ts'
import { REGISTRY_TEXT, ROWS, STORE } from './damages.ts'
import { asLog, CLI, codesOf, createScene, put, runCli } from './scene.ts'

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
  const child = spawn(process.execPath, [CLI, '--file', scene.registryFile, '--fix', '--json'])
  const output = json(child.stdout)
  expect(String(await Promise.race([once(child.stderr, 'data'), output]))).toContain('Waiting for another operation')
  expect(await readFile(scene.registryFile, 'utf8')).toMatch(/^\uFEFF/)
  unlock()
  expect(await output).toMatchObject({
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

test('the command names the runtime that is running, in the words of the user’s shell', () => {
  const on = (more) =>
    commandLine(['cli.js', '--fix'], currentRuntime({ versions: {}, env: {}, platform: 'linux', ...more }))
  const desktop = { versions: { electron: '39' }, execPath: '/Applications/DeepSeek Harness' }
  expect([
    on({ execPath: '/opt/node 24/bin/node' }),
    on({ platform: 'win32', execPath: 'C:\\Program Files\\nodejs\\node.exe' }),
    on(desktop),
    on({ ...desktop, env: { APPIMAGE: '/apps/dsh.AppImage' } }),
    on({ ...desktop, platform: 'win32', execPath: 'C:\\DSH\\dsh.exe' }),
  ]).toEqual([
    `'/opt/node 24/bin/node' cli.js --fix`,
    `& 'C:\\Program Files\\nodejs\\node.exe' cli.js --fix`,
    `env ELECTRON_RUN_AS_NODE=1 '/Applications/DeepSeek Harness' cli.js --fix`,
    'env ELECTRON_RUN_AS_NODE=1 /apps/dsh.AppImage cli.js --fix',
    `$env:ELECTRON_RUN_AS_NODE=1; & 'C:\\DSH\\dsh.exe' cli.js --fix | Out-Host; $env:ELECTRON_RUN_AS_NODE=$null`,
  ])
})

test('a repair and its Undo keep links and modes, and as root the owner', async () => {
  await using scene = await createScene(2)
  const [{ path }, misplaced] = scene.logs
  await ROWS['a gap'].apply(scene, scene.logs[0])
  await STORE['two copies that diverged'].apply(scene, misplaced)
  await REGISTRY_TEXT['a BOM'].apply(scene)
  for (const file of [path, scene.registryFile]) {
    const target = join(scene.home.root, `linked-${basename(file)}`)
    await rename(file, target)
    await chmod(target, 0o640)
    await symlink(target, file)
  }
  const everything = async () =>
    (await readdir(scene.home.root, { recursive: true })).map((name) => join(scene.home.root, name))
  const owner = process.getuid() || 54_321
  if (process.getuid() === 0)
    for (const file of [scene.home.root, ...(await everything())]) await lchown(file, owner, owner)
  for (const flags of [['--deep', '--fix'], ['--undo']]) {
    expect(await scene.cli(...flags)).toMatchObject({ code: 0, stderr: '' })
    for (const file of [path, scene.registryFile])
      expect([(await lstat(file)).isSymbolicLink(), (await stat(file)).mode & 0o777]).toEqual([true, 0o640])
    for (const file of await everything()) expect([file, (await lstat(file)).uid]).toEqual([file, owner])
  }
})

test('it says in counts what is kept, names the file with the rest, and a refused Undo names the original', async () => {
  await using scene = await createScene([{ prompts: Array.from({ length: 10 }, (_, at) => `Question ${at + 1}`) }])
  const [{ path, header, rows }] = scene.logs
  const starts = rows.flatMap(({ data }, at) => (data.inserted?.length ? at : []))
  const fourth = zstdFrame(toJsonl(rows.slice(starts[3], starts[4])))
  fourth[fourth.length - 1] ^= 1
  const damaged = Buffer.concat([
    asLog(header, rows.slice(0, starts[3])),
    fourth,
    zstdFrame(toJsonl(rows.slice(starts[4]))),
  ])
  await put(path, damaged)
  const counts = '9 of 10 turns whole; 1 lost; a note in the conversation shows where'
  expect((await scene.cli('--deep')).stdout).toContain(`Would keep:   ${counts}`)
  const { stdout } = await scene.cli('--deep', '--fix')
  expect(stdout).toContain(`Kept:         ${counts}`)
  expect(await readFile(/The rest: +(.*)/.exec(stdout)[1], 'utf8')).toMatch(/\[You, 20.*\]\nQuestion 4\n/)
  expect(stdout.trimEnd().split('\n').at(-1)).toMatch(/^Not checked, since DSH’s own packages were not at hand/)
  await appendFile(path, zstdFrame('\n'))
  const { code, stderr } = await scene.cli('--undo')
  expect([code, await readFile(/The saved original is (.*)/.exec(stderr)[1])]).toEqual([1, damaged])
})
