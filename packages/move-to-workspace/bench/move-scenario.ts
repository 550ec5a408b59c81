import assert from 'node:assert/strict'
import { warmCache, type Goal, type Scenario, type Way } from '@dsh-housekeeping/testkit/bench/index'
import type { Host, HostOptions } from '@dsh-housekeeping/testkit/host/index'
import { storedTree, writeHome, type HomeConversation } from '@dsh-housekeeping/testkit/logs/index'
import { PLUGIN, type MoveRequest } from '../src/protocol.ts'
import { BASELINE_PATH } from './baseline-plugin.ts'
import { treeDigest } from './tree-digest.ts'

export interface Fixture {
  request: MoveRequest
  title: string | undefined
  targetPath: string
  digest: string[]
}

export interface Moved {
  host: Host
  copyId: string
}

export const MB = 1e6
export const FLAT: Goal = { memoryMb: 64, stallMs: 50 }

export function moveBy(path: string, options: HostOptions, more: object = {}): Way<Fixture, Moved>['run'] {
  return async (sample, { request }) => {
    const host = await sample.boot(options)
    const { status, body } = await sample.measure(host, async () => {
      const reply = await host.api.post(path, { ...request, ...more })
      return { status: reply.status, body: await reply.text() }
    })
    assert.equal(status, 200, `POST ${path} answered ${status} ${body}`)
    const { sessionId } = JSON.parse(body) as { sessionId?: string }
    assert.ok(sessionId, body)
    return { host, copyId: sessionId }
  }
}

async function verify({ host, copyId }: Moved, { request, title, targetPath, digest }: Fixture): Promise<void> {
  const { api, home } = host
  const target = (await api.workspaces()).find(({ workspaceId }) => workspaceId === request.workspaceId)
  assert.ok(target?.sessionIds.includes(copyId), 'The copy is not in the target workspace.')
  const copied = copyId !== request.sessionId
  assert.deepEqual(await api.archivedIds(), copied ? [request.sessionId] : [])
  assert.equal((await api.session(copyId))?.title, title)
  const copy = await storedTree(home.dir, copyId)
  assert.deepEqual([...new Set(copy.map(({ header }) => header.cwd))], [targetPath])
  assert.deepEqual(await treeDigest(copy), digest)
  if (copied) assert.deepEqual(await treeDigest(await storedTree(home.dir, request.sessionId)), digest)
  assert.equal((await api.history(copyId, 2)).at(-1)?.type, 'turn/end')
}

export function move(name: string, moved: HomeConversation, goal: Goal, homeSize = 1): Scenario<Fixture, Moved> {
  const slow = (moved.bytes ?? 0) >= 100 * MB
  const baseline = moveBy(BASELINE_PATH, { mount: [new URL('baseline-plugin.ts', import.meta.url)] })
  return {
    name: `move ${name}`,
    goal,
    async prepare(home, seed) {
      // Only the headers and cache rows of the others are read, so they can be short.
      const others = Array.from({ length: homeSize - 1 }, () => ({ turns: 1 }))
      const written = await writeHome(home, {
        seed,
        workspaces: homeSize > 1 ? 20 : 2,
        conversations: [moved, ...others],
      })
      const [source] = written.conversations
      const target = written.workspaces[1]
      assert.ok(source && target)
      await warmCache(
        home,
        source.tree.map(({ id }) => id),
      )
      return {
        request: { sessionId: source.id, workspaceId: target.workspaceId },
        title: source.conversation.title,
        targetPath: target.path,
        digest: await treeDigest(await storedTree(home.dir, source.id)),
      }
    },
    ways: [
      { name: 'plugin', run: moveBy('/move-to-workspace', { plugins: [PLUGIN] }) },
      { name: 'baseline', baseline: true, maxSamples: slow ? 1 : undefined, run: baseline },
    ],
    verify,
  }
}
