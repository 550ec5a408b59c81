// Finding logs, and every fault that finding them can meet.
// Follows packages/session/session-persistence-jsonl/src/index.ts @d3e8828a.
import { closeSync, existsSync, openSync, readdirSync, readSync, realpathSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { field } from '../json.ts'
import { hostError } from '../service.ts'
import type { Flavour } from '../types.ts'
import { firstLine } from './frames.ts'
import { readHeader } from './header.ts'
import { CURRENT_VERSION, encodeId, logName, parseLogName, sessionDirectory } from './layout.ts'
import { refusingCorruption } from './validate.ts'

export interface Generation {
  path: string
  version: number
}

const entries = (directory: string) =>
  statSync(directory, { throwIfNoEntry: false }) ? readdirSync(directory, { withFileTypes: true }) : []
const subdirectories = (directory: string) =>
  entries(directory).flatMap((entry) => (entry.isDirectory() ? [join(directory, entry.name)] : []))

const duplicate = (id: string) =>
  new Error(`duplicate JSONL session id "${id}" appears in multiple project directories`)

function refuseFlatFiles(project: string, prefix = '') {
  const flat = entries(project).find(
    (entry) => entry.isFile() && entry.name.startsWith(prefix) && /\.jsonl(\.zstd)?$/.test(entry.name),
  )
  if (flat) throw new Error(`session artifact "${join(project, flat.name)}" uses the unsupported flat-file layout`)
}

function readStart(path: string) {
  const descriptor = openSync(path, 'r')
  try {
    const start = Buffer.allocUnsafe(1 << 16)
    return start.subarray(0, readSync(descriptor, start))
  } finally {
    closeSync(descriptor)
  }
}

function parseOrUndefined(line = ''): unknown {
  try {
    return JSON.parse(line)
  } catch {
    return undefined
  }
}

export function createDiscovery(root: string, zstd: boolean, flavour: Flavour) {
  function newestIn(directory: string): Generation | undefined {
    let newest: Generation | undefined
    for (const { name } of entries(directory)) {
      const log = parseLogName(name)
      const path = join(directory, name)
      if (log && log.zstd !== zstd) {
        throw new Error(`session artifact "${path}" does not match the compression this backend is configured for`)
      }
      if (log && log.version > (newest?.version ?? -1)) newest = { path, version: log.version }
    }
    return newest
  }

  function generations() {
    return subdirectories(root).flatMap((project) => {
      refuseFlatFiles(project)
      return subdirectories(project).flatMap((directory) => newestIn(directory) ?? [])
    })
  }

  function find(id: string) {
    const found = subdirectories(root).flatMap((project) => {
      refuseFlatFiles(project, `${encodeId(id)}.jsonl`)
      return newestIn(join(project, encodeId(id))) ?? []
    })
    if (found.length > 1) throw duplicate(id)
    return found[0]
  }

  /** Undefined for a malformed header. */
  function identify({ path, version }: Generation) {
    const start = readStart(path)
    const row = parseOrUndefined(refusingCorruption(path, () => firstLine(start, zstd)))
    const stated = field(row, 'version')
    if (typeof stated !== 'number') return undefined
    if (stated !== version) {
      throw new Error(`session generation filename identifies v${version}, but its header identifies v${stated}`)
    }
    if (version > CURRENT_VERSION)
      throw hostError('SessionFormatUnsupportedError', `"${path}" uses log format v${version}`)
    const read = readHeader(row, flavour)
    if (!read) return undefined
    const expected = join(sessionDirectory(root, read.header), logName(version, zstd))
    if (path !== expected && !(existsSync(expected) && realpathSync.native(expected) === realpathSync.native(path))) {
      throw new Error(`corrupt session log "${path}": header id "${read.header.id}" and cwd identify "${expected}"`)
    }
    return { ...read, path, version }
  }

  function identifyAll() {
    const seen = new Set<string>()
    return generations().flatMap((generation) => {
      try {
        const log = identify(generation)
        if (!log) return []
        if (seen.has(log.header.id)) throw duplicate(log.header.id)
        seen.add(log.header.id)
        return [log]
      } catch (error) {
        if (/^Session(FormatUnsupported|PersistenceCorruption)Error$/.test(String(field(error, 'name')))) return []
        throw error
      }
    })
  }

  return { newestIn, generations, find, identify, identifyAll }
}
