import { mkdir, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { startHost02 } from '@dsh-housekeeping/testkit/host-0.2/index'
import { pluginDir } from '@dsh-housekeeping/testkit/host/repository'
import { logPath } from '@dsh-housekeeping/testkit/logs/index'
import { expect, test } from 'vitest'

// No fault in the sweep leaves this, but another tool's half-finished move does.
test.for([{ files: [] }, { files: ['session.lock'] }])(
  'a move takes over a target directory that holds $files',
  async ({ files }, { onTestFinished }) => {
    const host = await startHost02({ plugins: [join(pluginDir('move-to-workspace'), 'lib/index.js')] })
    onTestFinished(() => host.stop())
    const { id } = await host.createConversation({ cwd: host.folder('shop'), turns: ['Hi'] })
    const site = await host.createWorkspace(host.folder('site'))
    const { events } = await host.read(id)
    const target = dirname(logPath(host.home, { id, cwd: site.path, version: 4 }))
    await mkdir(target, { recursive: true })
    for (const file of files) await writeFile(join(target, file), '')

    const reply = await host.fetch('/move-to-workspace', {
      json: { sessionId: id, workspaceId: site.id, keepId: true },
    })
    expect(await reply.json()).toMatchObject({ ok: true, sessionId: id })
    await host.restart()
    expect(await host.directoryOf(id)).toBe(target)
    expect((await host.read(id)).events).toEqual(events)
  },
)
