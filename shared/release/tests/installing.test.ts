import { cp, mkdtemp, readdir, readFile, realpath, rm } from 'node:fs/promises'
import { existsSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { callTool, Home, packPlugin, runDsh, startHost } from '@dsh-housekeeping/testkit/host/index'
import { buildConversation, jsonlOf, writeHome } from '@dsh-housekeeping/testkit/logs/index'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { git, linesOf, pluginsIn, REPOSITORY } from '../plugins.ts'

const json = async (pending) => (await pending).json()

/** Each plugin's main job, in a home with a stored, an archived and an ungrouped conversation. */
const JOBS = {
  async 'move-to-workspace'({ api }, { workspaces, conversations }) {
    const moved = await json(
      api.post('/move-to-workspace', { sessionId: conversations[0].id, workspaceId: workspaces[1].workspaceId }),
    )
    return (await api.session(moved.sessionId)).cwd === workspaces[1].path
  },
  async 'session-migrator'({ api }, { workspaces }) {
    const conversation = buildConversation({ cwd: '/elsewhere', seed: 'import', title: 'Carried over' })
    const headers = { 'x-dsh-filename': 'session.jsonl' }
    await json(
      api.fetch(`/api/session.import?workspaceId=${workspaces[0].workspaceId}`, {
        body: jsonlOf(conversation),
        headers,
      }),
    )
    return (await api.session(conversation.id)).title === 'Carried over'
  },
  async 'session-archive'({ api }, { conversations }) {
    await json(api.post('/dsh-session-archive/delete', { sessionId: conversations[1].id }))
    return !existsSync(conversations[1].path)
  },
  async 'registry-doctor'({ api }) {
    const { findings } = await json(api.post('/api/dsh-housekeeping/registry-doctor/check', {}))
    return findings.some(({ code }) => code === 'ungrouped')
  },
  async 'workspace-merge'({ api, model }, { workspaces }) {
    const roots = workspaces.map(({ title, path }) => ({ id: title, path }))
    model.on(
      'Write',
      callTool('ws_group_set', { group: 'both', roots }),
      callTool('ws_write', { path: 'a.txt', content: 'same', roots: roots.map(({ id }) => id) }),
      'Done.',
    )
    await api.converse(workspaces[0], 'Write')
    return (await Promise.all(roots.map(({ path }) => readFile(join(path, 'a.txt'), 'utf8')))).join() === 'same,same'
  },
}

let clone

// A git install takes committed files only, so it gets a repository of the files as they are now.
beforeAll(async () => {
  clone = await realpath(await mkdtemp(join(tmpdir(), 'installing-')))
  for (const file of linesOf(git(REPOSITORY, 'ls-files', '--cached', '--others', '--exclude-standard'))) {
    if (existsSync(join(REPOSITORY, file))) await cp(join(REPOSITORY, file), join(clone, file))
  }
  git(clone, 'init', '--quiet')
  git(clone, 'add', '.')
  git(clone, '-c', 'user.name=test', '-c', 'user.email=test@example.invalid', 'commit', '--quiet', '--message=All')
})
afterAll(() => rm(clone, { recursive: true, force: true }))

describe.each(pluginsIn(REPOSITORY))('$manifest.name', ({ folder, manifest }) => {
  const name = basename(folder)
  const sources = {
    'a tarball': async () => [await packPlugin(name)],
    'a file: folder': async () => [`file:${join(REPOSITORY, folder)}`],
    'a bare path': async () => [join(REPOSITORY, folder)],
    'a git URL': async () => {
      const url = `git+${pathToFileURL(clone).href}`
      return [`${url}#path:${folder}`, `--allow-build=${manifest.name}@${url}`]
    },
  }

  // A folder gives the files of the tarball, whichever plugin it is.
  const tried = name === 'move-to-workspace' ? Object.keys(sources) : ['a tarball', 'a git URL']

  test.each(tried)('installs alone from %s and does its job', { timeout: 240_000 }, async (source) => {
    await using home = await Home.create()
    const written = await writeHome(home, {
      workspaces: 2,
      conversations: [{}, { archived: true }, { ungrouped: true }],
    })
    await runDsh(home.dir, ['plugin', '--profile', 'web', 'add', ...(await sources[source]())])
    expect(await readdir(home.path('profiles/web/node_modules/@dsh-housekeeping'))).toEqual([name])
    await using host = await startHost({ home, probe: false })
    expect(await JOBS[name](host, written)).toBe(true)
    const client = await host.api.fetch(`/plugins/${manifest.name}/client.js`)
    expect(await client.text()).toContain(`id:"${manifest.name}"`)
  })
})
