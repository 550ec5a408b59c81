// The doctor, import and the real DSH on the same mutated logs. For more of them: MUTANTS=200 IN_PAGE=200 SEED=any.
import { launchBrowser, openApp } from '@dsh-housekeeping/testkit/browser/index'
import { logPath, Random, readLog, toJsonl } from '@dsh-housekeeping/testkit/logs/index'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { startMigrator } from '../../session-migrator/tests/real-host.ts'
import { saidIn } from './damages.ts'
import { exposeContext, mutate, recordConversation, refusalOf } from './mutants.ts'
import { asLog, faultsOf, put, runCli } from './scene.ts'

const { MUTANTS = 16, IN_PAGE = 4, SEED = 1 } = process.env
const TIME_LIMIT = 120_000 + Number(MUTANTS) * 6000
let dsh, browser, app, original, mutants

const store = (id, rows) => {
  const header = { ...original.header, id }
  return put(logPath(dsh.host.home.dir, header), asLog(header, rows))
}
const doctor = async (...flags) => JSON.parse((await runCli(['--home', dsh.host.home.dir, '--json', ...flags])).stdout)
const pageFor = (index) => (index < Number(IN_PAGE) ? app : undefined)

beforeAll(async () => {
  dsh = await startMigrator({ plugins: ['session-migrator', 'registry-doctor'] })
  await dsh.host.home.project('shop', { 'a.txt': 'alpha\n', 'b.txt': 'beta\n' })
  original = await recordConversation(dsh.host, dsh.shop)
  const random = new Random(SEED)
  mutants = Array.from({ length: Number(MUTANTS) }, (_, index) => ({ ...mutate(original.rows, random), index }))
  await dsh.host.shutdown()

  for (const { index, rows } of mutants) await store(`session-repaired-${index}`, rows)
  const found = faultsOf(await doctor('--deep'))
  const unknown = found.flatMap(({ code, eventType }) =>
    code === 'unknown-event' ? `--mark-ignorable=${eventType}` : [],
  )
  const outcome = await doctor('--deep', '--fix', ...unknown)
  for (const mutant of mutants) {
    const isOwn = ({ sessionId }) => sessionId === `session-repaired-${mutant.index}`
    Object.assign(mutant, { finding: found.find(isOwn), left: faultsOf(outcome).find(isOwn) })
    mutant.repaired = (
      await readLog(logPath(dsh.host.home.dir, { ...original.header, id: `session-repaired-${mutant.index}` })).catch(
        () => {},
      )
    )?.rows
    await store(`session-as-is-${mutant.index}`, mutant.rows)
  }
  ;[browser] = await Promise.all([launchBrowser(), dsh.restart()])
  app = await openApp(browser, dsh.host)
  await exposeContext(app)
}, TIME_LIMIT)
afterAll(() => Promise.all([dsh?.host.stop(), browser?.close()]))

test('the conversation has a compaction, and DSH takes it', async () => {
  expect(original.rows.map(({ type }) => type)).toEqual(expect.arrayContaining(['compaction/summary', 'todo/write']))
  await store('session-whole', original.rows)
  expect(await refusalOf(dsh.host, 'session-whole', original.rows, app)).toBeUndefined()
})

test('the deep check finds a fault exactly where DSH fails', { timeout: TIME_LIMIT }, async () => {
  const [missed, invented] = [[], []]
  for (const mutant of mutants) {
    const { index, rows, name, finding } = mutant
    // A finding that the API does not bear out may be one of the page's.
    const page = finding ? app : pageFor(index)
    mutant.refusal = await refusalOf(dsh.host, `session-as-is-${index}`, rows, page)
    if (mutant.refusal && !finding) missed.push(`${name}: ${mutant.refusal.slice(0, 160)}`)
    if (finding && !mutant.refusal) invented.push(`${name}: ${finding.reason.code}`)
  }
  const refused = mutants.filter(({ refusal }) => refusal)
  console.info({
    refusedAt: Object.entries(Object.groupBy(refused, ({ refusal }) => refusal.split(':')[0])).map(
      ([at, all]) => `${at} ${all.length}`,
    ),
    missed,
    invented,
  })
  expect({ missed, invented }).toEqual({ missed: [], invented: [] })
  expect(Math.min(refused.length, mutants.length - refused.length)).toBeGreaterThan(mutants.length / 6)
})

test('a repair loses nothing outside the damaged turn, and DSH goes on with it', { timeout: TIME_LIMIT }, async () => {
  const failures = []
  const repairs = mutants.filter(({ finding }) => finding)
  for (const [count, { index, name, turn, left, repaired }] of repairs.entries()) {
    const refusal = left?.code ?? (await refusalOf(dsh.host, `session-repaired-${index}`, repaired, pageFor(count)))
    let at = 1
    const others = original.rows.filter(({ type }) => (type === 'turn/end' ? at++ : at) !== turn)
    const said = saidIn(repaired ?? [])
    const lost = saidIn(others).filter((words) => !said.includes(words))
    const title = repaired?.findLast(({ type }) => type === 'session/title').data.title
    if (refusal || lost.length > 0)
      failures.push(`${name}: ${refusal?.slice(0, 160) ?? `lost ${lost[0].slice(0, 80)}`}`)
    else if (title !== 'Renamed' && !name.startsWith('session/title ')) failures.push(`${name}: titled ${title}`)
  }
  console.info({ repairs: repairs.length, failures })
  expect(failures).toEqual([])
})

test('import takes what DSH takes, and what it takes opens', { timeout: TIME_LIMIT }, async () => {
  const failures = []
  for (const { index, name, rows, refusal } of mutants) {
    const id = `session-imported-${index}`
    const log = toJsonl([{ ...original.header, id, createdAt: original.header.createdAt + index + 1 }, ...rows])
    const preview = await dsh.preview([['session.jsonl', log]])
    const reply = await dsh.send(log, dsh.shop, { name: 'session.jsonl' })
    // One with an unknown event comes only on request.
    const isOffered = preview.ok && preview.conversations.some((row) => !row.problem && row.unknownEvents.length === 0)
    const failure = reply.ok ? await refusalOf(dsh.host, id, []) : !refusal && reply.error
    if (failure || isOffered !== reply.ok)
      failures.push(`${name}: ${failure || `the preview says ${isOffered}`}`.slice(0, 240))
  }
  console.info({ failures })
  expect(failures).toEqual([])
})
