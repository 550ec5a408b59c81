// What .gitignore hides from a listing. Ripgrep would name no folder or link, and would walk the whole tree for two levels.
import type { FileSystem } from '@dsh-housekeeping/core/sandbox'
import ignore, { type Ignore } from 'ignore'
import { basename, dirname } from 'node:path'

const MAX_BYTES = 2 ** 20

/** The ignore files that apply in one folder, outermost first, each with the way from it to that folder. */
export type Rules = readonly { patterns: Ignore; way: string }[]

async function patternsIn(fs: FileSystem, cwd: string, file: string): Promise<Rules> {
  try {
    const bytes = await fs.readBytes(await fs.resolve(file, { cwd }), undefined, MAX_BYTES)
    const patterns = ignore({ allowRelativePaths: true, ignorecase: process.platform !== 'linux' })
    return [{ patterns: patterns.add(new TextDecoder().decode(bytes)), way: '' }]
  } catch {
    // As for git, a file that cannot be read has no rules.
    return []
  }
}

/** Adds a folder's own rules. A repository takes none from above it. */
export async function rulesIn(
  fs: FileSystem,
  folder: string,
  above: Rules,
  has: (name: string) => boolean,
): Promise<Rules> {
  const inherited = has('.git') ? await patternsIn(fs, folder, '.git/info/exclude') : above
  return has('.gitignore') ? [...inherited, ...(await patternsIn(fs, folder, '.gitignore'))] : inherited
}

/** A folder's name ends in a slash. */
export function isIgnored(rules: Rules, name: string): boolean {
  const verdicts = rules.map(({ patterns, way }) => patterns.test(way + name))
  return verdicts.findLast(({ ignored, unignored }) => ignored || unignored)?.ignored ?? false
}

/** A file that hides the very folder is set aside there, so that a folder that is asked for by name is listed. */
export const rulesBelow = (rules: Rules, name: string): Rules =>
  rules
    .map(({ patterns, way }) => ({ patterns, way: `${way}${name}/` }))
    .filter(({ patterns, way }) => !patterns.ignores(way))

/** What a folder inherits from the top of its repository, or else from its root. */
export async function inheritedRules(fs: FileSystem, root: string, folder: string): Promise<Rules> {
  const line = [folder]
  const isRepository = (cwd: string) => fs.lstat('.git', { cwd }).then(Boolean, () => false)
  let top = folder
  while (!(await isRepository(top)) && top !== dirname(top)) line.unshift((top = dirname(top)))
  const inRepository = await isRepository(top)
  const folders = inRepository ? line : line.slice(line.indexOf(root))
  let rules: Rules = []
  for (const [index, above] of folders.slice(0, -1).entries()) {
    const own = await rulesIn(fs, above, rules, (name) => name !== '.git' || (inRepository && index === 0))
    rules = rulesBelow(own, basename(folders[index + 1]!))
  }
  return rules
}
