// Built as search-worker.js. See helpers.ts.
import { parentPort } from 'node:worker_threads'
import type { LogFile } from '@dsh-housekeeping/core/session-log'
import { extract } from './extract.ts'
import { extractionOf } from './extraction.ts'

let previous = Promise.resolve()

parentPort!.on('message', (file: LogFile) => {
  // One at a time, so that the answers keep the order of the questions.
  previous = previous.then(async () => {
    try {
      parentPort!.postMessage(await Array.fromAsync(extract(extractionOf(file)), ({ bytes }) => bytes))
    } catch {
      parentPort!.postMessage(undefined)
    }
  })
})
parentPort!.postMessage(undefined)
