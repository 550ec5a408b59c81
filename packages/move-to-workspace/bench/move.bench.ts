import assert from 'node:assert/strict'
import { copyFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { jobOn, measureTime, succeeded, syncFile } from '@dsh-housekeeping/testkit/bench/index'
import type { Goal, Job, Scenario, Scenarios, Stored, StoredInput, Way } from '@dsh-housekeeping/testkit/bench/index'
import { png } from '@dsh-housekeeping/testkit/logs/index'
import { PLUGIN, type MoveResult } from '../src/protocol.ts'
import { BARE_DELETE_PATH, BASELINE_PATH } from './baseline-plugin.ts'
import { assertErased, assertFaithful, assertMember, membersOf } from './checks.ts'

type Rivals = 'none' | 'baseline' | 'all'

interface Rival extends Omit<Way<Stored>, 'run'> {
  mount?: URL[]
  move: string
  body: (sessionId: string, to: Stored['workspaces'][number]) => object
  remove?: string
}

const FLAT: Goal = { memoryMb: 64 }
const FILE_COPY = 'cp plus fsync'
const byWorkspaceId: Rival['body'] = (sessionId, { workspaceId }) => ({ sessionId, workspaceId })

const BASELINE: Rival = {
  name: "the host's services",
  rival: 'baseline',
  mount: [new URL('baseline-plugin.ts', import.meta.url)],
  move: BASELINE_PATH,
  body: byWorkspaceId,
}

const COPYING_PEER: Rival = {
  name: '@hucj/dsh-move-session',
  rival: 'peer',
  move: '/api/dsh-move-session/move',
  body: (sessionId, { workspaceId }) => ({ sessionId, targetWorkspaceId: workspaceId, mode: 'archive' }),
}

const ID_KEEPING_PEERS: Rival[] = [
  {
    name: 'dsh-session-move',
    rival: 'peer',
    samples: 3,
    move: '/__sessionmove/move',
    body: byWorkspaceId,
    remove: '/__sessionmove/delete',
  },
  {
    name: 'dsh-sessions-manager',
    rival: 'peer',
    limitSeconds: 10,
    move: '/archived-sessions/move',
    body: (sessionId, { path }) => ({ sessionId, targetPath: path }),
    remove: '/archived-sessions/delete',
  },
]

function byRival({ mount, move, body, remove, ...way }: Rival, input: StoredInput, job: Job): Way<Stored> {
  return {
    ...way,
    async run(sample, { subject, workspaces: [, to] }) {
      const host = await sample.boot({ mount })
      const post = (path: string, sent: object) => () => succeeded<MoveResult>(host.api.post(path, sent))
      const { sessionId } = await sample.measure(job, host, post(move, body(subject.id, to)))
      await assertMember(host, to, sessionId)
      if (!remove) return
      await sample.measure(jobOn(input, 'delete one'), host, post(remove, { sessionId }))
      assertErased(host, to, sessionId)
    },
  }
}

/** Moves and undoes that. After a move that keeps the id, it also deletes the conversation. */
function overHttp(input: StoredInput, job: Job, keepId: boolean): Way<Stored> {
  return {
    name: 'HTTP',
    async run(sample, { subject, workspaces: [from, to] }) {
      const host = await sample.boot({ plugins: [PLUGIN] })
      const post = (path: string, body: object) => () => succeeded<MoveResult>(host.api.post(path, body))
      const move = post('/move-to-workspace', { ...byWorkspaceId(subject.id, to), keepId })
      const { sessionId, moveId } = await sample.measure(job, host, move)
      assert.equal(sessionId === subject.id, keepId)
      assert.deepEqual(await host.api.archivedIds(), keepId ? [] : [subject.id])
      await assertMember(host, to, sessionId)
      await assertFaithful(sample, subject, { id: sessionId, from, to })

      const undo = jobOn(input, keepId ? 'undo a same-id move' : 'undo a copy move', FLAT)
      await sample.measure(undo, host, post('/move-to-workspace/undo', { moveId }))
      assertErased(host, to, sessionId)
      await assertMember(host, from, subject.id)
      if (!keepId) return

      // As in most homes there is an image, so the log is read to learn whether that goes with it.
      await host.api.converse(to, 'Look at this', { images: [png()] })
      await sample.measure(jobOn(input, 'delete one', FLAT), host, post('/delete-session', { sessionId }))
      assertErased(host, from, sessionId)
      assert.ok(!(await membersOf(host, from.path)).includes(sessionId))
    },
  }
}

const bareDelete = (input: StoredInput): Way<Stored> => ({
  name: 'rm plus one registry write',
  rival: 'reference',
  samples: 3,
  async run(sample, { subject, workspaces: [from] }) {
    const host = await sample.boot({ mount: BASELINE.mount })
    const body = { ...byWorkspaceId(subject.id, from), directory: dirname(subject.path) }
    // The other deletes follow a move, so the registry has been written before.
    await host.api.createSession(from)
    await sample.measure(jobOn(input, 'delete one'), host, () => succeeded(host.api.post(BARE_DELETE_PATH, body)))
    assertErased(host, from, subject.id)
  },
})

/** As after the user has looked at it: DSH has the conversation in memory, and has to let go of it first. */
function whileOpen(input: StoredInput): Scenario<Stored> {
  const job = jobOn(input, 'same-id move while open', FLAT)
  const way = (rival: Omit<Rival, 'body'>, plugins: string[] = []): Way<Stored> => ({
    ...rival,
    async run(sample, { subject, workspaces: [from, to] }) {
      const host = await sample.boot({ plugins })
      await host.api.rpc('session.create', { sessionId: subject.id, cwd: from.path })
      await host.api.history(subject.id, 50)
      const body = { ...byWorkspaceId(subject.id, to), keepId: true }
      await sample.measure(job, host, () => succeeded(host.api.post(rival.move, body)))
      await assertMember(host, to, subject.id)
      assertErased(host, from, subject.id)
    },
  })
  const ways = [way({ name: 'HTTP', move: '/move-to-workspace' }, [PLUGIN]), way(ID_KEEPING_PEERS[0]!)]
  return { name: `same-id move while open: ${input.name}`, input, ways }
}

function copying(input: StoredInput, rivals: Rivals, goal: Goal = {}): Scenario<Stored> {
  const job = jobOn(input, 'copy move', { ...FLAT, ...goal })
  const others = { none: [], baseline: [BASELINE], all: [BASELINE, COPYING_PEER] }[rivals]
  const ways = [overHttp(input, job, false), ...others.map((rival) => byRival(rival, input, job))]
  return { name: `copy move: ${input.name}`, input, ways }
}

function keepingId(input: StoredInput, peers: Rival[], goal: Goal = {}): Scenario<Stored> {
  const job = { ...jobOn(input, 'same-id move', { ...FLAT, ...goal }), baselineOf: jobOn(input, 'copy move').name }
  const fileCopy: Way<Stored> = {
    name: FILE_COPY,
    rival: 'reference',
    samples: 3,
    run(sample, { subject }) {
      const copy = join(sample.home.root, 'copy')
      return sample.record(
        job,
        measureTime(() => copyFile(subject.path, copy).then(() => syncFile(copy))),
      )
    },
  }
  const references = [
    ...(goal.within?.some(({ way }) => way === FILE_COPY) ? [fileCopy] : []),
    ...(peers.length > 0 && input.logBytes ? [bareDelete(input)] : []),
  ]
  const ways = [overHttp(input, job, true), ...references, ...peers.map((peer) => byRival(peer, input, job))]
  return { name: `same-id move: ${input.name}`, input, ways }
}

export const scenarios: Scenarios = (inputs) => {
  const likeSmallHome = (operation: string) => ({ within: [{ job: jobOn(inputs.home20, operation).name, factor: 2 }] })
  const fastestPeer = ID_KEEPING_PEERS.slice(0, 1)
  return [
    copying(inputs.log10MB, 'all', { speedup: 15 }),
    copying(inputs.log100MB, 'all', { speedup: 25 }),
    copying(inputs.log1GB, 'none'),
    copying(inputs.giantFrame, 'none'),
    copying(inputs.littleStreaming, 'baseline'),
    copying(inputs.subagents, 'baseline'),
    copying(inputs.images, 'none'),
    copying(inputs.home20, 'baseline'),
    copying(inputs.home2000, 'all', likeSmallHome('copy move')),
    copying(inputs.home20000, 'none'),
    keepingId(inputs.log10MB, ID_KEEPING_PEERS),
    keepingId(inputs.log100MB, ID_KEEPING_PEERS, { speedup: 150, within: [{ way: FILE_COPY, factor: 4 }] }),
    keepingId(inputs.log1GB, []),
    keepingId(inputs.giantFrame, fastestPeer),
    keepingId(inputs.subagents, []),
    keepingId(inputs.home20, []),
    keepingId(inputs.home2000, ID_KEEPING_PEERS, likeSmallHome('same-id move')),
    whileOpen(inputs.log10MB),
    whileOpen(inputs.home2000),
  ]
}
