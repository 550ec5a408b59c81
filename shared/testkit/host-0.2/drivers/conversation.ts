// Writes conversations through the host, shaped like snapshots/sdk/subagent-spawn-in-process/session.v4.jsonl and
// snapshots/sdk/text-turn/session.v4.jsonl @82cd8fe6.
import { randomUUID } from 'node:crypto'
import { mkdir } from 'node:fs/promises'
import type { Context } from '@deepseek-ai/cordis'
import { DELIVERY_MARKER } from '../log/event-types.ts'
import { CURRENT_VERSION } from '../log/layout.ts'
import { serviceOf } from '../service.ts'
import { attachments, type ImageInput } from '../services/attachments.ts'
import { sessionPersistence } from '../services/persistence.ts'
import { sessionProjectionCache } from '../services/projection-cache.ts'
import { workspaceRegistry } from '../services/registry.ts'
import type { EventDraft, Header, SessionEvent } from '../types.ts'

export interface Script {
  id?: string
  /** Defaults to the first prompt. */
  title?: string
  /** One prompt per turn. None makes a blank conversation. */
  turns?: string[]
  subagents?: Script[]
  /** Sent with the first prompt. */
  images?: ImageInput[]
  files?: { data: Uint8Array; name: string }[]
  /** One per turn unless false. */
  deliveryMarkers?: boolean
  /** Added after the last turn. */
  events?: EventDraft[]
}

export interface ConversationOptions extends Script {
  /** Created if missing. */
  cwd: string
  /** False leaves the conversation in Ungrouped. */
  attach?: boolean
  /** Starts from this conversation's events, as an older fork that names its parent does. */
  forkOf?: string
  /** The same for a side conversation: client-ui-sidechat/README.md @663956e5. */
  sideOf?: string
}

export interface Conversation {
  id: string
  header: Header
  workspaceId?: string
  subagents: Conversation[]
}

const text = (value: string) => ({ type: 'text', text: value })

export function userMessage(content: object[], source: object = { kind: 'user' }): EventDraft {
  return { type: 'user/message', data: { content, source, role: 'user', id: randomUUID() }, surfaceOp: 'append' }
}

interface Turn {
  turn: number
  firstSeq: number
  prompt: string
  blocks?: object[]
  /** The session that the delivery marker names; no marker without it. */
  deliveredAs?: string
}

export function turnEvents({ turn, firstSeq, prompt, blocks = [], deliveredAs }: Turn): EventDraft[] {
  const step = { turn, step: 1 }
  const source = { kind: 'model', provider: 'scripted', model: 'scripted' }
  const message = { role: 'assistant', content: [text(`Reply to: ${prompt}`)], source, id: randomUUID() }
  const delivery = { sessionId: deliveredAs, sessionFormatVersion: CURRENT_VERSION, throughSeq: firstSeq + 2 }
  return [
    { type: 'turn/start', data: { turn } },
    { type: 'step/start', data: step },
    userMessage([text(prompt), ...blocks]),
    ...(deliveredAs ? [{ type: DELIVERY_MARKER, data: delivery }] : []),
    { type: 'assistant/message', data: { ...step, message, stream: [] }, surfaceOp: 'append' },
    { type: 'step/end', data: step },
    { type: 'turn/end', data: { turn, reason: { kind: 'completed' } } },
  ]
}

async function saveBlocks(ctx: Context, { images = [], files = [] }: Script) {
  const store = serviceOf(ctx, attachments)
  const blocks: object[] = []
  for (const image of images) blocks.push({ type: 'image', attachment: await store.saveImage(image) })
  for (const file of files) blocks.push({ type: 'file', attachment: await store.saveFile(file) })
  return blocks
}

async function write(
  ctx: Context,
  script: Script,
  lineage: Partial<Header>,
  seed: readonly SessionEvent[] = [],
): Promise<Conversation> {
  const { id = `session-${randomUUID()}`, turns = ['Hello'], title = turns[0], deliveryMarkers = true } = script
  const header = {
    version: CURRENT_VERSION,
    id,
    createdAt: Date.now(),
    isSeeded: false,
    delegationDepth: 0,
    ...lineage,
  }
  const events = [...seed]
  const add = (...drafts: EventDraft[]) => {
    for (const { type, ...rest } of drafts) events.push({ type, seq: events.length, time: Date.now(), ...rest })
  }

  if (header.isSeeded) add({ type: 'session/end-seed', data: { inherited: true } })
  if (header.origin === 'subagent') {
    add({
      type: 'subagent/descriptor',
      data: { version: 3, mode: 'continuable', provider: 'spawn', label: title ?? 'helper' },
    })
  }
  add({ type: 'sandbox/mode', data: { mode: 'workspace-write' } })
  let blocks = await saveBlocks(ctx, script)
  let turn = seed.filter((event) => event.type === 'turn/start').length
  for (const prompt of turns) {
    add(
      ...turnEvents({
        turn: ++turn,
        firstSeq: events.length,
        prompt,
        blocks,
        deliveredAs: deliveryMarkers ? id : undefined,
      }),
    )
    blocks = []
  }
  if (title) add({ type: 'session/title', data: { title, messageSeqs: [], source: { kind: 'user' } } })

  const subagents: Conversation[] = []
  for (const childScript of script.subagents ?? []) {
    const delegationDepth = header.delegationDepth + 1
    const child = await write(ctx, childScript, {
      cwd: header.cwd,
      parentSession: id,
      origin: 'subagent',
      delegationDepth,
    })
    const entry = {
      version: 0,
      childId: child.id,
      childCreatedAt: child.header.createdAt,
      mode: 'continuable',
      label: 'helper',
    }
    const summary = `Subagent ${child.id} finished.`
    add({ type: 'subagent/catalog', data: entry })
    add(userMessage([text(summary)], { kind: 'subagent-settled', form: 'notice', summary, senderSessionId: child.id }))
    subagents.push(child)
  }
  add(...(script.events ?? []))

  const handle = await serviceOf(ctx, sessionPersistence).create(header, { inheritedEventCount: seed.length })
  await handle.append(events).finally(() => handle.close())
  serviceOf(ctx, sessionProjectionCache).coldSnapshot(handle.header, seed.length, events)
  return { id, header: handle.header, subagents }
}

export async function readStored(ctx: Context, id: string) {
  const handle = await serviceOf(ctx, sessionPersistence).open(id, 'read')
  const { events } = await handle.read().finally(() => handle.close())
  return { header: handle.header, inheritedEventCount: handle.inheritedEventCount, events }
}

/** Resolves once the cache's background writes so far have landed. */
export const cacheSettled = (ctx: Context) => serviceOf(ctx, sessionProjectionCache).table.delete('')

export async function createWorkspace(ctx: Context, path: string, title?: string) {
  await mkdir(path, { recursive: true })
  return serviceOf(ctx, workspaceRegistry).create(path, title)
}

export async function createConversation(ctx: Context, options: ConversationOptions): Promise<Conversation> {
  const { cwd, attach = true, forkOf, sideOf } = options
  const source = forkOf ?? sideOf
  const lineage = { parentSession: source, ...(sideOf && { origin: 'side' as const }) }
  await mkdir(cwd, { recursive: true })
  const conversation = source
    ? await write(ctx, options, { cwd, ...lineage, isSeeded: true }, (await readStored(ctx, source)).events)
    : await write(ctx, options, { cwd })
  await cacheSettled(ctx)
  if (!attach) return conversation
  const workspace = await createWorkspace(ctx, cwd)
  await workspace.attachSession(conversation.id)
  return { ...conversation, workspaceId: workspace.id }
}
