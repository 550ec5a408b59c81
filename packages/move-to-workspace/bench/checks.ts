import assert from 'node:assert/strict'
import { createHash } from 'node:crypto'
import { existsSync, readFileSync } from 'node:fs'
import type { Sample, StoredConversation } from '@dsh-housekeeping/testkit/bench/index'
import type { Host } from '@dsh-housekeeping/testkit/host/index'
import {
  eventsIn,
  framesOf,
  logLines,
  logPath,
  storedTree,
  type Row,
  type WrittenWorkspace,
} from '@dsh-housekeeping/testkit/logs/index'

/** Equal for a log and its faithful copy, whatever their session ids and however their chunks are packed. */
async function logDigest(path: string): Promise<string> {
  const hash = createHash('sha256')
  let events = 0
  for await (const line of logLines(path)) {
    const row = JSON.parse(line) as Row
    if (row.type === 'session') continue
    events += eventsIn(row)
    const streamed: string | undefined = row.data.texts?.join('') ?? row.data.chunk?.text
    hash.update(streamed ?? JSON.stringify(row, (key, value: unknown) => (key === 'senderSessionId' ? '' : value)))
  }
  return `${events} events, ${hash.digest('hex')}`
}

async function treeDigest(home: string, id: string, cwd: string): Promise<string[]> {
  const digests: string[] = []
  for (const { path, header } of await storedTree(home, id)) {
    assert.equal(header.cwd, cwd)
    digests.push(await logDigest(path))
  }
  return digests.sort()
}

function bodyOf(path: string): Buffer {
  const file = readFileSync(path)
  const [header] = framesOf(file)
  return file.subarray(header!.length)
}

const logIn = (home: string, { path: cwd }: WrittenWorkspace, id: string) => logPath(home, { id, cwd, version: 0 })

/** The conversation `id` in `to` says what the original said in `from`, and so do its subagents. */
export async function assertFaithful(
  { home, pristine }: Sample,
  original: StoredConversation,
  { id, from, to }: { id: string; from: WrittenWorkspace; to: WrittenWorkspace },
): Promise<void> {
  const [before, after] = [logIn(pristine.dir, from, original.id), logIn(home.dir, to, id)]
  if (original.subagents > 0) {
    assert.deepEqual(await treeDigest(home.dir, id, to.path), await treeDigest(pristine.dir, original.id, from.path))
  } else if (!bodyOf(before).equals(bodyOf(after))) assert.equal(await logDigest(after), await logDigest(before))
}

export async function membersOf({ api }: Host, path: string): Promise<string[]> {
  return (await api.workspaces()).find((workspace) => workspace.path === path)?.sessionIds ?? []
}

export async function assertMember(host: Host, workspace: WrittenWorkspace, id: string): Promise<void> {
  assert.ok((await membersOf(host, workspace.path)).includes(id), `${id} is not in ${workspace.title}.`)
}

export function assertErased({ home }: Host, workspace: WrittenWorkspace, id: string): void {
  assert.ok(!existsSync(logIn(home.dir, workspace, id)), `${id} is still stored.`)
}
