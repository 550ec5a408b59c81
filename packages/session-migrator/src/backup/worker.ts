import { parentPort } from 'node:worker_threads'
import type { LogOnDisk } from './home.ts'
import { scanFile } from './scan.ts'

let last: Promise<unknown> = Promise.resolve()

async function answer(logs: LogOnDisk[]): Promise<void> {
  const scans = []
  for (const log of logs) scans.push(await scanFile(log).catch(() => undefined))
  parentPort!.postMessage(scans)
}

parentPort!.on('message', (logs: LogOnDisk[]) => void (last = last.then(() => answer(logs))))
