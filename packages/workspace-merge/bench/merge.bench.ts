import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import {
  counted,
  type Goal,
  type Job,
  type Scenario,
  type Scenarios,
  type Way,
} from '@dsh-housekeeping/testkit/bench/index'
import { PLUGIN } from '../src/protocol.ts'
import type { ToolCall } from './baseline-plugin.ts'
import { NEEDLES_PER_ROOT, source, threeRoots } from './roots.ts'

interface Step extends Job {
  ours: ToolCall
  baseline?: ToolCall[]
  /** What the output says, or a check of its own. */
  done: RegExp | ((output: string) => void)
}

const BASELINES = new URL('baseline-plugin.ts', import.meta.url)

function diff(folders: string[], lines: number, percent: number, goal: Goal): Step {
  return {
    name: `diff ${counted(lines)} lines, ${percent}% changed`,
    goal,
    ours: ['ws_diff', { path: `diff-${lines}-${percent}` }],
    // A table for 100,000 lines would take 40 GB.
    baseline: [['lcs', { path: `diff-4000-${percent}`, folders: folders.slice(0, 2) }]],
    done(output) {
      assert.match(output, /^-[1-9]\d*$|differs · \+[1-9]\d* -[1-9]\d*\n@@/)
      assert.doesNotMatch(output, /time limit/)
    },
  }
}

/** The baseline is DSH's own tool once per root, with the same sandbox and the same synced, atomic writes. */
function onFile(
  folders: string[],
  tool: 'read' | 'edit' | 'write',
  lines: number,
  args: object,
  ending?: string,
): Step {
  const path = `lines-${lines}`
  return {
    name: `${tool} ${counted(lines)} lines in 3 roots`,
    ours: [`ws_${tool}`, { path, ...args }],
    baseline: folders.map((folder) => [tool, { file_path: join(folder, path), ...args }]),
    done: ending ? () => assertEndings(folders, path, ending) : /\/\/ first/,
  }
}

function assertEndings(folders: string[], path: string, ending: string): void {
  assert.ok(folders.every((folder) => readFileSync(join(folder, path), 'utf8').endsWith(ending)))
}

/** A different change in each root. The baseline has no journal and no undo, and must read each file before it edits. */
function apply(folders: string[], files: number): Step {
  const changes = folders.flatMap((folder, root) =>
    Array.from({ length: files }, (_, index) => ({
      folder,
      root: `root${root + 1}`,
      path: `apply-${files}/file${index}`,
      edit: { old_string: '// before', new_string: `// after ${root}` },
    })),
  )
  return {
    name: `apply ${changes.length} different changes in 3 roots`,
    ours: ['ws_apply', { changes: changes.map(({ root, path, edit }) => ({ root, path, ...edit })) }],
    baseline: changes.flatMap(({ folder, path, edit }): ToolCall[] => [
      ['read', { file_path: join(folder, path), limit: 1 }],
      ['edit', { file_path: join(folder, path), ...edit }],
    ]),
    done() {
      for (const { folder, path, edit } of changes) assertEndings([folder], path, `${edit.new_string}\n`)
    },
  }
}

function steps(folders: string[], count: number): Step[] {
  const inRoots = `3 roots of ${counted(count)} files`
  const pattern = String.raw`legacy\w+\(\d\)`
  const edit = { old_string: '// before', new_string: '// after' }
  return [
    diff(folders, 4000, 1, { speedup: 4 }),
    diff(folders, 4000, 10, { speedup: 4 }),
    diff(folders, 100_000, 1, { speedup: 0.5 }),
    {
      name: 'diff 200,000 shuffled lines, to the time limit',
      ours: ['ws_diff', { path: 'shuffled' }],
      done: /time limit/,
    },
    {
      name: `grep ${inRoots}`,
      goal: { speedup: 0.5 },
      ours: ['ws_grep', { pattern, path: 'src' }],
      baseline: [['ripgrep', { pattern, folders: folders.map((folder) => join(folder, 'src')) }]],
      done: (output) => assert.equal(output.match(/legacyPrice\(\d\)/g)?.length, 3 * NEEDLES_PER_ROOT),
    },
    {
      name: 'grep a pattern that backtracks',
      ours: ['ws_grep', { pattern: '^(a+)+$', path: 'backtracking' }],
      done: /3 no-match/,
    },
    {
      name: `list ${inRoots}`,
      ours: ['ws_ls', { path: 'src' }],
      baseline: [['plain_ls', { path: 'src', folders }]],
      done: /module0\/file0\.ts/,
    },
    { name: `find by glob in ${inRoots}`, ours: ['ws_ls', { glob: 'file7.ts' }], done: /3 listed/ },
    {
      name: `compare ${inRoots}`,
      ours: ['ws_diff', { path: 'src' }],
      done: new RegExp(`${NEEDLES_PER_ROOT} differs, ${count - NEEDLES_PER_ROOT} identical`),
    },
    ...[200, 100_000].flatMap((lines) => [
      onFile(folders, 'read', lines, {}),
      onFile(folders, 'edit', lines, edit, '// after\n'),
    ]),
    {
      name: 'undo an edit of 100,000 lines in 3 roots',
      ours: ['ws_undo', {}],
      done: () => assertEndings(folders, 'lines-100000', '// before\n'),
    },
    onFile(folders, 'write', 200, { content: `${source('new', 200)}// written\n` }, '// written\n'),
    apply(folders, 1),
    apply(folders, 50),
    {
      name: 'undo 150 different changes in 3 roots',
      ours: ['ws_undo', {}],
      done: /150 reverted/,
    },
    {
      name: 'set a group',
      ours: [
        'ws_group_set',
        { group: 'pair', roots: folders.slice(0, 2).map((path, at) => ({ id: `root${at}`, path })) },
      ],
      done: /pair/,
    },
    { name: 'list the groups', ours: ['ws_groups', {}], done: /pair/ },
    { name: 'remove a group', ours: ['ws_group_remove', { group: 'pair' }], done: /pair/ },
  ]
}

export const scenarios: Scenarios = ({ quick }) => {
  const count = quick ? 500 : 10_000
  const run =
    (callsOf: (step: Step) => ToolCall[] | undefined): Way<string[]>['run'] =>
    async (sample, folders) => {
      const host = await sample.boot({ plugins: [PLUGIN], mount: [BASELINES] })
      // The sandbox lets a conversation write below its own folder, which must hold the group file too.
      const sessionId = await host.api.createSession({ cwd: dirname(sample.home.dir) })
      const call = (calls: ToolCall[]) => host.call<string>(BASELINES, 'callTools', sessionId, calls)
      await call([['nothing', {}]])
      for (const step of steps(folders, count)) {
        const calls = callsOf(step)
        if (!calls) continue
        const job = { name: step.name, goal: { stallMs: 50, ...step.goal } }
        const output = await sample.measure(job, host, () => call(calls))
        if (step.done instanceof RegExp) assert.match(output, step.done)
        else step.done(output)
      }
    }
  const tools: Scenario<string[]> = {
    name: 'merge tools',
    input: threeRoots(count),
    ways: [
      { name: 'tool call', run: run(({ ours }) => [ours]) },
      { name: 'the plain way', rival: 'baseline', samples: 3, run: run(({ baseline }) => baseline) },
    ],
  }
  return [tools]
}
