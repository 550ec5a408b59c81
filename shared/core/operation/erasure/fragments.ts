/// <reference lib="es2025.collection" />
// A repair sets aside a log that has lost its header as `<n>-<its name>`, right after what it could read of it:
// `set-aside.jsonl`, and perhaps `set-aside.txt`. It may not know whose that was, so a delete tells by the file's name
// and by its messages.
import { basename, join } from 'node:path'
import { exists, namesIn } from '../../base/files.ts'
import type { Catalog } from '../../host/catalog.ts'
import { logsUnder } from '../../host/traces/log-files.ts'
import { messagesIn } from '../../host/traces/messages.ts'
import { decodeId, encodeId } from '../../session-log/layout.ts'
import { placesIn } from '../places.ts'

const SAVED = /^(\d+)-(.*)$/
const LOG = /\.jsonl(\.zstd)?$/
const ROWS = 'set-aside.jsonl'

export interface Fragment {
  paths: string[]
  /** What it was called in the store. */
  names: string[]
  messages: Set<string>
}

async function fragmentsIn(folder: string, folderName: string[]): Promise<Fragment[]> {
  const saved = (await namesIn(folder)).flatMap((file) => {
    const [, number, name = ''] = SAVED.exec(file) ?? []
    return number ? { number: Number(number), name, path: join(folder, file) } : []
  })
  const fragments: Fragment[] = []
  const pathOf = (number: number, name: string) => saved.find((one) => one.number === number && one.name === name)?.path
  for (const { number, name, path } of saved.filter((one) => LOG.test(one.name) && one.name !== ROWS)) {
    const text = pathOf(number - 1, 'set-aside.txt')
    const rows = pathOf(number - (text ? 2 : 1), ROWS)
    const paths = [rows, text, path].filter((one) => one !== undefined)
    fragments.push({ paths, names: [name, ...folderName], messages: (await messagesIn(rows ? [rows] : [])).keys })
  }
  return fragments
}

/** Those in backups that are filed under no conversation that is stored or in the trash. */
export async function findFragments(home: string, catalog: Catalog): Promise<Fragment[]> {
  const { backups, trash } = placesIn(home)
  const fragments: Fragment[] = []
  for (const repair of await namesIn(backups)) {
    fragments.push(...(await fragmentsIn(join(backups, repair, 'files'), [])))
    for (const name of await namesIn(join(backups, repair, 'sessions'))) {
      const isKnown = catalog.directoriesOf(decodeId(name))[0] !== undefined || (await exists(join(trash, name)))
      if (!isKnown) fragments.push(...(await fragmentsIn(join(backups, repair, 'sessions', name), [name])))
    }
  }
  return fragments
}

/** `own` hold nothing but this conversation. `mixed` hold some of it, and messages that may be another's. */
export async function fragmentsOf(
  fragments: readonly Fragment[],
  { sessionIds, paths }: { sessionIds: readonly string[]; paths: readonly string[] },
): Promise<{ own: string[]; mixed: string[] }> {
  const found = { own: [] as string[], mixed: [] as string[] }
  const logs = fragments.some(({ messages }) => messages.size > 0) ? await logsUnder(paths) : []
  const { keys } = await messagesIn(logs.map(({ path }) => path))
  const encoded = new Set(sessionIds.map(encodeId))
  for (const { paths: files, names, messages } of fragments) {
    const isNamed = names.some((name) => encoded.has(basename(name).replace(LOG, '')))
    if (isNamed || (messages.size > 0 && messages.isSubsetOf(keys))) found.own.push(...files)
    else if (!messages.isDisjointFrom(keys)) found.mixed.push(files[0]!)
  }
  return found
}
