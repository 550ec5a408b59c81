// Describes a home by what the host makes of it and by the test kit's own reader. It shares no code with the plugins.
import { basename } from 'node:path'
import { zstdDecompressSync } from 'node:zlib'
import {
  framesOf,
  rowsOf,
  treeOf,
  type Conversation,
  type Header,
  type Row,
} from '@dsh-housekeeping/testkit/logs/index'
import { sideFileOf, type Fixture, type Name } from './fixture.ts'
import type { RunningHost } from './hosts.ts'
import { cached, hash, type Image } from './image.ts'

/** One session of the fixture, known by its messages under any id. */
interface Member {
  name: Name
  label: string
  id: string
  /** It has the message that `continued` adds. */
  isContinued?: true
  images: string[]
}

export interface View {
  /** Where each conversation's root is, in a few words. */
  places: Record<string, string>
  /** All that is known of each conversation: every log with its folder and parent, and every mention in the registry. */
  facts: Record<string, string>
  /** The workspaces and their members, in order, and how many changes can be undone. */
  layout: string
  /** Conversations without their title, and titles without a conversation. */
  wrongTitles: string[]
}

const MESSAGE = /^(user\/message|assistant\/message|tool\/result)$/
const STORED_LOG = /^sessions\/[^/]+\/([^/]+)\/session(\.v\d)?\.jsonl\.zstd$/
const TRASHED = /^housekeeping\/trash\/[^/]+\/[^/]+\//
const UNDO_RECORD = /^housekeeping\/history\/[^/]+\.json$/
const AT_REST =
  /^other-computer\.zip$|^(storages|attachments|housekeeping\/backups)\/|\/session\.lock$|^housekeeping\/(reserve|deleted|in-step\.json)$/
const REPLACED = /^housekeeping\/replaced\//
const IN_TRANSIT = /^(housekeeping\/(journal|staging)|sessions\/\.dsh-housekeeping)\//

function textsOf(rows: readonly Row[]): string {
  const messages = JSON.stringify(rows.filter(({ type }) => MESSAGE.test(type)))
  return hash(messages.match(/"text":"(\\.|[^"\\])*"/g)?.join() ?? '')
}

/** The rows of a conversation after one more message. */
export function continued(root: Conversation): Row[] {
  const rows = rowsOf(root)
  const { seq, time } = rows.at(-1)!
  const data = {
    id: 'said-there',
    role: 'user',
    source: { kind: 'user' },
    content: [{ type: 'text', text: 'Said there' }],
  }
  return [...rows, { type: 'user/message', seq: seq! + 1, time, data, surfaceOp: 'append' }]
}

/** Undefined for anything but a whole log. */
const decode = cached((bytes: Buffer) => {
  try {
    const text = Buffer.concat([...framesOf(bytes)].map((frame) => zstdDecompressSync(frame))).toString()
    const [header, ...rows] = text.split('\n').flatMap((line) => (line ? [JSON.parse(line) as Row] : []))
    const title = (rows.findLast(({ type }) => type === 'session/title')?.data as { title: string } | undefined)?.title
    return header && { header: header as unknown as Header, texts: textsOf(rows), title }
  } catch {
    return undefined
  }
})

export class Oracle {
  readonly #members = new Map<string, Member>()
  readonly #names: Name[]
  readonly #loaded = new Set<string>()

  constructor({ conversations }: Fixture) {
    this.#names = Object.keys(conversations) as Name[]
    for (const name of this.#names) {
      for (const [index, session] of treeOf(conversations[name]).entries()) {
        const images = session.images.map(({ sha256 }) => sha256)
        const member = { name, id: session.id, images, label: index === 0 ? name : `${name}'s subagent` }
        this.#members.set(textsOf(rowsOf(session)), member)
        if (index === 0) this.#members.set(textsOf(continued(session)), { ...member, isContinued: true })
      }
    }
  }

