import type { Locator, Page } from 'playwright-core'

const HOST_WORDING = {
  en: { settings: 'Settings', rowActions: (title: string) => `Session actions for ${title}` },
  zh: { settings: '设置', rowActions: (title: string) => `会话“${title}”的操作` },
}

export type Language = keyof typeof HOST_WORDING

/** One tab of DSH's own page. */
export class App {
  readonly page: Page
  /** Console errors and uncaught exceptions so far. */
  readonly errors: string[] = []
  private readonly wording: (typeof HOST_WORDING)[Language]

  constructor(page: Page, language: Language) {
    this.page = page
    this.wording = HOST_WORDING[language]
    page.on('pageerror', (error) => this.errors.push(error.stack ?? error.message))
    page.on('console', (message) => {
      if (message.type() === 'error') this.errors.push(`${message.text()} (${message.location().url})`)
    })
  }

  get composer(): Locator {
    return this.page.locator('textarea').first()
  }

  get menu(): Locator {
    return this.page.getByRole('menu')
  }

  get dialog(): Locator {
    return this.page.getByRole('dialog')
  }

  get settingsButton(): Locator {
    return this.page.getByRole('button', { name: this.wording.settings, exact: true })
  }

  async ready(): Promise<void> {
    const failed = this.page.getByText('Failed to load plugins')
    await this.settingsButton.or(failed).first().waitFor({ timeout: 60_000 })
    if (await failed.isVisible()) throw new Error(await this.page.locator('body').innerText())
  }

  async reload(): Promise<void> {
    await this.page.reload()
    await this.ready()
  }

  workspaceRow(title: string): Locator {
    return this.page.locator('[role=treeitem][aria-expanded]').filter({ has: this.exactText(title) })
  }

  /** A conversation's sidebar row. It exists only while its workspace is expanded. */
  row(title: string): Locator {
    return this.page.locator('[role=treeitem][aria-selected]').filter({ has: this.exactText(title) })
  }

  /** The titles of the conversations shown under a workspace, top to bottom. */
  rowTitles(workspace: string): Promise<string[]> {
    return this.page.locator('[role=treeitem]').evaluateAll((rows, wanted) => {
      const titleOf = (row: Element) => row.querySelector('[class*=title]')?.textContent ?? ''
      const start = rows.findIndex((row) => row.hasAttribute('aria-expanded') && titleOf(row) === wanted)
      if (start < 0) return []
      const end = rows.findIndex((row, at) => at > start && row.hasAttribute('aria-expanded'))
      return rows.slice(start + 1, end < 0 ? undefined : end).map(titleOf)
    }, workspace)
  }

  async expand(workspace: string): Promise<void> {
    const row = this.workspaceRow(workspace)
    // The page expands the current workspace by itself, so a click can arrive just in time to close it.
    while ((await row.getAttribute('aria-expanded')) === 'false') await row.click()
  }

  async openConversation(title: string): Promise<void> {
    await this.row(title).click()
    await this.row(title).and(this.page.locator('[aria-selected=true]')).waitFor()
  }

  async openRowMenu(title: string): Promise<Locator> {
    const button = this.row(title).getByRole('button', { name: this.wording.rowActions(title) })
    // The button shows only under the pointer, and a row that arrives above this one takes that place.
    for (let attemptsLeft = 10; ; attemptsLeft--) {
      await this.row(title).hover()
      try {
        await button.click({ timeout: 2000 })
        break
      } catch (error) {
        if (await this.menu.isVisible()) break
        if (attemptsLeft === 0) throw error
      }
    }
    await this.menu.waitFor()
    return this.menu
  }

  async send(text: string): Promise<void> {
    await this.composer.fill(text)
    await this.composer.press('Enter')
  }

  async openSettings(section?: string): Promise<Locator> {
    await this.settingsButton.click()
    if (section) await this.dialog.getByRole('button', { name: section, exact: true }).click()
    return this.dialog
  }

  close(): Promise<void> {
    return this.page.close()
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close()
  }

  private exactText(text: string): Locator {
    return this.page.getByText(text, { exact: true })
  }
}
