import { createHash } from 'node:crypto'
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'

export interface Content {
  bytes: Buffer
  mtimeMs: number
}

/** A home at one instant, by relative path, parents first. A directory is null. */
export type Image = ReadonlyMap<string, Content | null>

/** SQLite writes the lock past Node, and it holds nothing. The rest is a real DSH's installation. */
const NOT_IMAGED = /^(housekeeping\/lock|(?!(sessions|storages|attachments|housekeeping)(\/|$)).*)$/

/** A 64th of a second survives `utimes` exactly, so a restored file has the stamp that a journal entry recorded. */
export const coarse = (ms: number): number => Math.floor(ms / 15.625) * 15.625

export function readImage(home: string): Image {
  const image = new Map<string, Content | null>()
  function visit(prefix: string): void {
    for (const entry of readdirSync(join(home, prefix), { withFileTypes: true })) {
      const name = prefix + entry.name
      const path = join(home, name)
      if (NOT_IMAGED.test(name)) continue
      image.set(name, entry.isFile() ? { bytes: readFileSync(path), mtimeMs: coarse(statSync(path).mtimeMs) } : null)
      if (entry.isDirectory()) visit(`${name}/`)
    }
  }
  visit('')
  return image
}

export function writeImage(home: string, image: Image): void {
  rmSync(home, { recursive: true, force: true })
  mkdirSync(home)
  for (const [name, content] of image) {
    const path = join(home, name)
    if (!content) {
      mkdirSync(path, 0o700)
      continue
    }
    writeFileSync(path, content.bytes, { mode: 0o600 })
    utimesSync(path, content.mtimeMs / 1000, content.mtimeMs / 1000)
  }
}

export const hash = (data: string | Buffer): string => createHash('sha1').update(data).digest('hex')

/** Remembers a result for as long as its argument lives. */
export function cached<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>()
  return (key) => (known.has(key) ? known : known.set(key, compute(key))).get(key)!
}

const TIMES = /\b0*1\d{12}(\.\d+)?\b|\d{4}-\d\d-\d\dT[\d:.-]{12}Z/g
const HOST_TEMPORARY = /^storages\/\.[\w-]+\.tmp$/

const timelessHash = cached((bytes: Buffer) => hash(bytes.toString('latin1').replace(TIMES, '')))

/** Equal for images that differ only in the time of day, and in temporary files that the host never reads again. */
export const keyOf = cached((image: Image) => {
  const kept = [...image].filter(([name]) => !HOST_TEMPORARY.test(name))
  const lines = kept.map(([name, content]) => `${name.replace(TIMES, '')} ${content && timelessHash(content.bytes)}`)
  return hash(lines.sort().join('\n'))
})

export const partOf = (image: Image, wanted: (name: string) => boolean): Image =>
  new Map([...image].filter(([name]) => wanted(name)))

/** The paths that only one has, or whose bytes differ. */
export function differences(left: Image, right: Image): string[] {
  return [...new Set([...left.keys(), ...right.keys()])].filter((name) => {
    const [one, other] = [left.get(name), right.get(name)]
    return one && other ? !one.bytes.equals(other.bytes) : one !== other
  })
}
