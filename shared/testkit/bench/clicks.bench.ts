// Click to painted, on one page with all five plugins.
import assert from 'node:assert/strict'
import { join } from 'node:path'
import type { Locator } from 'playwright-core'
import { openApp, type App } from '../browser/index.ts'
import { allPlugins } from '../host/index.ts'
import { buildConversation, writeLog } from '../logs/index.ts'
import { archiveOffline, NEEDLE, type Stored, type StoredConversation } from './inputs.ts'
import { measurePaint, type Sight } from './paint.ts'
import type { Scenario, Scenarios } from './scenario.ts'

interface Tab {
  app: App
  button: (name: string) => Locator
  timed: (operation: string, act: Locator | (() => Promise<unknown>), sight: Sight) => Promise<void>
}

const TOAST = '#dsh-housekeeping-toasts [role]'
const DIALOG = '[role=dialog]'

async function move({ app, button, timed }: Tab, { title }: StoredConversation, { workspaces }: Stored) {
  await app.expand(workspaces[0].title)
  const item = (await app.openRowMenu(title)).getByRole('menuitem', { name: 'Move to workspace…' })
  await timed('open the move dialog', item, [DIALOG, 'only its folder changes'])
  await app.page.getByRole('option').filter({ hasText: workspaces[2]!.path }).first().click()
  await timed('move one', button('Move'), [TOAST, 'Moved'])
}

async function importLog({ app, button, timed }: Tab, file: string) {
  await button('Import conversations').click()
  const [chooser] = await Promise.all([app.page.waitForEvent('filechooser'), button('Choose files…').click()])
  await timed('preview an import', () => chooser.setFiles(file), [DIALOG, 'From afar'])
  await timed('import one', button('Import'), [DIALOG, 'Imported 1 conversation.'])
  await app.page.keyboard.press('Escape')
}

async function archive({ app, button, timed }: Tab) {
  await timed('open the conversations', button('Conversations'), ['[role=listitem] > [role=group]'])
  await timed('open the archive', app.page.getByRole('tab', { name: 'Archived' }), ['[data-action=restore]'])
  const search = () => app.page.getByLabel('Search titles and messages').fill(NEEDLE)
  await timed('search the archive, first hit', search, ['mark', 'Zebra'])
  await timed('read a hit', app.page.locator('mark').first(), [`${DIALOG} article`])
  await app.page.keyboard.press('Escape')
  await timed('restore one', button('Restore').first(), [TOAST, 'Restored'])
  await timed('trash one', button('Move to trash').first(), [TOAST, 'to the trash'])
}

export const scenarios: Scenarios = ({ home2000: input }) => {
  const clicks: Scenario<Stored> = {
    name: `clicks: ${input.name}`,
    input,
    ways: [
      {
        name: 'click to painted',
        async run(sample, stored) {
          // The first workspace keeps two, so that the sidebar shows their rows without "more".
          const shown = stored.workspaces[0].sessionIds.slice(1, 3)
          const archived = stored.conversations.filter(({ id }) => !shown.includes(id))
          await archiveOffline(sample.home, archived)
          const file = join(sample.home.root, 'session.jsonl')
          const foreign = buildConversation({ cwd: stored.workspaces[1].path, title: 'From afar', bytes: 100_000 })
          await writeLog(file, foreign, { compression: 'none' })

          const host = await sample.boot({ plugins: allPlugins() })
          const browser = await sample.launchBrowser()
          const app = await openApp(browser, host)
          const tab: Tab = {
            app,
            button: (name) => app.page.getByRole('button', { name, exact: true }),
            timed: (operation, act, sight) =>
              sample.record(
                { name: `${operation}, ${input.name} archived` },
                measurePaint(app.page, typeof act === 'function' ? act : () => act.click(), sight),
              ),
          }
          const subject = stored.conversations.find(({ id }) => id === shown[0])!
          await move(tab, subject, stored)
          await importLog(tab, file)
          await app.openSettings()
          await archive(tab)
          await tab.timed('open the groups', tab.button('Groups'), [DIALOG, 'No groups yet'])
          await tab.timed('open the doctor', tab.button('Doctor'), [DIALOG, 'Nothing stops DSH from starting'])
          assert.deepEqual(app.errors, [])
        },
      },
    ],
  }
  return [clicks]
}
