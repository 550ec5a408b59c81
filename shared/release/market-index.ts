import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { git, linesOf, pluginsIn, readJson, type Manifest, type Plugin } from './plugins.ts'

interface Locale {
  meta: { title: string; description: string }
}

/** Changesets tags `<name>@<version>` once npm has taken that version, so the tags are what exists. */
function releasedVersions(repository: string, { folder, manifest: { name } }: Plugin) {
  const tags = git(
    repository,
    'tag',
    '--list',
    `${name}@*`,
    '--sort=-creatordate',
    '--format=%(refname:strip=2) %(creatordate:unix)',
  )
  return linesOf(tags).map((line) => {
    const [tag, timestamp] = line.split(' ')
    const { version, engines } = JSON.parse(git(repository, 'show', `${tag}:${folder}/package.json`)) as Manifest
    if (tag !== `${name}@${version}`)
      throw new Error(`The tag ${tag} points at version ${version}. Move or delete the tag.`)
    return {
      version,
      publishTimestamp: Number(timestamp),
      source: { type: 'npm' },
      ...(engines?.dsh && { engines: { dsh: engines.dsh } }),
    }
  })
}

function describePlugin(repository: string, plugin: Plugin) {
  const { name, homepage, repository: source } = plugin.manifest
  const file = (path: string) => join(repository, plugin.folder, path)
  const { meta: en } = readJson(file('locale/en.json')) as Locale
  const { meta: zh } = readJson(file('locale/zh.json')) as Locale
  return {
    name,
    title: { en: en.title, zh: zh.title },
    description: { en: en.description, zh: zh.description },
    icon: `data:image/svg+xml;base64,${readFileSync(file('icon.svg'), 'base64')}`,
    ...(homepage && { homepage }),
    // The index wants the repository's web page, and npm its clone address.
    ...(source && { repository: { url: source.url.replace(/^git\+|\.git$/g, ''), directory: plugin.folder } }),
    versions: releasedVersions(repository, plugin),
  }
}

/** The format-1 index for DSH's Discover tab. A plugin with no release is left out: one bad entry rejects the whole file. */
export const marketIndex = (repository: string) => ({
  format: 1,
  title: 'dsh-housekeeping',
  description: {
    en: 'Move, carry, archive and repair conversations, and change several projects in one step.',
    zh: '移动、迁移、归档和修复会话，并一步修改多个项目。',
  },
  plugins: pluginsIn(repository)
    .map((plugin) => describePlugin(repository, plugin))
    .filter(({ versions }) => versions.length > 0),
})
