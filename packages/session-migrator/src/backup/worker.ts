import { parentPort } from 'node:worker_threads'
import { readRange, roomForSmallFiles } from '@dsh-housekeeping/core/session-log'
import type { LogOnDisk } from './home.ts'
import { scanLog } from './scan.ts'

const room = roomForSmallFiles()
let last: Promise<unknown> = Promise.resolve()

async function answer(logs: LogOnDisk[]): Promise<void> {
  const scans = []
  for (const log of logs) scans.push(await scanLog(log, readRange(log.path, 0, log.bytes, room)).catch(() => undefined))
  parentPort!.postMessage(scans)
}

parentPort!.on('message', (logs: LogOnDisk[]) => void (last = last.then(() => answer(logs))))
