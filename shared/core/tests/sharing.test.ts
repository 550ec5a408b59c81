import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdir, readdir, utimes, writeFile } from 'node:fs/promises'
import { join, resolve } from 'node:path'
import { json } from 'node:stream/consumers'
import { Home } from '@dsh-housekeeping/testkit/host/index'
import { expect, onTestFinished, test, vi } from 'vitest'
import { takeCensus } from '../host/sharing/others.ts'
import { fromWindowsList, homeFromPs, isDsh, profileOf } from '../host/sharing/processes.ts'
import { aloneInStore, gateScans } from '../host/sharing/scan-gate.ts'

test('DSH is told from other programs on each system', () => {
  const cases: [string, string, boolean][] = [
    ['node', 'node /usr/local/bin/dsh web', true],
    ['node', 'node /a b/node_modules/@deepseek-ai/dsh/lib/bin.js --profile web', true],
    [
      'node.exe',
      '"C:\\Program Files\\nodejs\\node.exe" "C:\\npm\\node_modules\\@deepseek-ai\\dsh\\lib\\bin.js" web',
      true,
    ],
    ['node', '/App/node /u/.dsh/profiles/desktop/node_modules/@deepseek-ai/dsh-desktop-host/lib/index.js /u', true],
    ['DeepSeek Harness', '/Applications/DeepSeek Harness.app/Contents/MacOS/DeepSeek Harness', true],
    ['node', 'node --import tsx apps/cli/src/bin.ts web', true],
    ['vim', 'vim /usr/local/bin/dsh', false],
    ['node', 'node /usr/bin/dsh-registry-doctor --home /srv/dsh', false],
    ['node', 'node /usr/bin/npx @dsh-housekeeping/registry-doctor --home /srv/dsh --fix', false],
  ]
  expect(cases.map(([program, line]) => [program, line, isDsh(program, line)])).toEqual(cases)
  expect(homeFromPs('node dsh web A=1 DSH_HOME=/My Data/dsh HOME=/Users/a\n')).toBe(resolve('/My Data/dsh'))
  expect(homeFromPs('node dsh web HOME=/Users/a B=2')).toBe(join('/Users/a/.dsh'))
  expect(homeFromPs('node dsh web')).toBeUndefined()
})

test.each([
  ['node /usr/local/bin/dsh web --port 0', 'web'],
  ['node /a b/@deepseek-ai/dsh/lib/bin.js --patch x.yml --profile=mine', 'mine'],
  ['node /home/a/dsh projects/node_modules/.bin/dsh web', 'web'],
  ['node /usr/bin/dsh headless explain --profile web', 'headless'],
  ['node /usr/bin/dsh --profile headless run /usr/bin/dsh web', 'headless'],
  ['"C:\\node.exe"  "C:\\npm\\@deepseek-ai\\dsh\\lib\\bin.js" --profile "my own"', 'my own'],
  ['"D:\\DeepSeek Harness.exe" D:\\@deepseek-ai\\dsh-desktop-host\\lib\\index.js D:\\runtime', 'desktop'],
  ['"D:\\DeepSeek Harness.exe" D:\\@deepseek-ai\\dsh-desktop-host\\lib\\cli.js headless task', 'headless'],
  ['"D:\\DeepSeek Harness.exe" --type=renderer', undefined],
  ['node /usr/bin/dsh plugin --profile web add x', undefined],
  ['node /lib/node_modules/@deepseek-ai/dsh/node_modules/runner/lib/worker.js web', undefined],
])('%s boots %s', (commandLine, profile) => {
  expect(profileOf(commandLine)).toBe(profile)
})

test("Windows' list is read whatever the language, and tells who started us", () => {
  const launcher = 'node C:\\用户\\表許功\\@deepseek-ai\\dsh\\lib\\bin.js'
  const listed = [
    { ProcessId: -1, ParentProcessId: 0, Name: 'System', CommandLine: null },
    { ProcessId: -2, ParentProcessId: 0, Name: 'node.exe', CommandLine: null },
    { ProcessId: -3, ParentProcessId: 0, Name: 'DeepSeek Harness.exe', CommandLine: 'x' },
    { ProcessId: -4, ParentProcessId: 0, Name: 'node.exe', CommandLine: `${launcher} --profile 功能表` },
    { ProcessId: -5, ParentProcessId: 0, Name: 'node.exe', CommandLine: `${launcher} web` },
    { ProcessId: process.ppid, ParentProcessId: -5, Name: 'cmd.exe', CommandLine: 'cmd /c dsh web' },
  ]
  expect(fromWindowsList(Buffer.from(JSON.stringify(listed)).toString('base64'))).toEqual([
    { pid: -2, isGuess: true },
    { pid: -3, isAncestor: false },
    { pid: -4, isAncestor: false, profile: '功能表' },
    { pid: -5, isAncestor: true, profile: 'web' },
  ])
})

