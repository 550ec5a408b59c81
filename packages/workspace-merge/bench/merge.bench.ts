import assert from 'node:assert/strict'
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import type { Goal, Scenario, Scenarios, Way } from '@dsh-housekeeping/testkit/bench/index'
import { Random } from '@dsh-housekeeping/testkit/logs/index'
import { PLUGIN } from '../src/protocol.ts'
import type { ToolCall } from './baseline-plugin.ts'

type Folders = string[]
type Files = Iterable<[path: string, content: string]>

const BASELINES = new URL('baseline-plugin.ts', import.meta.url)
const WORDS = 'amount price order cart item total user state value index result options format parse update'.split(' ')
const COMMON_LINES = ['', '', '}', '  }', '    }', '  })', '    return result']

/** As in real source, about a quarter of the lines occur many times. */
function sourceLines(random: Random, count: number): string[] {
  const word = () => random.pick(WORDS)
  const statement = () => `    const ${word()}${random.between(0, 999)} = ${word()}(${word()}, ${word()})`
  return Array.from({ length: count }, () => (random.next() < 0.25 ? random.pick(COMMON_LINES) : statement()))
}

function source(seed: string, count: number, changed = 0): string {
  const lines = sourceLines(new Random(seed), count)
  const random = new Random(`${seed} changes`)
  const edited = () => sourceLines(random, random.pick([0, 1, 1, 2]))
  return `${lines.flatMap((line) => (random.next() < changed ? edited() : line)).join('\n')}\n`
}

function way(name: string, calls: (folders: Folders) => ToolCall[], before?: typeof calls): Way<Folders, string> {
  return {
    name,
    async run(sample, folders) {
      const host = await sample.boot({ plugins: [PLUGIN], mount: [BASELINES] })
      const sessionId = await host.api.createSession({ cwd: dirname(folders[0]!) })
      const call = (list: ToolCall[]) => host.call<string>(BASELINES, 'callTools', sessionId, list)
      await call([['nothing', {}], ...(before?.(folders) ?? [])])
      return sample.measure(host, () => call(calls(folders)))
    },
  }
}

const ours = (tool: string, args: object) => way(tool, () => [[tool, args]])

const plain = (name: string, tool: string, args: object) => way(name, (folders) => [[tool, { ...args, folders }]])

const baseline = (compared: Way<Folders, string>) => ({ ...compared, baseline: true })

/** What a user has without the plugin, with the same sandbox and the same synced, atomic writes. */
function builtIn(tool: string, path: string, args: object = {}) {
  const each = (name: string, more: object) => (folders: Folders) =>
    folders.map((folder): ToolCall => [name, { file_path: join(folder, path), ...more }])
  return way(`built-in ${tool} per root`, each(tool, args), tool === 'read' ? undefined : each('read', { limit: 1 }))
}

interface Plan extends Pick<Scenario<Folders, string>, 'ways' | 'verify'> {
  goal?: Goal
  roots: number
  files: (seed: string, root: number) => Files
}

function scenario(name: string, { roots, files, ...rest }: Plan): Scenario<Folders, string> {
  return {
    name: `merge ${name}`,
    ...rest,
    async prepare(home, seed) {
      const folders = await Promise.all(Array.from({ length: roots }, (_, root) => home.project(`root${root}`)))
      for (const [root, folder] of folders.entries()) {
        for (const [path, content] of files(seed, root)) {
          mkdirSync(dirname(join(folder, path)), { recursive: true })
          writeFileSync(join(folder, path), content)
        }
      }
      const groups = { app: { roots: folders.map((path) => ({ path })) } }
      writeFileSync(home.path('workspace-groups.json'), JSON.stringify({ version: 1, groups }))
      return folders
    },
  }
}

const diff = (lines: number, changed: number, goal: Goal) =>
  scenario(`diff ${lines} lines, ${changed * 100}% changed`, {
    goal,
    roots: 2,
    files: (seed, root) => [
      ['file.ts', source(seed, lines, root * changed)],
      ['table.ts', source(seed, 4000, root * changed)],
    ],
    // A table for 100,000 lines would take 40 GB.
    ways: [baseline(plain('LCS table, 4000 lines', 'lcs', { path: 'table.ts' })), ours('ws_diff', { path: 'file.ts' })],
    verify(output) {
      assert.match(output, /^-[1-9]\d*$|differs · \+[1-9]\d* -[1-9]\d*\n@@/)
      assert.doesNotMatch(output, /time limit/)
    },
  })

