// Carries out what `plan.ts` decided for one session. What is new is in place before anything old goes.
import { randomUUID } from 'node:crypto'
import { lstat } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { exists, writeSynced } from '@dsh-housekeeping/core/base'
import {
  encodeId,
  logFileName,
  parseLine,
  projectKey,
  remapRow,
  seqRangeOf,
  writeLog,
  type Encoding,
  type Header,
} from '@dsh-housekeeping/core/session-log'
import type { Site } from '@dsh-housekeeping/core/site'
import { endsInherited, mendLine, type Requests } from '../log/rows.ts'
import { bodyLines, type Body } from '../log/salvage.ts'
import { pickLines } from '../log/strands.ts'
import { joined } from '../repair/manifest.ts'
import type { Repair } from '../repair/repair.ts'
import { recordFile } from '../titles/cache.ts'
import { isTangled, type CheckedCopy, type History } from './histories.ts'
import type { Copy } from './survey.ts'

export interface Target {
  site: Site
  encoding: Encoding
  requests: Requests
}

export interface Settlement {
  copies: readonly CheckedCopy[]
  main: History
  /** Histories that become conversations of their own. One is `stored` already after an interrupted repair. */
  branches: (History & { header: Header; stored: boolean })[]
}

export const pathFor = ({ site, encoding }: Target, { id, cwd, version }: Header): string =>
  join(site.storeRoot, projectKey(cwd), encodeId(id), logFileName({ version, encoding }))

export const hasSoundRows = ({ flaws }: CheckedCopy): boolean =>
  !flaws.some(({ fix }) => fix === 'keep-loadable' || fix === 'mend-rows' || fix === 'mend-header')

/** The header claims what the rows show to be inherited: less, in a fork that is cut inside that part. */
async function fitSeed(header: Header, { copy, strand }: History): Promise<Header> {
  const isMarked = header.version >= 2
  const mayDiffer = strand || copy.flaws.some(({ fix }) => fix === 'mend-header')
  if (!mayDiffer || (!isMarked && typeof header.seedLength !== 'number')) return header
  let [events, isSeeded] = [0, false]
  for await (const lines of pickLines(copy.body, (line) => strand?.[line] ?? !strand)) {
    for (const row of lines.flatMap((line) => parseLine(line) ?? [])) {
      events += seqRangeOf(row)!.count
      isSeeded ||= endsInherited(row)
    }
  }
  return { ...header, ...(isMarked ? { isSeeded } : { seedLength: Math.min(events, Number(header.seedLength)) }) }
}

async function writeHistory(
  path: string,
  history: History,
  wanted: Header,
  { encoding, requests }: Target,
): Promise<void> {
  const { copy, strand } = history
  const header = await fitSeed(wanted, history)
  const { body } = copy
  const sameId = header.id === copy.header.id
  const remapping = { ids: new Map([[copy.header.id, header.id]]), directory: (directory: string) => directory }
  function rewrite(line: string): string[] {
    const row = parseLine(line)
    // Only a torn last line gets here unparsed.
    return row
      ? [mendLine(row, !sameId && remapRow(row, remapping) ? JSON.stringify(row) : line, header, requests)]
      : []
  }
  return writeLog(path, encoding, header, async (sink) => {
    if (sameId && hasSoundRows(copy) && body.encoding === encoding && !body.startsWithHeader) {
      return sink.copyBytes(body.path, body.bodyStart, body.bytes)
    }
    let number = 0
    for await (const piece of bodyLines(body)) {
      if ('damage' in piece) continue
      const { lines, stored } = piece
      const kept = lines.flatMap((line) => ((strand?.[number++] ?? !strand) ? rewrite(line) : []))
      const isUnchanged = stored && body.encoding === encoding && lines.every((line, at) => line === kept[at])
      if (isUnchanged) await sink.copyBytes(body.path, stored.start, stored.end)
      else if (kept.length > 0) await sink.writeLines(Buffer.from(`${kept.join('\n')}\n`))
    }
  })
}

/** Saves as plain JSONL the rows that will be in no conversation. */
export function keepReadable(
  repair: Repair,
  body: Body,
  sessionId: string | undefined,
  kept: readonly History[] = [],
): Promise<void> {
  async function* rows() {
    for await (const lines of pickLines(body, (line) => !kept.some(({ strand }) => strand?.[line]))) {
      yield lines.map((line) => `${line}\n`).join('')
    }
  }
  return repair.keep('set-aside.jsonl', sessionId, rows())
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

export async function settle(repair: Repair, { copies, main, branches }: Settlement, target: Target): Promise<void> {
  const { copy: keeper } = main
  const { id } = keeper.header
  const path = keeper.inPlace ? keeper.body.path : pathFor(target, keeper.header)
  const [from, to] = [dirname(keeper.body.path), dirname(path)]
  // A copy that lives on under a new id is erased with that conversation.
  function ownersOf(copy: CheckedCopy): string[] {
    const ids = branches.filter((branch) => branch.copy === copy).map(({ header }) => header.id)
    return copy === keeper || ids.length === 0 ? [...ids, id] : ids
  }

  for (const copy of copies.filter(isTangled)) {
    await keepReadable(
      repair,
      copy.body,
      ownersOf(copy).at(-1),
      [main, ...branches].filter((history) => history.copy === copy),
    )
  }
  for (const branch of branches.filter(({ stored }) => !stored)) {
    await repair.write(pathFor(target, branch.header), (temporary) =>
      writeHistory(temporary, branch, branch.header, target),
    )
  }
  // DSH 0.2 builds on a cached record, which may have seen rows that are leaving.
  if (isTangled(keeper) || (branches.length > 0 && !keeper.inPlace))
    await repair.setAside(recordFile(target.site, id), id)

  const others = copies.filter((copy) => copy !== keeper)
  // A link would be left pointing at a copy that is set aside.
  if (others.length > 0 && (await lstat(keeper.body.path)).isSymbolicLink()) {
    await repair.write(
      keeper.body.path,
      (temporary) => writeSynced(temporary, joined([keeper.body.path])),
      ownersOf(keeper),
    )
  }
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
    (temporary) => writeHistory(temporary, main, keeper.header, target),
    ownersOf(replaced ?? keeper),
  )
  if (path !== keeper.body.path)
    for (const file of [...leaving, keeper.body]) await repair.setAside(file.path, ownersOf(keeper))
}
