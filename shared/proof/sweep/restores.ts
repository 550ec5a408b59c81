// A restore from an export that another computer made after working on the same conversations.
import { hash } from 'node:crypto'
import { rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { rowsOf, toJsonl, treeOf, type Conversation } from '@dsh-housekeeping/testkit/logs/index'
import JSZip from 'jszip'
import { continued } from './oracle.ts'
import type { Request, Scenario, Stage } from './scenarios.ts'
import { real } from './system-calls.ts'

const API = '/api/dsh-housekeeping/session-migrator'
const CHANGED = { of: '', rev: 1, by: 'other' }

interface Entry {
  root: Conversation
  folder: string
  /** The root's rows, where they are not those of the fixture. */
  rows?: object[]
  archived?: boolean
}

async function restoring({ home }: Stage, entries: Entry[]): Promise<Request> {
  const zip = new JSZip()
  const conversations = entries.map(({ root, folder, rows, archived = false }) => {
    const directory = `conversations/${root.id}`
    const files = treeOf(root).map((session) => {
      const path = session === root ? 'session.jsonl' : `subagents/${session.id}/session.jsonl`
      const log = toJsonl([{ ...session.header, cwd: folder }, ...((session === root && rows) || rowsOf(session))])
      zip.file(`${directory}/${path}`, log)
      return { path, bytes: Buffer.byteLength(log), sha256: hash('sha256', log) }
    })
    for (const { sha256, data } of root.images) zip.file(`${directory}/media/sha256:${sha256}.png`, data)
    const marks = { place: CHANGED, archived: CHANGED }
    return {
      id: root.id,
      directory,
      workspace: { title: 'There', path: folder },
      archived,
      pinned: false,
      marks,
      files,
    }
  })
  const manifest = { format: 'dsh-housekeeping-export', version: 1, createdAt: '', part: 1, parts: 1, conversations }
  zip.file('manifest.json', JSON.stringify(manifest))
  // Where the sweep keeps files and leaves them alone, so that reading it can be made to fail too.
  const from = home.path('attachments/other-computer.zip')
  await writeFile(from, await zip.generateAsync({ type: 'nodebuffer' }))
  return { path: `${API}/restore`, json: { from } }
}

function renamed(root: Conversation): object[] {
  const rows = rowsOf(root)
  const { seq, time } = rows.at(-1)!
  const data = { title: 'Renamed there', messageSeqs: [], source: { kind: 'user' } }
  return [...rows, { type: 'session/title', seq: seq! + 1, time, data }]
}

/** One is new, one was continued and moved, one was renamed and moved, and one was archived. */
function keepingInStep(stage: Stage): Promise<Request> {
  const { conversations, shop, site } = stage
  const { visitor, main, first, last } = conversations
  return restoring(stage, [
    { root: visitor, folder: site.path },
    { root: main, folder: site.path, rows: continued(main) },
    { root: first, folder: site.path, rows: renamed(first) },
    { root: last, folder: shop.path, archived: true },
  ])
}

/** Makes the import, and gives the request for its Undo. */
export async function undoing({ home, send }: Stage, request: Request): Promise<Request> {
  const reply = await send(request)
  // By this folder's time an Undo would take the images for those of a prompt on its way, and wait.
  await rm(home.path('attachments/v1/tmp'), { recursive: true, force: true })
  return { path: `${API}/undo`, json: { importId: (reply.result ?? reply).importId } }
}

const restore = { plugin: 'session-migrator', worksWithoutFolder: true } as const

export const restores: Scenario[] = [
  {
    ...restore,
    name: 'restore in place',
    prepare: keepingInStep,
    outcome: { visitor: 'in site', main: 'in site', first: 'in site', last: 'archived in shop' },
  },
  {
    ...restore,
    name: 'undo a restore',
    prepare: async (stage) => undoing(stage, await keepingInStep(stage)),
    outcome: { visitor: 'nowhere', main: 'in shop', first: 'in shop', last: 'in shop' },
  },
  {
    ...restore,
    name: 'restore into a new workspace',
    async prepare(stage) {
      const folder = join(stage.shop.path, '..', 'garden')
      real.mkdirSync(folder, { recursive: true })
      return restoring(stage, [{ root: stage.conversations.visitor, folder }])
    },
    outcome: { visitor: 'in garden' },
    resumable: true,
  },
]
