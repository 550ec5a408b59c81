import { ensureBrowser } from './find.ts'

/** Runs before any test file, so that two of them never install a browser at once. */
export function setup(): void {
  ensureBrowser()
}
