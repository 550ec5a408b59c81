import { closeSync, cpSync, fsyncSync, lstatSync, mkdirSync, openSync, readdirSync, readSync, rmSync } from 'node:fs'
import { join } from 'node:path'

const LARGE_FILE_BYTES = 1e6
// cp keeps a file's time only to the millisecond.
const TIME_SLACK_MS = 2

const scratch = Buffer.allocUnsafe(2 ** 20)

/** Otherwise the first way to run would read the file from the disk, and its rivals from memory. */
function bringIntoCache(path: string): void {
  const file = openSync(path, 'r')
  while (readSync(file, scratch) > 0);
  closeSync(file)
}

function mirrorFile(from: string, to: string): void {
  const [source, copy] = [lstatSync(from), lstatSync(to, { throwIfNoEntry: false })]
  if (copy?.size === source.size && Math.abs(copy.mtimeMs - source.mtimeMs) < TIME_SLACK_MS) return bringIntoCache(to)
  cpSync(from, to, { preserveTimestamps: true })
  // Otherwise the next measured fsync would pay for this copy.
  if (source.size > LARGE_FILE_BYTES) syncFile(to)
}

export function syncFile(path: string): void {
  const file = openSync(path, 'r+')
  fsyncSync(file)
  closeSync(file)
}

/** Makes `to` equal to `from`, copying only what differs. Folders named `profiles` hold installs and are left alone. */
export function mirror(from: string, to: string): void {
  mkdirSync(to, { recursive: true })
  const entries = readdirSync(from, { withFileTypes: true }).filter(({ name }) => name !== 'profiles')
  const kept = new Set(['profiles', ...entries.map(({ name }) => name)])
  for (const name of readdirSync(to)) if (!kept.has(name)) rmSync(join(to, name), { recursive: true })
  for (const entry of entries) (entry.isDirectory() ? mirror : mirrorFile)(join(from, entry.name), join(to, entry.name))
}
