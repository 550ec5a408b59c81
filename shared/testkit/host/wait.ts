import { setTimeout as sleep } from 'node:timers/promises'

/** Polls until `check` gives something truthy, and returns it. */
export async function waitFor<T>(
  what: string,
  check: () => T | false | undefined | Promise<T | false | undefined>,
  timeoutMs = 60_000,
): Promise<T> {
  const deadline = performance.now() + timeoutMs
  for (let pause = 5; performance.now() < deadline; pause = Math.min(pause * 1.5, 100)) {
    const result = await check()
    if (result) return result
    await sleep(pause)
  }
  throw new Error(`Waited ${timeoutMs / 1000} s for ${what}.`)
}
