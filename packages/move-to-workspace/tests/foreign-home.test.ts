import { Home, startHost } from '@dsh-housekeeping/testkit/host/index'
import { storedTree, writeHome } from '@dsh-housekeeping/testkit/logs/index'
import { readFile, rm, writeFile } from 'node:fs/promises'
import { dirname } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'

// A path of whichever system this is not.
const [PARENT, SEPARATOR] =
  process.platform === 'win32' ? ['/Users/me/projects', '/'] : ['C:\\Users\\Me\\projects', '\\']

test('a home from another system is reconnected by one mapping, which is guessed', async () => {
  const home = await Home.create()
  const names = ['shop', '笔记', 'lost']
  const there = (name) => PARENT + SEPARATOR + name
  const { workspaces, conversations } = await writeHome(home, {
    workspaces: names,
    conversations: [
      ...names.map((name) => ({ title: name, workspace: name, cwd: there(name), subagents: 1 })),
      { title: 'Loose', cwd: there('scratch'), ungrouped: true },
    ],
  })
  const registryPath = home.path('storages', 'workspace.json')
  const registry = JSON.parse(await readFile(registryPath, 'utf8'))
  for (const { workspaceId, title } of workspaces) registry.tables.workspaces[workspaceId].path = there(title)
  await writeFile(registryPath, JSON.stringify(registry))
  await rm(workspaces[2].path, { recursive: true })
  const scratch = await home.project('scratch')
  const host = await startHost({ home, plugins: ['move-to-workspace'] })
  onTestFinished(() => host.stop().then(() => home.remove()))
  const post = async (route, body) =>
    (await host.api.post(`/api/dsh-housekeeping/move-to-workspace/${route}`, body)).json()
  const layout = async () =>
    (await host.api.workspaces()).map(({ title, path, sessionIds }) => [title, path, sessionIds])

  const plan = await post('reconnect-plan', {})
  expect(plan).toMatchObject({ from: PARENT, to: dirname(scratch) })
  expect(plan.folders.map(({ state }) => state)).toEqual(['ready', 'ready', 'not-found', 'ready'])
  const from = process.platform === 'win32' ? `${PARENT}/` : 'c:/users/me/PROJECTS/'
  const { folders } = await post('reconnect-many', { from, to: plan.to })
  expect(Object.fromEntries(folders.map(({ title, code }) => [title, code]))).toEqual({ lost: 'missing-folder' })

  await host.restart()
  const [shop, notes] = workspaces.map(({ title, path, sessionIds }) => [title, path, sessionIds])
  expect(await layout()).toEqual([shop, notes, ['lost', there('lost'), []]])
  expect((await host.api.session(conversations[3].id)).cwd).toBe(scratch)
  expect(await host.api.prompt(conversations[1].id, 'Go on')).toMatchObject({ text: 'Done: Go on' })

  const { reconnectId } = folders.find(({ title }) => title === 'shop')
  expect(await post('undo-reconnect', { reconnectId })).toMatchObject({ ok: true })
  await host.restart()
  const tree = await storedTree(home.dir, conversations[0].id)
  expect([(await layout())[0][1], ...tree.map(({ header }) => header.cwd)]).toEqual(Array(3).fill(there('shop')))
})
