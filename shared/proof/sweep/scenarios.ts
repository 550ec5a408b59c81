import type { HostContext } from '@dsh-housekeeping/testkit/host/index'
import type { Fixture, Name } from './fixture.ts'
import { restores, undoing } from './restores.ts'
import { real } from './system-calls.ts'

export interface Reply {
  ok: boolean
  code?: string
  message?: string
  /** Per conversation, when the request named several. */
  results?: ({ sessionId: string; error?: string } & Reply)[]
  sessions?: Reply['results']
  /** How many the doctor mended. */
  applied?: number
  moveId?: string
  importId?: string
  reconnectId?: string
  result?: { importId?: string }
}

export interface Request {
  path: string
  json?: object
  body?: Uint8Array<ArrayBuffer>
  headers?: Record<string, string>
}

export interface Stage extends Fixture {
  ctx: HostContext
  /** Throws unless it succeeds. */
  send: (request: Request) => Promise<Reply>
}

export interface Scenario {
  name: string
  plugin: string
  /** Brings the home to where the operation starts, and gives the request. */
  prepare(stage: Stage): Request | Promise<Request>
  /** Where each conversation that it changes ends up, in the oracle's words. */
  outcome: Partial<Record<Name, string>>
  /** Whole per conversation only: the workspaces change in steps of their own, which a second request finishes. */
  resumable?: true
  /** One that failed alone arrives above the others when it is asked for again. */
  endsInAnyOrder?: true
  /** Takes a project folder that it cannot read for one that is gone, and says so. That is another outcome. */
  worksWithoutFolder?: true
}

const MOVER = 'move-to-workspace'
const ARCHIVE = 'session-archive'
const MIGRATOR = 'session-migrator'

const moving = ({ conversations, site }: Stage, keepId: boolean): Request => ({
  path: '/move-to-workspace',
  json: { sessionId: conversations.main.id, workspaceId: site.workspaceId, keepId },
})

const movingTwo = ({ conversations: { main, last }, site }: Stage, keepId: boolean): Request => ({
  path: '/move-to-workspace/many',
  json: { sessionIds: [main.id, last.id], workspaceId: site.workspaceId, keepId },
})

const undoingMove = async (stage: Stage, keepId: boolean): Promise<Request> => ({
  path: '/move-to-workspace/undo',
  json: { moveId: (await stage.send(moving(stage, keepId))).moveId },
})

async function reconnecting({ shop, conversations, send }: Stage): Promise<Request> {
  await send({ path: '/delete-session', json: { sessionId: conversations.first.id } })
  real.renameSync(shop.path, `${shop.path}-renamed`)
  return { path: '/move-to-workspace/reconnect', json: { from: shop.path, to: `${shop.path}-renamed` } }
}

const importing = ({ site, exported }: Stage): Request => ({
  path: `/api/session.import?workspaceId=${site.workspaceId}`,
  body: exported,
  headers: { 'content-type': 'application/zip', 'x-dsh-filename': 'export.zip' },
})

/** Archives `main` and `last`, takes them through each action, and leaves the last action to the sweep. */
const archived =
  (...actions: string[]) =>
  async (stage: Stage): Promise<Request> => {
    const sessionIds = [stage.conversations.main.id, stage.conversations.last.id]
    const requests = actions.map((action) => ({ path: `/dsh-session-archive/${action}`, json: { sessionIds } }))
    for (const id of sessionIds) await stage.ctx.get('workspaceRegistry').archiveSession(id)
    for (const request of requests.slice(0, -1)) await stage.send(request)
    return requests.at(-1)!
  }

const both = (place: string) => ({ main: place, last: place })

export const scenarios: Scenario[] = [
  {
    name: 'move as a copy',
    plugin: MOVER,
    prepare: (stage) => moving(stage, false),
    outcome: { main: 'archived in shop, copied to site' },
  },
  { name: 'undo a copy', plugin: MOVER, prepare: (stage) => undoingMove(stage, false), outcome: { main: 'in shop' } },
  { name: 'move keeping the id', plugin: MOVER, prepare: (stage) => moving(stage, true), outcome: { main: 'in site' } },
  { name: 'undo a kept id', plugin: MOVER, prepare: (stage) => undoingMove(stage, true), outcome: { main: 'in shop' } },
  {
    name: 'move two as copies',
    plugin: MOVER,
    prepare: (stage) => movingTwo(stage, false),
    outcome: both('archived in shop, copied to site'),
    endsInAnyOrder: true,
  },
  {
    name: 'move two keeping their ids',
    plugin: MOVER,
    prepare: (stage) => movingTwo(stage, true),
    outcome: both('in site'),
    endsInAnyOrder: true,
  },
  {
    name: 'reconnect',
    plugin: MOVER,
    prepare: reconnecting,
    outcome: both('in shop-renamed'),
    resumable: true,
  },
  {
    name: 'undo a change of folder',
    plugin: MOVER,
    async prepare(stage) {
      const { reconnectId } = await stage.send(await reconnecting(stage))
      real.mkdirSync(stage.shop.path)
      return { path: '/move-to-workspace/reconnect/undo', json: { reconnectId } }
    },
    outcome: both('in shop'),
    resumable: true,
  },
  {
    name: 'delete',
    plugin: MOVER,
    prepare: ({ conversations }) => ({ path: '/delete-session', json: { sessionId: conversations.main.id } }),
    outcome: { main: 'nowhere' },
  },
  { name: 'import', plugin: MIGRATOR, prepare: importing, outcome: { visitor: 'in site' } },
  {
    name: 'undo an import',
    plugin: MIGRATOR,
    prepare: (stage) => undoing(stage, importing(stage)),
    outcome: { visitor: 'nowhere' },
  },
  ...restores,
  { name: 'restore', plugin: ARCHIVE, prepare: archived('restore'), outcome: both('in shop') },
  { name: 'trash', plugin: ARCHIVE, prepare: archived('trash'), outcome: both('in the trash') },
  {
    name: 'untrash',
    plugin: ARCHIVE,
    prepare: archived('trash', 'untrash'),
    outcome: both('archived in shop'),
    worksWithoutFolder: true,
  },
  { name: 'purge the trash', plugin: ARCHIVE, prepare: archived('trash', 'purge'), outcome: both('nowhere') },
  { name: 'purge the archive', plugin: ARCHIVE, prepare: archived('purge'), outcome: both('nowhere') },
  {
    name: 'regroup',
    plugin: 'registry-doctor',
    async prepare({ ctx, shop, conversations }) {
      await ctx.get('workspaceRegistry').get(shop.workspaceId).detachSession(conversations.main.id)
      return { path: '/api/dsh-housekeeping/registry-doctor/apply', json: { fix: 'regroup' } }
    },
    outcome: { main: 'in shop' },
  },
]
