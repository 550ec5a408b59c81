import assert from 'node:assert/strict'
import { warmCache, type Goal, type Scenario, type Scenarios, type Way } from '@dsh-housekeeping/testkit/bench/index'
import type { Host, HostOptions } from '@dsh-housekeeping/testkit/host/index'
import { storedTree, writeHome, type HomeConversation } from '@dsh-housekeeping/testkit/logs/index'
import { PLUGIN, type MoveRequest } from '../src/protocol.ts'
import { BASELINE_PATH } from './baseline-plugin.ts'
import { treeDigest } from './tree-digest.ts'

interface Fixture {
  request: MoveRequest
  title: string | undefined
  targetPath: string
  digest: string[]
}

interface Moved {
  host: Host
  copyId: string
}

const MB = 1e6
const SMALL = 100_000
const FLAT: Goal = { memoryMb: 64, stallMs: 50 }

function moveBy(path: string, options: HostOptions): Way<Fixture, Moved>['run'] {
  return async (sample, { request }) => {
    const host = await sample.boot(options)
    const { status, body } = await sample.measure(host, async () => {
      const reply = await host.api.post(path, request)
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
  assert.deepEqual(await api.archivedIds(), [request.sessionId])
  assert.equal((await api.session(copyId))?.title, title)
  const copy = await storedTree(home.dir, copyId)
  assert.deepEqual([...new Set(copy.map(({ header }) => header.cwd))], [targetPath])
  assert.deepEqual(await treeDigest(copy), digest)
  assert.deepEqual(await treeDigest(await storedTree(home.dir, request.sessionId)), digest)
  assert.equal((await api.history(copyId, 2)).at(-1)?.type, 'turn/end')
}

function move(name: string, moved: HomeConversation, goal: Goal, homeSize = 1): Scenario<Fixture, Moved> {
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

export const scenarios: Scenarios = ({ quick }) => {
  const [size, subagents, largeHome] = quick ? [1, 10, 200] : [100, 200, 2000]
  const children = Array.from({ length: subagents }, () => ({ bytes: 50_000 }))
  const inSmallHome = move('in a home of 20', { bytes: SMALL }, FLAT, 20)
  const within = { scenario: inSmallHome.name, factor: 2 }
  const large = [
    move('10 MB', { bytes: 10 * MB }, { ...FLAT, speedup: 15 }),
    move('100 MB', { bytes: 100 * MB }, { ...FLAT, speedup: 25 }),
  ]
  return [
    move('1 MB', { bytes: MB }, FLAT),
    ...(quick ? [] : large),
    move(`one giant frame, ${size} MB`, { bytes: size * MB, frames: 'giant' }, FLAT),
    move(`little streaming, ${size} MB`, { bytes: size * MB, streaming: 'little' }, FLAT),
    move(`with ${subagents} subagents`, { bytes: MB, subagents: children }, FLAT),
    inSmallHome,
    move(`in a home of ${largeHome.toLocaleString('en-US')}`, { bytes: SMALL }, { ...FLAT, within }, largeHome),
  ]
}
