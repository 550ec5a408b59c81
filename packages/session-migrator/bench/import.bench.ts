import assert from 'node:assert/strict'
import { createHash } from 'node:crypto'
import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { Goal, Scenario, Scenarios, Way } from '@dsh-housekeeping/testkit/bench/index'
import type { Host, HostOptions } from '@dsh-housekeeping/testkit/host/index'
import {
  buildConversation,
  jsonlOf,
  logLines,
  storedTree,
  treeOf,
  writeHome,
} from '@dsh-housekeeping/testkit/logs/index'
import type { Conversation, ConversationOptions } from '@dsh-housekeeping/testkit/logs/index'
import { zipSync } from 'fflate'
import { PLUGIN, type Preview } from '../src/protocol.ts'
import { BASELINE_PATH } from './baseline-plugin.ts'

interface Fixture {
  zip: Uint8Array
  sources: Conversation[]
  workspace: { workspaceId: string; path: string }
  /** A conversation in which to type the command. */
  callerId: string
  answers: string
}

const MB = 1e6
const FLAT: Goal = { memoryMb: 200, stallMs: 50 }
const API = `/api/dsh-housekeeping/${PLUGIN}`
const OURS: HostOptions = { plugins: [PLUGIN] }

/** Sums up the model's answers in these logs, whichever way their chunks are packed. */
async function answersIn(logs: (AsyncIterable<string> | string[])[]): Promise<string> {
  const hashes: string[] = []
  for (const lines of logs) {
    const hash = createHash('sha256')
    for await (const line of lines) if (line.startsWith('{"type":"assistant/message"')) hash.update(line)
    hashes.push(hash.digest('hex'))
  }
  return hashes.sort().join()
}

async function succeeded<Result>(pending: Promise<Response>): Promise<Result> {
  const reply = (await (await pending).json()) as Result & { ok: boolean }
  assert.ok(reply.ok, JSON.stringify(reply))
  return reply
}

function byRoute(path: string, options: HostOptions): Way<Fixture, Host>['run'] {
  return async (sample, { zip, workspace }) => {
    const host = await sample.boot(options)
    await sample.measure(host, () =>
      succeeded(host.api.fetch(`${path}?workspaceId=${workspace.workspaceId}`, { body: zip })),
    )
    return host
  }
}

const byDialog: Way<Fixture, Host>['run'] = async (sample, { zip, workspace: { workspaceId } }) => {
  const host = await sample.boot(OURS)
  await sample.measure(host, async () => {
    const { uploadId, conversations } = await succeeded<Preview>(host.api.fetch(`${API}/preview`, { body: zip }))
    const chosen = conversations.map(({ key }) => ({ key, workspaceId }))
    await succeeded(host.api.post(`${API}/import`, { uploadId, conversations: chosen }))
  })
  return host
}

const byCommand: Way<Fixture, Host>['run'] = async (sample, { zip, workspace, callerId }) => {
  const path = join(sample.home.root, 'export.zip')
  await writeFile(path, zip)
  const host = await sample.boot(OURS)
  await host.api.rpc('session.create', { sessionId: callerId, cwd: workspace.path })
  await sample.measure(host, () =>
    host.evaluate(
      (ctx, id, line) => ctx.commands.execute(ctx.agents.get(id), line, [], new AbortController().signal),
      callerId,
      `/session-import "${path}"`,
    ),
  )
  return host
}

async function verify({ api, home }: Host, { sources, workspace, answers }: Fixture): Promise<void> {
  const members = (await api.workspaces()).find(({ path }) => path === workspace.path)?.sessionIds
  const titles = new Map((await api.sessions()).map(({ sessionId, title }) => [sessionId, title]))
  for (const { id, title } of sources) assert.deepEqual([members?.includes(id), titles.get(id)], [true, title])
  const logs = await storedTree(home.dir, sources[0]!.id)
  assert.deepEqual([...new Set(logs.map(({ header }) => header.cwd))], [workspace.path])
  assert.equal(await answersIn(logs.map(({ path }) => logLines(path))), answers)
}

function zipOf(sources: readonly Conversation[]): Uint8Array {
  const files: Record<string, Uint8Array> = {}
  for (const source of sources) {
    const folder = sources.length > 1 ? `${source.id}/` : ''
    for (const member of treeOf(source)) {
      files[`${folder}${member === source ? '' : `subagents/${member.id}/`}session.jsonl`] = Buffer.from(
        jsonlOf(member),
      )
      for (const { sha256, data } of member.images) files[`${folder}media/sha256:${sha256}.png`] = data
    }
  }
  return zipSync(files)
}

function importing(
  name: string,
  options: Partial<ConversationOptions>,
  goal: Goal,
  count = 1,
): Scenario<Fixture, Host> {
  const baseline = byRoute(BASELINE_PATH, { mount: [new URL('baseline-plugin.ts', import.meta.url)] })
  return {
    name: `import ${name}`,
    goal,
    async prepare(home, seed) {
      const { workspaces, conversations } = await writeHome(home, { seed, workspaces: 1, conversations: 1 })
      const sources = Array.from({ length: count }, (_, index) =>
        buildConversation({ cwd: '/far/away', seed: `${seed} foreign ${index}`, ...options }),
      )
      const answers = await answersIn(treeOf(sources[0]!).map((member) => jsonlOf(member).split('\n')))
      return { zip: zipOf(sources), sources, workspace: workspaces[0]!, callerId: conversations[0]!.id, answers }
    },
    ways: [
      { name: 'route', run: byRoute('/api/session.import', OURS) },
      { name: 'command', run: byCommand },
      { name: 'preview, then import', run: byDialog },
      { name: 'baseline', baseline: true, maxSamples: (options.bytes ?? 0) >= 100 * MB ? 1 : undefined, run: baseline },
    ],
    verify,
  }
}

export const scenarios: Scenarios = ({ quick }) => {
  const many = quick ? 10 : 200
  const children = Array.from({ length: many }, (_, index) => ({ bytes: 50_000, images: Number(index % 10 === 0) }))
  const large = [
    importing('10 MB', { bytes: 10 * MB }, { ...FLAT, speedup: 5 }),
    importing('100 MB', { bytes: 100 * MB }, { ...FLAT, speedup: 10 }),
    importing('little streaming, 100 MB', { bytes: 100 * MB, streaming: 'little', language: 'zh' }, FLAT),
  ]
  return [
    importing('1 MB', { bytes: MB }, { ...FLAT, speedup: 2 }),
    ...(quick ? [] : large),
    importing(`with ${many} subagents`, { bytes: MB, subagents: children }, { ...FLAT, speedup: 2 }),
    importing(`${many} conversations`, { bytes: 50_000 }, { ...FLAT, speedup: 2 }, many),
  ]
}
