// Carries out what `plan.ts` decided for one session. What is new is in place before anything old goes.
import { randomUUID } from 'node:crypto'
import { lstat, realpath } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { exists, writeSynced } from '@dsh-housekeeping/core/base'
import {
  encodeId,
  logFileName,
  projectKey,
  remapRow,
  writeLog,
  type Encoding,
  type Header,
} from '@dsh-housekeeping/core/session-log'
import type { Site } from '@dsh-housekeeping/core/site'
import { keepRest } from '../log/readable.ts'
import { unchanged, type Treatment } from '../log/treatment.ts'
import type { Fix } from '../protocol.ts'
import { joined } from '../repair/manifest.ts'
import type { Repair } from '../repair/repair.ts'
import { recordFile } from '../titles/cache.ts'
import { isTangled, type CheckedCopy, type History } from './histories.ts'
import type { Copy } from './survey.ts'

export interface Target {
  site: Site
  encoding: Encoding
}

/** A history, and how it is written. Without a treatment its rows are copied as they are. */
export interface Treated extends History {
  treatment?: Treatment | undefined
}

export interface Settlement {
  copies: readonly CheckedCopy[]
  main: Treated
  /** Histories that become conversations of their own. One is `stored` already after an interrupted repair. */
  branches: (Treated & { header: Header; stored: boolean })[]
}

export const pathFor = ({ site, encoding }: Target, { id, cwd, version }: Header): string =>
  join(site.storeRoot, projectKey(cwd), encodeId(id), logFileName({ version, encoding }))

const ROW_FIXES: Fix[] = ['keep-loadable', 'mend-rows', 'mend-header', 'switch-preset']

export const hasSoundRows = ({ flaws }: CheckedCopy): boolean => !flaws.some(({ fix }) => ROW_FIXES.includes(fix))

/** Writes a history under an id, which may be a new one. */
export function writeHistory(
  path: string,
  { copy, treatment }: Treated,
  id: string,
  encoding: Encoding,
): Promise<void> {
  const { body } = copy
  const isSameId = id === copy.header.id
  const remapping = { ids: new Map([[copy.header.id, id]]), directory: (directory: string) => directory }
  return writeLog(path, encoding, { ...(treatment ?? copy).header, id }, async (sink) => {
    const canCopy = isSameId && body.encoding === encoding
    if (!treatment && canCopy && !body.startsWithHeader) return sink.copyBytes(body.path, body.bodyStart, body.bytes)
    for await (const { rows, stored } of treatment?.batches() ?? unchanged(body)) {
      const lines = rows.map(
        ({ row, line }) => (!isSameId && remapRow(row, remapping) ? undefined : line) ?? JSON.stringify(row),
      )
      if (stored && canCopy) await sink.copyBytes(body.path, stored.start, stored.end)
      else if (lines.length > 0) await sink.writeLines(Buffer.from(`${lines.join('\n')}\n`))
    }
  })
}

/** A copy that lives on under a new id is erased with that conversation. */
export function ownersIn({ main, branches }: Settlement, copy: CheckedCopy): string[] {
  const ids = branches.filter((branch) => branch.copy === copy).map(({ header }) => header.id)
  return copy === main.copy || ids.length === 0 ? [...ids, main.copy.header.id] : ids
}

/** Saves, for a person to read, the rows that will be in no conversation. */
export async function keepRests(repair: Repair, settlement: Settlement): Promise<void> {
  const { copies, main, branches } = settlement
  for (const copy of copies.filter(isTangled)) {
    const kept = [main, ...branches].filter((history) => history.copy === copy)
    const isKept = (line: number) => kept.some(({ treatment }) => treatment?.keeps(line))
    await keepRest(repair, copy.body, ownersIn(settlement, copy).at(-1), isKept)
  }
}

/** Gives a copy a directory to itself in the same project, where its own session's step finds it. */
export async function moveOut(repair: Repair, { body, older }: Copy): Promise<void> {
  const directory = join(dirname(dirname(body.path)), `misplaced-${randomUUID()}`)
  for (const file of [body, ...older]) {
    const path = join(directory, basename(file.path))
    await repair.move(file.path, path)
    file.path = path
  }
}

export async function settle(repair: Repair, settlement: Settlement, target: Target): Promise<void> {
  const { copies, main, branches } = settlement
  const { copy: keeper } = main
  const { id } = keeper.header
  const path = keeper.inPlace ? keeper.body.path : pathFor(target, keeper.header)
  const [from, to] = [dirname(keeper.body.path), dirname(path)]
  const ownersOf = (copy: CheckedCopy) => ownersIn(settlement, copy)

  await keepRests(repair, settlement)
  for (const branch of branches.filter(({ stored }) => !stored)) {
    await repair.write(pathFor(target, branch.header), (temporary) =>
      writeHistory(temporary, branch, branch.header.id, target.encoding),
    )
  }
  // DSH 0.2 builds on a cached record, which may have seen rows that are leaving.
  if (isTangled(keeper) || (branches.length > 0 && !keeper.inPlace))
    await repair.setAside(recordFile(target.site, id), id)

  const others = copies.filter((copy) => copy !== keeper)
  // A link would be left pointing at a copy that is set aside.
  const leadsTo = await realpath(keeper.body.path)
  const paths = await Promise.all(others.map(({ body }) => realpath(body.path)))
  if (paths.includes(leadsTo) && (await lstat(keeper.body.path)).isSymbolicLink())
    await repair.replaceLink(keeper.body.path, ownersOf(keeper))
  const replaced = others.find(({ body }) => body.path === path)
  for (const copy of others) {
    if (copy === replaced) continue
    // Lowest first, or an earlier generation would become the conversation for a moment.
    for (const file of [...copy.older, copy.body]) await repair.setAside(file.path, ownersOf(copy))
  }

  const isIntact = keeper.state === 'sound' && keeper.named.encoding === target.encoding && hasSoundRows(keeper)
  if (isIntact && keeper.inPlace) return
  const keepsName = basename(path) === basename(keeper.body.path)
  if (isIntact && keepsName && !keeper.loose && !(await exists(to))) return repair.move(from, to)

  // Copied, not moved: until the last step the source is whole, and a rerun sees that it contains the target.
  const leaving = from === to ? [] : keeper.older
  for (const older of leaving) {
    const beside = join(to, basename(older.path))
    if (!(await exists(beside))) await repair.write(beside, (temporary) => writeSynced(temporary, joined([older.path])))
  }
  await repair.write(
    path,
    (temporary) => writeHistory(temporary, main, id, target.encoding),
    ownersOf(replaced ?? keeper),
  )
  if (path !== keeper.body.path)
    for (const file of [...leaving, keeper.body]) await repair.setAside(file.path, ownersOf(keeper))
}
