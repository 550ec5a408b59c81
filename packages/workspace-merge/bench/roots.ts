import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import type { Input } from '@dsh-housekeeping/testkit/bench/index'
import { Random } from '@dsh-housekeeping/testkit/logs/index'

export const NEEDLES_PER_ROOT = 10
const WORDS = 'amount price order cart item total user state value index result options format parse update'.split(' ')
const COMMON_LINES = ['', '', '}', '  }', '    }', '  })', '    return result']

/** As in real source, about a quarter of the lines occur many times. */
function sourceLines(random: Random, count: number): string[] {
  const word = () => random.pick(WORDS)
  const statement = () => `    const ${word()}${random.between(0, 999)} = ${word()}(${word()}, ${word()})`
  return Array.from({ length: count }, () => (random.next() < 0.25 ? random.pick(COMMON_LINES) : statement()))
}

export function source(seed: string, count: number, changed = 0): string {
  const lines = sourceLines(new Random(seed), count)
  const random = new Random(`${seed} changes`)
  const edited = () => sourceLines(random, random.pick([0, 1, 1, 2]))
  return `${lines.flatMap((line) => (random.next() < changed ? edited() : line)).join('\n')}\n`
}

function* filesOf(seed: string, count: number, root: number): Iterable<[path: string, content: string]> {
  for (let file = 0; file < count; file++) {
    const needle = file % (count / NEEDLES_PER_ROOT) === 0 ? `legacyPrice(${root})\n` : ''
    yield [`src/module${file % 100}/file${file}.ts`, source(`${seed} ${file}`, 60) + needle]
  }
  for (const lines of [200, 100_000]) yield [`lines-${lines}`, `// first\n${source(seed, lines)}// before\n`]
  for (const files of [1, 50]) {
    for (let file = 0; file < files; file++) yield [`apply-${files}/file${file}`, `${source(seed, 200)}// before\n`]
  }
  yield ['backtracking/file', `${'a'.repeat(5000)}!\n`.repeat(1000)]
  // The third root lacks these, so each diff compares one pair.
  if (root === 2) return
  for (const [lines, percent] of [
    [4000, 1],
    [4000, 10],
    [100_000, 1],
  ] as const) {
    yield [`diff-${lines}-${percent}`, source(seed, lines, (root * percent) / 100)]
  }
  yield ['shuffled', Array.from({ length: 200_000 }, (_, line) => (line * 7919 ** root) % 200_003).join('\n')]
}

/** A group of three roots. The fixture is their paths. */
export function threeRoots(count: number): Input<string[]> {
  return {
    name: `3 roots of ${count} files`,
    async write(home, seed) {
      const folders = await Promise.all([0, 1, 2].map((root) => home.project(`root${root}`)))
      for (const [root, folder] of folders.entries()) {
        for (const [path, content] of filesOf(seed, count, root)) {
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