test('processes are listed only after a DSH has started on the home, which also tells its home', async () => {
  await using home = await Home.create()
  let clock = 0
  async function boot(profile) {
    await mkdir(home.path('profiles', profile), { recursive: true })
    await writeFile(home.path('profiles', profile, 'cordis.yml'), '[]')
    await utimes(home.path('profiles', profile, 'cordis.yml'), ++clock, clock)
  }
  const [earlier, later] = [process.ppid, process.pid].map((pid) => ({ pid, profile: 'web' }))
  const list = vi.fn<() => Promise<(typeof earlier)[]>>(async () => [earlier])
  await boot('web')
  await takeCensus(home.dir, { list })
  expect(await takeCensus(home.dir, { list })).toEqual([{ ...earlier, holdsRegistry: false }])
  expect(list).toHaveBeenCalledOnce()
  list.mockResolvedValue([earlier, later])
  await boot('web')
  expect(await takeCensus(home.dir, { list })).toEqual([
    { ...earlier, holdsRegistry: false },
    { ...later, holdsRegistry: true },
  ])
})

test('copies of the core share one gate, which goes with the last of them', async () => {
  vi.resetModules()
  const copy = await import('../host/sharing/scan-gate.ts')
  expect(copy.gateScans).not.toBe(gateScans)
  class Backend {
    isRenaming = false
    scans = 0
    async list() {
      this.scans++
      if (this.isRenaming) throw new Error('ENOENT')
      return ['a']
    }
    listSnapshots() {
      return this.list()
    }
  }
  const backend = new Backend()
  const removers = [copy.gateScans(backend), gateScans(backend)]
  removers[0]()

  backend.isRenaming = true
  const renamed = Promise.withResolvers()
  void aloneInStore(() => renamed.promise)
  const listing = backend.list()
  await expect.poll(() => backend.scans).toBe(1)
  backend.isRenaming = false
  renamed.resolve(undefined)
  expect([await listing, backend.scans]).toEqual([['a'], 2])

  // A lasting fault comes through.
  backend.isRenaming = true
  await expect(backend.listSnapshots()).rejects.toThrow('ENOENT')
  removers[1]()
  expect(Object.keys(backend)).toEqual(['isRenaming', 'scans'])
})

// Windows has no socket files. There the doctor's refusal shows the same of its named pipe.
test.skipIf(process.platform === 'win32')(
  'the socket file that macOS needs says nothing once its host has died',
  async () => {
    await using home = await Home.create()
    function onMacOs(work: string) {
      const script = `Object.defineProperty(process, 'platform', { value: 'darwin' })
      const { beaconsOn, lightBeacon } = await import(${JSON.stringify(new URL('../host/sharing/beacon.ts', import.meta.url))})
      ${work}`
      // A socket's path has at most 104 bytes there, so the folder is named from within.
      const child = spawn(process.execPath, ['--input-type=module', '--eval', script, home.dir], {
        cwd: home.root,
        env: { ...process.env, TMPDIR: '.' },
      })
      onTestFinished(() => void child.kill())
      return child
    }
    const answers = () => json(onMacOs('console.log(JSON.stringify(await beaconsOn(process.argv[1])))').stdout)
    for (const holdsRegistry of [true, false]) {
      const host = onMacOs(`lightBeacon(process.argv[1], () => ${holdsRegistry}); process.stdin.resume()`)
      await expect.poll(answers).toEqual([{ pid: host.pid, holdsRegistry }])
      host.kill('SIGKILL')
      await once(host, 'close')
      expect(await answers()).toEqual([])
      expect((await readdir(home.root)).filter((name) => name.startsWith('dsh-housekeeping-'))).toHaveLength(1)
    }
  },
)
