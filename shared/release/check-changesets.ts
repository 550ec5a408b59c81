import { unnamedPlugins } from './changeset-coverage.ts'
import { REPOSITORY } from './plugins.ts'

const base = process.argv[2] ?? 'main'
const unnamed = await unnamedPlugins(REPOSITORY, base)
for (const { name, files } of unnamed)
  console.error(`${name} bundles changed code (${files.join(', ')}), but no changeset names it.`)
console.log(
  unnamed.length > 0 ? 'Add one with `pnpm changeset`.' : `Every plugin that changed since ${base} has a changeset.`,
)
process.exitCode = Number(unnamed.length > 0)
