// Both built halves together: the stand-in for DSH 0.2's page, on React 19, in front of the double of its host.
import { join } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { launchBrowser } from '@dsh-housekeeping/testkit/browser/index'
import { startHost02 } from '@dsh-housekeeping/testkit/host-0.2/index'
import { buildConversation } from '@dsh-housekeeping/testkit/logs/index'
import { startDouble } from '@dsh-housekeeping/ui/tests/double/index'
import { expect, onTestFinished, test } from 'vitest'
import { API, exportOf, writeFiles, zipOf } from './archives.ts'
import { dropOn } from './dragging.ts'

const built = (name) => join(import.meta.dirname, '../lib', name)

test('a dropped export is imported and opened, then exported from the row menu, behind a path prefix', async () => {
  await using browser = await launchBrowser()
  const [double, host] = await Promise.all([
    startDouble(),
    startHost02({ plugins: [built('index.js')], flavour: '0.2.3' }),
  ])
  onTestFinished(() => (double.stop(), host.stop()))
  for (const name of ['last-import', 'preview', 'import', 'discard', 'export', 'download', 'backup-status']) {
    double.routes[`session-migrator/${name}`] = async (request, response) => {
      const {
        method,
        url,
        headers: { accept = '', 'content-type': type = '' },
      } = request
      const body = method === 'POST' ? await buffer(request) : undefined
      const reply = await host.fetch(url.slice(url.indexOf(API)), {
        method,
        body,
        headers: { accept, 'content-type': type },
      })
      response.writeHead(reply.status, { 'content-type': reply.headers.get('content-type') }).end(await reply.bytes())
    }
  }
  const { id: workspaceId, path } = await host.createWorkspace(host.folder('shop'))
  const source = buildConversation({ cwd: '/far/shop', version: 4, title: 'Plan', subagents: 1 })
  const folder = await writeFiles(host.folder('downloads'), [['dsh-session-1.zip', zipOf(exportOf(source))]])

  const app = await double.open(browser, [built('client.cjs')])
  const { page } = app
  const button = (name) => page.getByRole('button', { name, exact: true })
  await page.evaluate(
    ([workspace, id]) => {
      window.double.workspaces.set({ items: [workspace] })
      window.double.stored = [{ id, title: 'Plan', displayTitle: 'Plan', blank: false, running: false, updatedAt: 1 }]
      document.body.style.minHeight = '100vh'
    },
    [{ workspaceId, path, title: 'shop', sessionIds: [] }, source.id],
  )
  await dropOn(page.locator('body'), [join(folder, 'dsh-session-1.zip')])
  await button('Import').click()
  await button('Open imported conversation').click()
  await expect.poll(() => page.evaluate(() => window.double.onScreen())).toBe(source.id)
  expect(host.registry.get(workspaceId).sessionIds).toEqual([source.id])

  await page.getByRole('navigation').getByRole('button', { name: 'Plan' }).click()
  await page.getByRole('menuitem', { name: 'Export…' }).click()
  const [download] = await Promise.all([page.waitForEvent('download'), button('Export').click()])
  expect(await download.failure()).toBeNull()
  expect(app.errors).toEqual([])
})
