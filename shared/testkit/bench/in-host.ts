// Runs inside a benchmarked host, through `host.call`.
import { mkdir, writeFile } from 'node:fs/promises'
import { Session } from 'node:inspector/promises'
import { dirname } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'

const WINDOW_MS = 50
const IDLE_CPU_MS = 5
const MOST_WINDOWS = 200

/** Waits until earlier work has ended, and collects its garbage, whose room would hide that much of a job's memory. */
export async function settle(): Promise<void> {
  setFlagsFromString('--expose-gc')
  runInNewContext('gc')({ type: 'major', execution: 'sync', flavor: 'last-resort' })
  for (let window = 0; window < MOST_WINDOWS; window++) {
    const before = process.cpuUsage()
    await sleep(WINDOW_MS)
    const { user, system } = process.cpuUsage(before)
    if ((user + system) / 1000 < IDLE_CPU_MS) return
  }
}

const inspector = new Session()

export async function startProfile(): Promise<void> {
  inspector.connect()
  await inspector.post('Profiler.enable')
  await inspector.post('Profiler.start')
}

export async function saveProfile(_: unknown, path: string): Promise<void> {
  const { profile } = await inspector.post('Profiler.stop')
  inspector.disconnect()
  await mkdir(dirname(path), { recursive: true })
  await writeFile(path, JSON.stringify(profile))
}
