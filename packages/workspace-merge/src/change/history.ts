// A conversation's records are its side files, so they follow it to a copy and go when it is deleted.
import { makeDirectory, namesIn, Refusal, remove, unlessMissing, writeAtomically } from '@dsh-housekeeping/core/base'
import { sideFileIn, sideFolder } from '@dsh-housekeeping/core/operation'
import { readFile, stat } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import type { Call, Runtime } from '../runtime.ts'
import { parseRecord, type UndoRecord } from './record.ts'

const KEPT_CALLS = 50
const KEPT_MS = 30 * 24 * 60 * 60 * 1000

/** Records are numbered from 1. The one record of version 1 has no number, and comes first. */
const ENDING = /^(?:\.(\d+))?\.json$/

export const historyFolder = ({ home }: Runtime): string => sideFolder(home, 'workspace-undo')

interface History {
  /** The records' paths, oldest first. */
  records: string[]
  next: string
}

export async function historyOf(call: Call): Promise<History> {
  const folder = historyFolder(call)
  const stem = sideFileIn(folder, call.exec.agent?.session.header.id ?? '')
  const key = basename(stem)
  const found = (await namesIn(folder))
    .flatMap((name) => {
      const match = name.startsWith(key) && ENDING.exec(name.slice(key.length))
      return match ? { path: join(folder, name), number: Number(match[1] ?? 0) } : []
    })
    .sort((left, right) => left.number - right.number)
  return { records: found.map(({ path }) => path), next: `${stem}.${(found.at(-1)?.number ?? 0) + 1}.json` }
}

export async function loadRecord(path: string): Promise<UndoRecord> {
  const text = await readFile(path, 'utf8')
  try {
    return parseRecord(text)
  } catch {
    const message = `${path} is damaged or from a newer release, so nothing was reverted. Revert the files with ws_edit.`
    throw new Refusal(422, 'undo-record-unreadable', message)
  }
}

/** A record without files is removed. */
export async function saveRecord(path: string, record: UndoRecord): Promise<void> {
  if (record.files.length === 0) return remove(path)
  await makeDirectory(dirname(path))
  await writeAtomically(path, JSON.stringify(record))
}

/** Call it once `next` has been added. */
export async function forgetEarliest({ records }: History): Promise<void> {
  for (const path of records.slice(0, 1 - KEPT_CALLS)) await remove(path)
}

export async function forgetOldChanges(runtime: Runtime): Promise<void> {
  const folder = historyFolder(runtime)
  for (const name of await namesIn(folder)) {
    const path = join(folder, name)
    const info = await unlessMissing(stat(path))
    if (info && Date.now() - info.mtimeMs > KEPT_MS) await remove(path)
  }
}