function* tree(seed: string, count: number, root: number): Files {
  for (let file = 0; file < count; file++) {
    const needle = file % (count / 10) === 0 ? `legacyPrice(${root})\n` : ''
    yield [`src/module${file % 100}/file${file}.ts`, source(`${seed} ${file}`, 60) + needle]
  }
}

const inTrees = (name: string, count: number, plan: Omit<Plan, 'roots' | 'files'>) =>
  scenario(`${name} in 3 roots of ${count} files`, {
    roots: 3,
    files: (seed, root) => tree(seed, count, root),
    ...plan,
  })

function change(tool: 'edit' | 'write', lines: number, args: object) {
  const path = 'file.ts'
  return scenario(`${tool} ${lines} lines in 3 roots`, {
    roots: 3,
    files: (seed) => [[path, `${source(seed, lines)}// before\n`]],
    ways: [
      baseline(builtIn(tool, path, args)),
      plain('node:fs, unchecked and unsynced', `plain_${tool}`, { path, ...args }),
      ours(`ws_${tool}`, { path, ...args }),
    ],
    verify: (_, folders) =>
      assert.ok(folders.every((folder) => readFileSync(join(folder, path), 'utf8').endsWith('// after\n'))),
  })
}

const read = (lines: number) =>
  scenario(`read ${lines} lines in 3 roots`, {
    roots: 3,
    files: (seed, root) => [['file.ts', `// copy ${root}\n${source(seed, lines)}`]],
    ways: [
      baseline(builtIn('read', 'file.ts')),
      plain('node:fs, whole files', 'plain_read', { path: 'file.ts' }),
      ours('ws_read', { path: 'file.ts' }),
    ],
    verify: (output) => assert.match(output, /\/\/ copy 0/),
  })

const shuffled = scenario('diff 200000 shuffled lines, to the time limit', {
  goal: { stallMs: 50 },
  roots: 2,
  files: (_, root) => [
    ['file', Array.from({ length: 200_000 }, (_, line) => (line * 7919 ** root) % 200_003).join('\n')],
  ],
  ways: [{ ...ours('ws_diff', { path: 'file' }), maxSamples: 1 }],
  verify: (output) => assert.match(output, /time limit/),
})

const backtracking = scenario('grep with a pattern that would backtrack for ever', {
  goal: { stallMs: 50 },
  roots: 3,
  files: () => [['file', `${'a'.repeat(5000)}!\n`.repeat(1000)]],
  ways: [ours('ws_grep', { pattern: '^(a+)+$' })],
  verify: (output) => assert.match(output, /3 no-match/),
})

export const scenarios: Scenarios = ({ quick }) => {
  const count = quick ? 1000 : 10_000
  const query = { pattern: String.raw`legacy\w+\(\d\)` }
  const edit = { old_string: '// before', new_string: '// after' }
  const small = [
    diff(4000, 0.01, { speedup: 4 }),
    diff(4000, 0.1, { speedup: 4 }),
    inTrees('grep', count, {
      goal: { speedup: 0.5 },
      ways: [baseline(plain('ripgrep', 'ripgrep', query)), ours('ws_grep', query)],
      verify: (output) => assert.equal(output.match(/legacyPrice\(\d\)/g)?.length, 30),
    }),
    inTrees('ls', count, {
      ways: [baseline(plain('node:fs', 'plain_ls', { path: 'src' })), ours('ws_ls', { path: 'src' })],
      verify: (output) => assert.match(output, /module0\/file0\.ts/),
    }),
    read(200),
    change('edit', 200, edit),
    change('write', 200, { content: `${source('new', 200)}// after\n` }),
  ]
  const large = [
    diff(100_000, 0.01, { speedup: 0.5, stallMs: 50 }),
    shuffled,
    backtracking,
    read(100_000),
    change('edit', 100_000, edit),
    inTrees('compare', count, {
      ways: [ours('ws_diff', { path: '.' })],
      verify: (output) => assert.ok(output.includes(`10 differs, ${count - 10} identical`)),
    }),
  ]
  return quick ? small : [...small, ...large]
}
