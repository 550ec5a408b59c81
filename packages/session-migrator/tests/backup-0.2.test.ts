// The built host half on the double of DSH 0.2.
import { createHash } from 'node:crypto'
import { join } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { decodeLog } from '@dsh-housekeeping/core/session-log'
import { startHost02 } from '@dsh-housekeeping/testkit/host-0.2/index'
import { buildConversation } from '@dsh-housekeeping/testkit/logs/index'
import { expect, onTestFinished, test, vi } from 'vitest'
import { backUp } from '../src/backup/back-up.ts'
import { readBackup } from '../src/backup/read.ts'
import { stoppedHome } from '../src/backup/stopped-home.ts'
import { client, edited, exportOf, unzip, zipOf } from './archives.ts'
import { contentsOf } from './backups.ts'

const REPORT = Buffer.from('quarterly figures')
const HASH = createHash('sha256').update(REPORT).digest('hex')

function exportWithFile(source) {
  const [[name, log], ...rest] = exportOf(source)
  const block = { type: 'file', attachment: { attachmentId: `sha256:${HASH}`, name: 'q.txt', bytes: REPORT.length } }
  const attach = (rows) => rows.find(({ type }) => type === 'user/message').data.content.push(block)
  return [[name, edited(log, attach)], ...rest, [`files/${HASH.slice(0, 2)}/${HASH}/q.txt`, REPORT]]
}

async function textOf({ file }) {
  let text = ''
  for await (const batch of decodeLog(file.read(), file.path.endsWith('.zstd') ? 'zstd' : 'plain')) text += batch.text
  return text
}

test.each([{ flavour: '0.2.3' }, { flavour: '0.2.0', store: 'plain' }, { store: 'sqlite' }])(
  'a backup and an export hold pins, order, images and files on %o',
  async (options) => {
    const host = await startHost02({ plugins: [join(import.meta.dirname, '../lib/index.js')], ...options })
    onTestFinished(() => host.stop())
    const { post, preview, send, exportParts } = client((route, init) => host.fetch(route, init))
    const { id: workspaceId, path } = await host.createWorkspace(host.folder('shop'))
    // Large enough for an export to deflate it in more blocks than it has buffers.
    const source = buildConversation({
      cwd: path,
      version: 4,
      bytes: options.flavour === '0.2.3' ? 2.5e6 : 0,
      title: 'Plan',
      images: 1,
      subagents: 1,
    })
    expect(await send(zipOf(exportWithFile(source)), { workspaceId })).toMatchObject({ ok: true })
    await host.registry.pinSession(source.id)
    const folder = host.folder('backup')

    expect(await post('backup', { folder })).toMatchObject({ conversations: 1, copied: 1, remarks: [] })
    expect(await post('backup', { folder })).toMatchObject({ copied: 0, bytes: 0 })
    await host.prompt(source.id, 'And then?')
    expect(await post('backup', { folder })).toMatchObject({ copied: 1, remarks: [] })

    const [{ conversations, workspaces }] = (await readBackup(folder)).computers
    const listed = [{ path, title: 'shop', sessionIds: [source.id] }]
    expect(workspaces).toMatchObject(listed)
    expect(conversations).toMatchObject([{ title: 'Plan', pinned: true, logs: [{}, {}] }])
    const [{ logs, attachments }] = conversations
    expect(await textOf(logs[0])).toContain('And then?')
    expect(await Promise.all(attachments.map((file) => buffer(file.read())))).toEqual(
      expect.arrayContaining([REPORT, source.images[0].data]),
    )

    const { zips, missingSubagents } = await exportParts({})
    const manifest = JSON.parse((await unzip(zips[0])).find(([name]) => name === 'manifest.json')[1])
    expect([manifest, missingSubagents]).toMatchObject([{ workspaces: listed, conversations: [{ pinned: true }] }, []])

    // As the first release wrote it.
    const { format, version, createdAt, part, parts } = manifest
    const plain = manifest.conversations.map((conversation) => ({ ...conversation, marks: undefined }))
    const first = JSON.stringify({ format, version, createdAt, part, parts, conversations: plain })
    const bundle = zipOf([...(await unzip(zips[0])).slice(0, -1), ['manifest.json', first]])
    expect(await preview([['old.zip', bundle]])).toMatchObject({ unreadable: [], conversations: [{ title: 'Plan' }] })

    vi.stubEnv('XDG_STATE_HOME', host.folder('state'))
    const byCommand = stoppedHome(host.home).then((home) => backUp(home, host.folder('other')))
    const outcome = await byCommand.then(
      ({ folder }) => contentsOf(folder),
      (error) => error.code,
    )
    expect(outcome).toEqual(options.store === 'sqlite' ? 'host-unsupported' : await contentsOf(folder))
  },
)
