import { readFileSync, writeFileSync } from 'node:fs'

/** Only Linux tells the peak of one stretch of a process's life. */
export const CAN_MEASURE_MEMORY = process.platform === 'linux'

export function peakMb(status: string): number {
  return Number(/^VmHWM:\s+(\d+) kB/m.exec(status)?.[1]) / 1024
}

/** Resets a process's peak resident memory. The result tells how far it has risen since. */
export function watchMemory(pid: number): () => number | undefined {
  if (!CAN_MEASURE_MEMORY) return () => undefined
  const peak = () => peakMb(readFileSync(`/proc/${pid}/status`, 'utf8'))
  writeFileSync(`/proc/${pid}/clear_refs`, '5')
  const before = peak()
  return () => Math.max(0, peak() - before)
}

/**
 * A virtual machine hands idle memory back, and the first write to such a page takes several times as long. Touching
 * some just before a job keeps that luck out of the time.
 */
export function touchFreeMemory(bytes: number): void {
  Buffer.alloc(bytes, 1).buffer.transfer(0)
}
