import { launchBrowser } from '@dsh-housekeeping/testkit/browser/index'
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from 'vitest'
import { startDouble } from './double/index.ts'
import { buildGallery } from './gallery/build.ts'

let folder, browser, double, one, two, app, page

beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), 'dsh-gallery-'))
  one = join(await buildGallery(folder, 'one', 350), 'client.cjs')
  two = join(await buildGallery(folder, 'two', 40), 'client.cjs')
  ;[browser, double] = await Promise.all([launchBrowser(), startDouble()])
})
afterAll(async () => {
  await browser?.close()
  double?.stop()
  await rm(folder, { recursive: true })
})
beforeEach(async () => {
  app = await double.open(browser, [one])
  page = app.page
})
afterEach(() => app.close())

const press = async (...keys) => {
  for (const key of keys) await page.keyboard.press(key)
}
const focused = () => page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent)

test('a list of 10,000 rows renders a screenful, reaches its end and keeps the focused row', async () => {
  await page.getByRole('checkbox', { name: 'Row 2', exact: true }).check()
  expect(await page.getByRole('checkbox', { name: 'All' }).evaluate((box) => box.indeterminate)).toBe(true)
  await page.getByRole('group', { name: 'Rows' }).evaluate((list) => list.scrollTo(0, list.scrollHeight))
  await page.getByText('Row 10000').waitFor()
  expect(await page.getByRole('group', { name: 'Rows' }).getByRole('listitem').count()).toBeLessThan(50)
  expect(await focused()).toBe('Row 2')

  await page.getByRole('combobox', { name: 'Sort' }).selectOption('new')
  await page.getByRole('textbox', { name: 'Filter' }).fill('Row 999')
  await expect.poll(() => page.getByRole('listitem').first().innerText()).toMatch(/^Row 9999\s+1\.3 MB · Jun 1\d, 2026/)
  expect(app.errors).toEqual([])
})

test('tabs follow the arrow keys, and failures name the work and stay text', async () => {
  await page.getByRole('tab', { name: 'Rows' }).focus()
  await press('ArrowRight')
  expect(await focused()).toBe('States')
  const [active, unknown] = await page.getByRole('alert').allInnerTexts()
  expect(active).toContain('a reply in progress or queued and background jobs (build, lint, test, and 2 more). Wait')
  expect(unknown).toBe('That did not work: <b>disk</b> is full')
})

test('a toast with an action waits for the keyboard, and focus or hover holds it', async () => {
  await page.clock.install()
  const trash = async () => {
    await page.getByRole('button', { name: 'Actions for Row 1', exact: true }).focus()
    await press('Enter', 'ArrowDown', 'Enter')
  }
  const toast = page.getByRole('status').filter({ hasText: 'Trashed Row 1' })
  await trash()
  await page.clock.fastForward(20_000)
  await press('F8')
  await page.clock.fastForward(60_000)
  expect(await focused()).toBe('Undo')
  await press('Enter')
  await page.getByText('Back').waitFor()
  expect(await toast.count()).toBe(0)

  await trash()
  await toast.hover()
  await page.clock.fastForward(60_000)
  expect(await toast.count()).toBe(1)
  await page.mouse.move(0, 0)
  await expect.poll(() => page.clock.fastForward(31_000).then(() => toast.count())).toBe(0)
})

test('uninstalling a plugin leaves a kit of another version working, and the last one leaves nothing', async () => {
  const otherVersion = join(folder, 'other-version.cjs')
  await writeFile(otherVersion, (await readFile(two, 'utf8')).replace(/(\.hk-small \{\s*height: )28px/, '$150px'))
  await page.addScriptTag({ path: otherVersion })
  const heights = () => page.getByText('Empty trash').evaluateAll((all) => all.map((button) => button.offsetHeight))
  await expect.poll(heights).toEqual([50, 28])

  await page.evaluate(() => window.double.uninstall.one())
  await page.evaluate(() => window.two.toast({ text: 'Still here' }))
  await page.getByText('Still here').waitFor()
  expect(await heights()).toEqual([50])

  await page.evaluate(() => window.double.uninstall.two())
  await expect.poll(() => page.locator('style, #dsh-housekeeping-toasts').count()).toBe(0)
  expect(await page.evaluate(() => window.double.registrations())).toBe(0)
  expect(app.errors).toEqual([])
})

test('a fault in set-up is logged and does not reach the page', async () => {
  await page.addScriptTag({ path: one })
  await expect.poll(() => app.errors).toEqual([expect.stringContaining('dsh-housekeeping/one could not start')])
  expect(await page.getByRole('tablist').count()).toBe(1)
})

test('an upload sends the raw bytes and reports sending, progress and items', async () => {
  double.routes['one/import'] = async (request, response) => {
    const { length } = await buffer(request)
    response.setHeader('content-type', request.headers.accept)
    response.write('{"type":"progress","stage":"parsing","percent":5}\n{"type":"item","item":"会话"}\n')
    response.end(`${JSON.stringify({ type: 'result', result: { length, type: request.headers['content-type'] } })}\n`)
  }
  const { reply, seen } = await page.evaluate(async () => {
    const seen = new Set()
    const body = new Blob([new Uint8Array(300_000)], { type: 'application/zip' })
    const reply = await window.one.api.call({ name: 'import', method: 'POST' }, body, {
      onProgress: ({ stage }) => seen.add(stage),
      onItem: (item) => seen.add(item),
    })
    return { reply, seen: [...seen] }
  })
  expect(reply).toEqual({ ok: true, length: 300_000, type: 'application/zip' })
  expect(seen).toEqual(['uploading', 'parsing', '会话'])
})

test('a request that goes wrong resolves to a code', async () => {
  const begin = (response) => {
    response.setHeader('content-type', 'application/x-ndjson')
    response.write('{"type":"progress","stage":"copying","percent":5}\n')
    return response
  }
  Object.assign(double.routes, {
    'one/login': (_, response) => response.writeHead(401).end('Sign in'),
    'one/cut': (_, response) => begin(response).end(),
    'one/slow': (_, response) => begin(response),
  })
  const codes = await page.evaluate(async () => {
    const post = (name, ...rest) => window.one.api.call({ name, method: 'POST' }, ...rest)
    const cancelling = () => {
      const request = new AbortController()
      return { signal: request.signal, onProgress: () => request.abort() }
    }
    const replies = [
      post('login', {}),
      post('absent', {}),
      post('cut', {}),
      post('slow', {}, cancelling()),
      post('slow', new Blob(['x']), cancelling()),
    ]
    return (await Promise.all(replies)).map(({ code }) => code)
  })
  expect(codes).toEqual(['unauthorized', 'bad-reply', 'connection-lost', 'cancelled', 'cancelled'])
})
