import { setTimeout as sleep } from 'node:timers/promises'
import { allPlugins, type Host } from '../host/index.ts'
import type { Stored, StoredInput } from './inputs.ts'
import { measureTime } from './measure.ts'
import { measureFirstPaint } from './paint.ts'
import type { Job, Scenario, Scenarios, Way } from './scenario.ts'

const STOCK = 'stock DSH'
const POLL_MS = 10
/** The test kit keeps compiled code between starts, and DSH does not. */
const AS_USERS_RUN_IT = { NODE_COMPILE_CACHE: undefined }

/** `restart` alone looks too seldom to show a difference of 5%. */
async function startUntilAnswering(host: Host): Promise<void> {
  let starting = true
  const started = host.restart({ env: AS_USERS_RUN_IT }).finally(() => (starting = false))
  started.catch(() => {})
  while (starting) if (await host.api.workspaces().catch(() => sleep(POLL_MS))) return
  await started
}

function startUp(input: StoredInput, samples: number): Scenario<Stored> {
  const job = (operation: string): Job => ({
    name: `${operation}, ${input.name}`,
    goal: { within: [{ way: STOCK, factor: 1.05 }] },
  })
  const run =
    (plugins: string[]): Way<Stored>['run'] =>
    async (sample, { workspaces }) => {
      // The first start installs the profile.
      const host = await sample.boot({ plugins })
      await host.shutdown()
      const browser = await sample.launchBrowser()
      const page = await browser.newPage()
      await sample.record(
        job('start DSH'),
        measureTime(() => startUntilAnswering(host)),
      )
      await sample.record(
        job('first paint'),
        measureFirstPaint(page, host.url, ['[role=treeitem]', workspaces[0].title]),
      )
    }
  return {
    name: `start-up: ${input.name}`,
    input,
    ways: [
      { name: 'all five installed', samples, run: run(allPlugins()) },
      { name: STOCK, rival: 'reference', samples, run: run([]) },
    ],
  }
}

export const scenarios: Scenarios = ({ home20, home2000 }) => [startUp(home20, 15), startUp(home2000, 9)]
