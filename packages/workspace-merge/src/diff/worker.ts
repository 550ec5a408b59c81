import { parentPort, workerData } from 'node:worker_threads'
import { computeHunks, type DiffJob } from './hunks.ts'

parentPort?.postMessage(computeHunks(workerData as DiffJob))
