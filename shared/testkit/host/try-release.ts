// Installs a release of DSH and the packed plugins, loads its page, and runs the doctor's "Test on this DSH".
// It uses nothing that differs between DSH 0.1 and 0.2, since it is meant for releases that nobody has seen.
import { appendFile, mkdir, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { program } from 'commander'
import type { Page } from 'playwright-core'
import { launchBrowser } from '../browser/index.ts'
import { ScriptedModel } from '../model/index.ts'
import { Home } from './home.ts'
import { installDsh, onThisSystem } from './installation.ts'
import { DshProcess } from './process.ts'
import { packPlugin } from './profile.ts'
import { allPlugins, cacheDir, runDsh, scriptedEnvironment } from './repository.ts'

interface SelfTest {
  passed?: boolean
  steps?: { name: string; outcome: string; reason?: { message: string } }[]
}

const PAGE_MS = 90_000
const lines: string[] = []

function tell(line: string): void {
  console.log(line)
  lines.push(line)
}

async function step<Result>(name: string, work: () => Promise<Result>): Promise<Result> {
  try {
    const result = await work()
    tell(`passed   ${name}`)
    return result
  } catch (error) {
    const { message, stdout = '' } = error as Error & { stdout?: string }
    tell(`FAILED   ${name}\n${message}\n${stdout}`)
    process.exitCode = 1
    throw error
  }
}

/** From the page, which has DSH 0.2's login. */
const post = (page: Page, plugin: string, route: string, body: object) =>
  page.evaluate(
    async ([path, json]) => {
      const reply = await fetch(path!, { method: 'POST', headers: { 'content-type': 'application/json' }, body: json! })
      if (!reply.ok) throw new Error(`${path} answered ${reply.status}: ${await reply.text()}`)
      return (await reply.json()) as unknown
    },
    [`api/dsh-housekeeping/${plugin}/${route}`, JSON.stringify(body)],
  )

async function selfTest(page: Page, results: string): Promise<void> {
  const report = (await post(page, 'registry-doctor', 'self-test', {})) as SelfTest
  await writeFile(join(results, 'report.json'), JSON.stringify(report, undefined, 2))
  for (const { name, outcome, reason } of report.steps ?? []) tell(`         ${name}: ${reason?.message ?? outcome}`)
  if (!report.passed) throw new Error('Not every step passed.')
}

async function tryInPage(url: string, results: string): Promise<void> {
  const browser = await step('start a browser', launchBrowser)
  const page = await browser.newPage({ locale: 'en-US' })
  const errors: string[] = []
  page.on('pageerror', (error) => errors.push(error.stack ?? error.message))
  page.on('console', (message) => {
    const text = `${message.text()} (${message.location().url})`
    // A release may log errors of its own, such as those of an account that is not signed in.
    if (message.type() === 'error' && text.includes('dsh-housekeeping')) errors.push(text)
  })
  const checks = allPlugins().map((plugin): [string, () => Promise<unknown>] => [
    `${plugin} starts in the page and in the host`,
    async () => {
      await page.locator(`style[data-dsh-housekeeping="${plugin}"]`).waitFor({ state: 'attached', timeout: PAGE_MS })
      await post(page, plugin, 'cancel', { taskId: 'none' })
    },
  ])
  checks.push(
    [
      'DSH draws what each plugin puts in a slot',
      () =>
        page
          .locator('#dsh-housekeeping-toasts > *')
          .nth(allPlugins().length - 1)
          .waitFor({ state: 'attached' }),
    ],
    ['Test on this DSH', () => selfTest(page, results)],
    [
      'the page has no errors',
      () => (errors.length > 0 ? Promise.reject(new Error(errors.join('\n'))) : Promise.resolve()),
    ],
  )
  try {
    await step('load the page', () => page.goto(url, { timeout: PAGE_MS }))
    for (const [name, check] of checks) await step(name, check).catch(() => {})
    await page.screenshot({ path: join(results, 'page.png') })
  } finally {
    await browser.close()
  }
}

async function tryRelease(wanted: string, results: string, home: Home, model: ScriptedModel): Promise<void> {
  const { bin, version } = await step(`install DSH ${wanted}`, async () =>
    installDsh(await home.project('dsh'), wanted),
  )
  tell(`         DSH ${version} on ${process.platform}, Node ${process.versions.node}`)
  await step('add the packed plugins', async () => {
    const tarballs = await Promise.all(allPlugins().map(packPlugin))
    await runDsh(home.dir, ['plugin', '--profile', 'web', 'add', ...tarballs], bin)
  })
  const env = scriptedEnvironment(home.dir, home.root, model.url)
  const dsh = new DshProcess(onThisSystem(bin), ['--profile', 'web', '--no-open', '--port', '0'], {
    cwd: home.root,
    env,
  })
  try {
    await tryInPage(await step('start DSH', () => dsh.printedUrl()), results)
  } finally {
    await dsh.end('SIGTERM')
    await writeFile(join(results, 'dsh.log'), dsh.output)
  }
}

program
  .name('pnpm try-dsh')
  .description('Tries the plugins on a release of DSH, in a scratch home and with no model.')
  .argument('<version>', 'a version or tag of @deepseek-ai/dsh, such as latest or next')
  .option('--results <folder>', "where the report, a screenshot and DSH's output go", join(cacheDir, 'try-dsh'))
  .parse()

const { results } = program.opts<{ results: string }>()
await mkdir(results, { recursive: true })
const [home, model] = await Promise.all([Home.create(), ScriptedModel.start()])
try {
  await tryRelease(program.args[0]!, results, home, model)
} catch (error) {
  // A step has told its own failure.
  if (!process.exitCode) throw error
} finally {
  await model.close()
  await home.remove()
}
const { GITHUB_STEP_SUMMARY: summary } = process.env
if (summary) await appendFile(summary, `\`\`\`\n${lines.join('\n')}\n\`\`\`\n`)
