/// <reference lib="dom" />
import type { Page } from 'playwright-core'
import type { Measured } from './measure.ts'

/** An element that matches the selector and holds the text. */
export type Sight = [selector: string, text?: string]

declare global {
  interface Window {
    benchPainted: Promise<number>
  }
}

/** Runs in the page. Times from the last click or input, or else from navigation, to the first frame that shows the sight. */
function watch([selector, text = '']: Sight): void {
  const shows = () => [...document.querySelectorAll(selector)].some(({ textContent }) => textContent.includes(text))
  if (shows()) throw new Error(`${selector} shows “${text}” before anything was done.`)
  let start = 0
  for (const type of ['click', 'input']) addEventListener(type, ({ timeStamp }) => (start = timeStamp), true)
  window.benchPainted = new Promise((resolve) => {
    // A timer set in an animation frame runs once that frame is painted.
    const look = () => (shows() ? setTimeout(() => resolve(performance.now() - start)) : requestAnimationFrame(look))
    requestAnimationFrame(look)
  })
}

async function painted(page: Page): Promise<Measured<void>> {
  return { result: undefined, figures: { ms: await page.evaluate(() => window.benchPainted) } }
}

export async function measurePaint(page: Page, act: () => Promise<unknown>, sight: Sight): Promise<Measured<void>> {
  await page.evaluate(watch, sight)
  await act()
  return painted(page)
}

export async function measureFirstPaint(page: Page, url: string, sight: Sight): Promise<Measured<void>> {
  await page.addInitScript(watch, sight)
  await page.goto(url, { waitUntil: 'commit' })
  return painted(page)
}
