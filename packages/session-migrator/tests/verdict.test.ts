// One verdict and one set of limits, in a real DSH with a small heap.
import { mkdir, rm, writeFile } from 'node:fs/promises'
import { dirname } from 'node:path'
import { logPath, toJsonl, zstdFrame } from '@dsh-housekeeping/testkit/logs/index'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { runCli } from '../../registry-doctor/tests/scene.ts'
import { richLog } from './mutations.ts'
import { startMigrator } from './real-host.ts'

let dsh
let made = 0

beforeAll(async () => {
  const env = { NODE_OPTIONS: '--max-old-space-size=512' }
  dsh = await startMigrator({ plugins: ['session-migrator', 'registry-doctor'], env })
})
afterAll(() => dsh?.host.stop())

/** What the preview, the export, the doctor's page and its command say of one log. */
async function answers(change) {
  const { header, rows } = richLog(dsh.shop.path)
  const id = (header.id = `session-judged-${made++}`)
  const body = change(rows)
  const log = Buffer.concat([zstdFrame(toJsonl([header])), zstdFrame(typeof body === 'string' ? body : toJsonl(rows))])
  const preview = await dsh.preview([['session.jsonl.zstd', log]])
  const path = logPath(dsh.host.home.dir, header)
  await mkdir(dirname(path), { recursive: true })
  await writeFile(path, log)
  const exported = await dsh.post('export', { sessionIds: [id] })
  const page = await dsh.host.api.fetch('/api/dsh-housekeeping/registry-doctor/check', {
    body: '{"deep":true}',
    headers: { 'content-type': 'application/json' },
  })
  const reports = [
    await page.json(),
    JSON.parse((await runCli(['--home', dsh.host.home.dir, '--deep', '--json'])).stdout),
  ]
  await rm(dirname(path), { recursive: true })
  const faults = reports.map(({ findings }) =>
    findings.find((one) => one.sessionId === id && one.severity !== 'notice'),
  )
  return { preview, exported, doctor: faults.map((fault) => fault?.reason.code) }
}

test.each([
  [undefined, 'accepts', (rows) => void (rows[1].data.content[0].text = '[{"\\",'.repeat(2e6))],
  ['seq-gap', 'seq-gap', (rows) => rows.splice(2, 1)],
  ['message-no-id', 'mended', (rows) => delete rows[1].data.id],
  ['message-no-source', 'mended', (rows) => delete rows[1].data.source],
  ['event-unknown', 'acme/note', (rows) => (rows[2].type = 'acme/note')],
  ['sources-invalid', 'mended', (rows) => (rows[5].sourceEventSeqs = [[4, 6]])],
  ['dsh-refuses', 'mended', (rows) => void (rows[1].data.role = 'robot')],
] as const)('the export and the doctor both answer %s, and the preview %s', async (code, previewed, change) => {
  const { preview, exported, doctor } = await answers((rows) => void change(rows))
  const inExport = exported.flawed[0]?.reason.values.fault.values.fault.code
  const [row] = preview.conversations ?? []
  const inPreview = row
    ? (row.unknownEvents[0] ?? row.adjustments.find((one) => one === 'mended') ?? 'accepts')
    : preview.reason.values.fault.code
  expect([inPreview, inExport, ...doctor]).toEqual([previewed, code, code, code])
})

const crowded = `[${'{},'.repeat(1e7)}{}]`

test.each([
  ['json-too-many', crowded],
  ['json-too-deep', '['.repeat(1e5) + ']'.repeat(1e5)],
])('a row past the limits is refused as %s, and DSH lives', async (code, data) => {
  const { preview, exported, doctor } = await answers(() => `{"type":"x","seq":0,"time":1,"data":${data}}\n`)
  expect(preview).toMatchObject({
    status: 413,
    code: 'limit-exceeded',
    reason: { values: { line: 2, fault: { code } } },
  })
  expect([exported.code, ...doctor]).toEqual(['nothing-to-export', code, code])
})

test('so is a manifest', async () => {
  const { header, rows } = richLog('/far/away')
  const log = ['conversations/a/session.jsonl', toJsonl([header, ...rows])]
  expect(await dsh.preview([['manifest.json', crowded], log])).toMatchObject({ status: 413, code: 'limit-exceeded' })
})
