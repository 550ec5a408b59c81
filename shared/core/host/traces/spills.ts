// Tool output that was too long for the log. DSH keeps it outside the home, in folders that outlive its process:
//   <temp>/dsh-spill-XXXXXX/session-<start of the id's SHA-256>/<key>-<name>     or under a configured root
//   <temp>/dsh-subprocess-XXXXXX/dsh-subprocess-<pid>-<count>-<key>-<stream>.log
import { hash } from 'node:crypto'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { entriesIn } from '../../base/files.ts'
import { service, unwrap, type HostContext } from '../context.ts'

const SPILL_ROOT = /^dsh-spill-\w{6}$/
const OUTPUT_ROOT = /^dsh-subprocess-\w{6}$/
const SESSION_FOLDER = /^session-[\da-f]{12}$/
const SPILL_NAME = /^([\da-f]{12})-/
const OUTPUT_NAME = /^dsh-subprocess-\d+-\d+-([\da-f]{12})-/

export interface Spill {
  key: string
  path: string
  /** The `spillFolderOf` the session that wrote it. A command's raw output has none. */
  folder?: string
}

export const spillFolderOf = (id: string): string => `session-${hash('sha256', id).slice(0, 12)}`

/** Another user's folder is closed to us. A link is neither a directory nor a file here, so none is followed. */
const entriesOf = (folder: string) => entriesIn(folder).catch(() => [])

const foldersIn = async (parent: string, name: RegExp) =>
  (await entriesOf(parent)).filter((entry) => entry.isDirectory() && name.test(entry.name)).map((entry) => entry.name)

async function filesIn(folder: string, name: RegExp): Promise<Spill[]> {
  return (await entriesOf(folder)).flatMap((entry) => {
    const key = entry.isFile() ? name.exec(entry.name)?.[1] : undefined
    return key === undefined ? [] : { key, path: join(folder, entry.name) }
  })
}

/** Every file in DSH's own spill folders. */
export async function listSpills(ctx: HostContext): Promise<Spill[]> {
  const temp = tmpdir()
  const store = service<{ root?: unknown }>(ctx, 'spillStore')
  const configured = store && unwrap(store).root
  const names = await foldersIn(temp, /^dsh-s/)
  const roots = new Set(names.filter((name) => SPILL_ROOT.test(name)).map((name) => join(temp, name)))
  if (typeof configured === 'string') roots.add(configured)
  const found: Spill[][] = []
  for (const root of roots) {
    for (const folder of await foldersIn(root, SESSION_FOLDER))
      found.push((await filesIn(join(root, folder), SPILL_NAME)).map((spill) => ({ ...spill, folder })))
  }
  for (const name of names) if (OUTPUT_ROOT.test(name)) found.push(await filesIn(join(temp, name), OUTPUT_NAME))
  return found.flat()
}
