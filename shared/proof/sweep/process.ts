// What the sweep changes about its own process, so that runs repeat exactly and it can tell when one has ended.
import crypto from 'node:crypto'
import fs from 'node:fs'
import { syncBuiltinESMExports } from 'node:module'
import { join } from 'node:path'
import { setImmediate } from 'node:timers/promises'
import { pathToFileURL } from 'node:url'
import { callbackify, format } from 'node:util'
import zlib from 'node:zlib'
import { pluginDir } from '@dsh-housekeeping/testkit/host/repository'
import { hash } from './image.ts'

const QUIET_TURNS = 3
const PATIENCE_MS = 30_000

let idSeed = ''
let idCount = 0
let openLocks = 0
let doctorRuns = 0
let clockRuns = false
const realNow = performance.now.bind(performance)

/** What plugins, the doctor and unhandled rejections have said. */
export const printed: string[] = []
export const unhandled: unknown[] = []

export function seedIds(seed: string): void {
  idSeed = seed
  idCount = 0
}

function nextId(): crypto.UUID {
  const digits = hash(`${idSeed}:${idCount++}`)
  return digits.replace(/^(.{8})(.{4})(.{3})(.{3})(.{12}).*/, '$1-$2-4$3-8$4-$5') as crypto.UUID
}

/** The thread pool would finish side-by-side work in any order. */
function compressAtOnce(): void {
  for (const name of ['zstdCompress', 'zstdDecompress'] as const) {
    const atOnce = zlib[`${name}Sync`] as (...args: unknown[]) => Buffer
    zlib[name] = callbackify(async (...args: unknown[]) => atOnce(...args)) as never
  }
}

export function takeOverProcess(): void {
  compressAtOnce()
  // Work that gives way every few milliseconds would do so at another step in each run.
  performance.now = () => (clockRuns ? realNow() : 0)
  // Cordis captures a stack for every effect, which is a tenth of a start.
  Error.stackTraceLimit = 0
  crypto.randomUUID = globalThis.crypto.randomUUID = nextId
  const sqlite = process.getBuiltinModule('node:sqlite')
  sqlite.DatabaseSync = class extends sqlite.DatabaseSync {
    constructor(path: string) {
      super(path)
      openLocks++
    }

    override close() {
      super.close()
      openLocks--
    }
  }
  // The doctor would look through every process of the machine for a DSH, twice in each of thousands of runs.
  fs.promises.readdir = new Proxy(fs.promises.readdir, {
    apply: (readdir, self, args) => (args[0] === '/proc' ? Promise.resolve([]) : Reflect.apply(readdir, self, args)),
  })
  syncBuiltinESMExports()
  console.log = console.warn = console.error = (...args) => void printed.push(format(...args))
  process.on('unhandledRejection', (error) => unhandled.push(error))
}

/** For work with timeouts. */
export function withRunningClock<Result>(work: () => Promise<Result>): Promise<Result> {
  clockRuns = true
  return work().finally(() => (clockRuns = false))
}

/** A plugin puts off most of its start with a timer. Within `work`, those end at once. */
export async function withoutDelays(work: () => Promise<void>): Promise<void> {
  const { setTimeout } = globalThis
  globalThis.setTimeout = ((callback: () => void) => {
    void setImmediate().then(callback)
    return setTimeout(() => {})
  }) as typeof setTimeout
  await work().finally(() => (globalThis.setTimeout = setTimeout))
}

/** A plugin recovers in the background, and holds the home's lock while it does. */
export async function untilIdle(): Promise<void> {
  const deadline = Date.now() + PATIENCE_MS
  for (let quiet = 0; quiet < QUIET_TURNS; quiet = openLocks > 0 ? 0 : quiet + 1) {
    if (Date.now() > deadline) throw new Error("the home's lock was never given back")
    await setImmediate()
  }
}

/** Runs the built `dsh-registry-doctor` in this process. */
export async function runDoctor(home: string, flags: string[]): Promise<{ exitCode: number; output: string }> {
  const cli = join(pluginDir('registry-doctor'), 'lib/cli.js')
  const start = printed.length
  process.argv = [process.execPath, cli, '--home', home, '--force', '--json', ...flags]
  const url = `${pathToFileURL(cli).href}?${doctorRuns++}`
  await import(url)
  const exitCode = Number(process.exitCode)
  process.exitCode = undefined
  return { exitCode, output: printed.slice(start).join('\n') }
}
