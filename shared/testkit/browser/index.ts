/// <reference lib="esnext.disposable" />
import { chromium, type Browser } from 'playwright-core'
import { App, type Language } from './app.ts'
import { ensureBrowser } from './find.ts'

export { App, type Browser, type Language }

export interface AppOptions {
  theme?: 'light' | 'dark'
  language?: Language
  viewport?: { width: number; height: number }
}

/** Without a GPU, blurring the page behind a dialog takes a third of a test's processor time. */
const isBlurSkipped = process.env.VITEST !== undefined && process.env.SCREENSHOTS === undefined
const SKIP_BLUR = `{
  const sheet = new CSSStyleSheet()
  sheet.replaceSync('*, ::before, ::after, ::backdrop { backdrop-filter: none !important }')
  document.adoptedStyleSheets = [sheet]
}`

export function launchBrowser(): Promise<Browser> {
  return chromium.launch({ executablePath: ensureBrowser(), args: ['--disable-gpu', '--disable-quic'] })
}

/** Opens DSH in a tab with storage of its own, and waits for the sidebar. */
export async function openApp(browser: Browser, host: { url: string }, options: AppOptions = {}): Promise<App> {
  const { theme = 'light', language = 'en', viewport = { width: 1280, height: 800 } } = options
  const page = await browser.newPage({ colorScheme: theme, locale: language === 'zh' ? 'zh-CN' : 'en-US', viewport })
  page.setDefaultTimeout(30_000)
  if (isBlurSkipped) await page.addInitScript(SKIP_BLUR)
  const app = new App(page, language)
  await page.goto(host.url)
  await app.ready()
  return app
}