  /** The sessions of which some file, wherever it is, holds every message. */
  histories(image: Image): string[] {
    return [...new Set(this.#logs(image).map(({ member }) => member.label))]
  }

  assertHolds(image: Image, histories: readonly string[]): void {
    const held = this.histories(image)
    const lost = histories.filter((label) => !held.includes(label))
    if (lost.length > 0) throw new Error(`the messages of ${lost.join(' and ')} are lost`)
  }

  /** Whatever is neither a conversation, nor the host's, nor something that we keep on purpose. */
  leftovers(image: Image): string[] {
    const logs = this.#logs(image).map(({ path }) => path)
    const sideFiles = this.#logs(image).map(({ header }) => sideFileOf(header.id))
    const canUndo = [...image.keys()].some((path) => UNDO_RECORD.test(path))
    const holdsLog = (directory: string) => logs.some((path) => path.startsWith(directory))
    return [...image].flatMap(([path, content]) => {
      const shelf = (TRASHED.exec(`${path}/`) ?? /^sessions\/[^/]+\/[^/]+\//.exec(`${path}/`))?.[0]
      if (IN_TRANSIT.test(path) || (shelf && !holdsLog(shelf)) || /^housekeeping.*\.tmp$/.test(path)) return path
      if (canUndo && REPLACED.test(path)) return []
      const isKept = AT_REST.test(path) || UNDO_RECORD.test(path) || STORED_LOG.test(path) || TRASHED.test(path)
      return content && !isKept && !sideFiles.includes(path) ? path : []
    })
  }

  /** Throws if the host cannot list the home or open one of its logs. */
  async view(host: RunningHost, image: Image): Promise<View> {
    const logs = this.#logs(image)
    const stored = new Map(logs.filter(({ path }) => STORED_LOG.test(path)).map((log) => [log.header.id, log]))
    for (const { id } of await host.list()) {
      const log = stored.get(id)
      if (!log) throw new Error('the host lists a log that lacks messages')
      const key = log.path + hash(log.bytes)
      if (!this.#loaded.has(key)) await host.load(id)
      this.#loaded.add(key)
    }
    const registry = host.ctx.get('workspaceRegistry')
    const table = (domain: string, name: string) => host.ctx.get('storageDomain').get(domain).table(name)
    const workspaces: { id: string; path: string; title: string; sessionIds: string[] }[] = registry.list()
    const memberOf = (id: string) => stored.get(id)?.member ?? [...this.#members.values()].find((one) => one.id === id)
    const labelOf = (id: string) => `${memberOf(id)?.id === id ? '' : 'copy of '}${memberOf(id)?.label ?? 'nothing'}`
    const places = new Map(this.#names.map((name) => [name, [] as string[]]))
    const facts = new Map(this.#names.map((name) => [name, [] as string[]]))
    const wrongTitles: string[] = []

    for (const [id, { header, member, title }] of stored) {
      const folder = basename(workspaces.find(({ sessionIds }) => sessionIds.includes(id))?.path ?? 'Ungrouped')
      const isArchived = registry.archivedSessionIds.includes(id)
      const place = `${isArchived ? 'archived ' : ''}${member.id === id ? 'in' : 'copied to'} ${folder}`
      const parent = header.parentSession ? ` under ${labelOf(header.parentSession)}` : ''
      facts.get(member.name)!.push(`${labelOf(id)} ${place}, working in ${basename(header.cwd!)}${parent}`)
      const sideFile = image.get(sideFileOf(id))
      if (sideFile) facts.get(member.name)!.push(`${labelOf(id)} with the side file ${sideFile.bytes.toString()}`)
      if (member.images.some((sha) => !image.get(`attachments/v1/objects/${sha.slice(0, 2)}/${sha}`)?.bytes.length))
        throw new Error(`an image of ${labelOf(id)} is missing`)
      if (header.origin) continue
      places.get(member.name)!.push(place)
      facts.get(member.name)!.push(`${labelOf(id)} named ${title}${member.isContinued ? ', continued' : ''}`)
      const record = table('session_projcache', 'sessions').get(id)
      if (record?.identity.cwd !== header.cwd || record.rows.title?.val !== title) wrongTitles.push(labelOf(id))
    }
    for (const [id] of table('session_projcache', 'sessions').entries()) {
      if (!stored.has(id)) wrongTitles.push(`${labelOf(id)}, which is gone`)
    }
    for (const { path, header, member } of logs) {
      const item = TRASHED.exec(path)?.[0]
      if (!item || !image.has(`${item}manifest.json`)) continue
      facts.get(member.name)!.push(`${member.label} in the trash`)
      if (!header.origin) places.get(member.name)!.push('in the trash')
    }
    const rows: [string, { sessionIds: string[] }][] = [...table('workspace', 'workspaces').entries()]
    for (const id of [...rows.flatMap(([, row]) => row.sessionIds), ...registry.archivedSessionIds]) {
      if (!stored.has(id)) facts.get(memberOf(id)?.name ?? 'other')!.push(`${labelOf(id)} in the registry with no log`)
    }

    const joined = (lists: Map<Name, string[]>, separator: string) =>
      Object.fromEntries([...lists].map(([name, list]) => [name, list.sort().join(separator) || 'nowhere']))
    const order = workspaces.map((one) => `${one.title} (${basename(one.path)}): ${one.sessionIds.map(labelOf).join()}`)
    const undoable = [...image.keys()].filter((path) => UNDO_RECORD.test(path)).length
    const layout = [...order, `${undoable} to undo`].join('; ')
    return { places: joined(places, ', '), facts: joined(facts, '; '), layout, wrongTitles }
  }

  #logs(image: Image) {
    return [...image].flatMap(([path, content]) => {
      const log = content && path.includes('.jsonl') ? decode(content.bytes) : undefined
      const member = log && this.#members.get(log.texts)
      return member ? [{ path, bytes: content!.bytes, header: log.header, title: log.title, member }] : []
    })
  }
}
