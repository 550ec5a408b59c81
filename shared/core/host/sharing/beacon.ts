// A DSH with any of our plugins listens at a local address named for its home. That ends with the process, writes
// nothing to the home, and tells the home on Windows too, where the list of processes does not.
import { hash } from 'node:crypto'
import { once } from 'node:events'
import { realpathSync, rmSync } from 'node:fs'
import { connect, createServer, type Server } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { codeOf, report } from '../../base/refusal.ts'
import { processWide, whileAnyPlugin } from './process-wide.ts'

const HOSTS_PER_HOME = 4
const ANSWER_MS = 5000

/** What a host answers. Every later release keeps these fields. */
export interface Beacon {
  /** Absent when the host is too busy to answer. */
  pid?: number
  holdsRegistry: boolean
}

/** Only Windows and Linux have addresses that are not files. */
const isFile = process.platform !== 'win32' && process.platform !== 'linux'

function addressesOf(home: string): string[] {
  const name = `dsh-housekeeping-${hash('sha256', realpathSync.native(home)).slice(0, 24)}`
  const base = isFile ? join(tmpdir(), name) : process.platform === 'win32' ? `\\\\.\\pipe\\${name}` : `\0${name}`
  return Array.from({ length: HOSTS_PER_HOME }, (_, slot) => `${base}-${slot}`)
}

/** Never asked: after a stall, this process would take its own silence for another host's. */
const ownAddresses = () => processWide('beacon-addresses', () => new Set<string>())

async function ask(address: string): Promise<Beacon | undefined> {
  try {
    return JSON.parse(await text(connect({ path: address, signal: AbortSignal.timeout(ANSWER_MS) }))) as Beacon
  } catch (error) {
    return codeOf(error) === 'ABORT_ERR' ? { holdsRegistry: true } : undefined
  }
}

/** The other processes that say that they run on this home. */
export async function beaconsOn(home: string): Promise<Beacon[]> {
  const addresses = addressesOf(home).filter((address) => !ownAddresses().has(address))
  const answers = await Promise.all(addresses.map(ask))
  return answers.flatMap((answer) => (answer && answer.pid !== process.pid ? [answer] : []))
}

async function listen(server: Server, home: string): Promise<void> {
  for (const address of addressesOf(home)) {
    // Asked first, because a file outlasts its process, and Wine lets two listen at one pipe.
    if (await ask(address)) continue
    if (isFile) rmSync(address, { force: true })
    try {
      await once(server.listen(address), 'listening')
      ownAddresses().add(address)
      server.once('close', () => ownAddresses().delete(address))
      return
    } catch (error) {
      if (codeOf(error) !== 'EADDRINUSE') throw error
    }
  }
}

/** Returns the function that puts it out. */
export const lightBeacon = (home: string, holdsRegistry: () => boolean): (() => unknown) =>
  whileAnyPlugin('beacons', home, () => {
    const server = createServer((socket) => {
      const answer: Beacon = { pid: process.pid, holdsRegistry: holdsRegistry() }
      socket.on('error', () => {}).end(JSON.stringify(answer), () => socket.destroy())
    })
    // A connection that cannot be accepted must not end the host.
    server.on('error', () => {}).unref()
    const listening = listen(server, home).catch((error: unknown) => report('could not show that DSH runs', error))
    return () => listening.then(() => void server.close())
  })
