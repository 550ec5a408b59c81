import { ensurePrefix, stopWine } from './install.ts'

export default async function setup(): Promise<() => Promise<void>> {
  const prefix = await ensurePrefix()
  return () => stopWine(prefix)
}
