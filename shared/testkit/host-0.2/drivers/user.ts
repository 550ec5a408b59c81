// What a person does in a conversation. Follows packages/api/session-controller/src/archived-session-gate.ts @83742e9c
// and `ensure` in packages/session/working-directory/src/index.ts @547dcea7.
import { existsSync } from 'node:fs'
import type { Context } from '@deepseek-ai/cordis'
import { field } from '../json.ts'
import { walkTurns } from '../log/turns.ts'
import { serviceOf } from '../service.ts'
import { type Agent, agents } from '../services/agents.ts'
import { attachments, type ImageRef } from '../services/attachments.ts'
import { commands } from '../services/commands.ts'
import { sessionController } from '../services/controller.ts'
import { sessionProjectionCache } from '../services/projection-cache.ts'
import { sessionQuery } from '../services/query.ts'
import { workspaceRegistry } from '../services/registry.ts'
import { type Session, sessions } from '../services/sessions.ts'
import type { Flavour } from '../types.ts'
import { turnEvents } from './conversation.ts'

/** A loaded session's id, then those of the conversations it is a subagent of. A fork has none above it. */
export function lineage(ctx: Context, id: string): string[] {
  const { origin, parentSession } = serviceOf(ctx, sessions).get(id)?.header ?? {}
  return origin === 'subagent' && parentSession ? [id, ...lineage(ctx, parentSession)] : [id]
}

/** A subagent loads only under a loaded parent that lists it, and belongs to another fiber than the controller's. */
async function loadSubagent(ctx: Context, id: string, parentId: string, createdAt: number) {
  const parent = await load(ctx, parentId)
  const listed = parent.session
    .snapshotEvents(parent.session.inheritedEventCount)
    .some(({ type, data }) => type === 'subagent/catalog' && data.childId === id && data.childCreatedAt === createdAt)
  if (!listed) throw new Error(`subagent "${id}" is not in the catalog of "${parentId}"`)
  const loop = serviceOf(parent.loopCtx, agents)
  return loop.get(id) ?? (await loop.resume({ resumeSessionId: id })).agent
}

export async function load(ctx: Context, id: string): Promise<Agent> {
  const stored = await serviceOf(ctx, sessionQuery)
    .readSession(id)
    .catch(() => undefined)
  if (stored?.session.origin !== 'subagent') return resolve(ctx, id)
  return loadSubagent(ctx, id, stored.session.parentSession ?? '', stored.session.createdAt)
}

async function resolve(ctx: Context, id: string) {
  const outcome = await serviceOf(ctx, sessionController).resolveAgent(id)
  if ('error' in outcome) throw outcome.error
  return outcome.agent
}

/** The model request carries every image of the history, so one that is missing fails the turn. */
async function readImages(ctx: Context, session: Session) {
  const blocks = session.snapshotEvents().flatMap(({ data }) => data.content ?? field(data.message, 'content') ?? [])
  for (const block of blocks) {
    if (field(block, 'type') === 'image')
      await serviceOf(ctx, attachments).readImage(field(block, 'attachment') as ImageRef)
  }
}

export async function prompt(ctx: Context, flavour: Flavour, id: string, text: string) {
  const { session } = await load(ctx, id)
  const archived = lineage(ctx, id).find((member) =>
    serviceOf(ctx, workspaceRegistry).archivedSessionIds.includes(member),
  )
  if (archived) throw new Error(`session "${archived}" is archived`)
  const cache = serviceOf(ctx, sessionProjectionCache)
  const projected = () => cache.hydratePrepared(session, session.snapshotEvents()).values
  const { cwd = '' } = session.header
  if (!existsSync(projected().workingDirectory ?? cwd)) {
    if (!existsSync(cwd)) throw new Error(`working-directory: directory does not exist: "${cwd}"`)
    session.append(flavour === '0.2.3' ? 'workspace-root/change' : 'working-directory/change', { cwd })
  }
  await readImages(ctx, session)
  const turn = walkTurns(session.snapshotEvents()).turn + 1
  for (const { type, data, ...envelope } of turnEvents({
    turn,
    firstSeq: session.seq,
    prompt: text,
    deliveredAs: id,
  })) {
    session.append(type, data, envelope)
  }
  await cache.write(session)
  const { workingDirectory, workspaceRoot } = projected()
  return { turn, directory: workingDirectory ?? cwd, sandboxRoot: workspaceRoot ?? cwd }
}

export async function runCommand(ctx: Context, id: string, line: string) {
  const run = await serviceOf(ctx, commands).execute(await load(ctx, id), line, [], new AbortController().signal)
  if (!run) throw new Error(`no command answers "${line}"`)
  return run.result
}
