// A DSH with all five plugins, a home that has been lived in, and what the tests do to its page.
import { launchBrowser } from '@dsh-housekeeping/testkit/browser/index'
import { allPlugins, Home, startHost } from '@dsh-housekeeping/testkit/host/index'
import { writeHome } from '@dsh-housekeeping/testkit/logs/index'

const HOUR = 3600_000

/** `rows` has the titles of each workspace, newest first. The registry has them in another order. */
export async function openUntidy(rows: Record<string, string[]>, options = {}) {
  const home = await Home.create()
  const wanted = Object.entries(rows).flatMap(([workspace, titles], group) =>
    titles
      .map((title, at) => ({ title, workspace, createdAt: Date.UTC(2026, 5) - (10 * at + group) * HOUR }))
      .toSorted((left, right) => left.title.localeCompare(right.title)),
  )
  const conversations = [
    ...wanted.map((one) => ({ ...one, ...options[one.title] })),
    { title: 'Put away', workspace: wanted[0].workspace, archived: true, subagents: 1 },
    {
      title: 'Loose end',
      workspace: wanted[0].workspace,
      createdAt: Date.UTC(2026, 5, 2),
      ungrouped: true,
      cached: false,
    },
  ]
  const written = await writeHome(home, { workspaces: Object.keys(rows), conversations })
  const [host, browser] = await Promise.all([startHost({ home, plugins: allPlugins() }), launchBrowser()])
  return {
    home,
    host,
    browser,
    ids: Object.fromEntries(written.conversations.map(({ id }, at) => [conversations[at].title, id])),
    workspace: async (title) => (await host.api.workspaces()).find((found) => found.title === title),
    call: async (route, body, plugin = 'move-to-workspace') =>
      (await host.api.post(`/api/dsh-housekeeping/${plugin}/${route}`, body)).json(),
    async stop() {
      await browser.close()
      await host.stop()
      await home.remove()
    },
  }
}

/** Every conversation that the sidebar has under a workspace, without expanding the workspace itself. */
export async function shownIn(tab, workspace) {
  await tab.page.evaluate(() => {
    for (const button of document.querySelectorAll<HTMLElement>('[role=tree] button'))
      if (/^(Show \d+ more|展开其余)/.test(button.textContent)) button.click()
  })
  return (await tab.rowTitles(workspace)).filter((title) => !/^(New Session|新会话)$/.test(title))
}

export const toastIn = ({ page }, text) => page.locator('#dsh-housekeeping-toasts [role]').filter({ hasText: text })
