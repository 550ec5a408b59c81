// Runs inside a real DSH 0.1.
import { storageTable } from '../../host/context.ts'
import { TitleCache } from '../../host/title-cache.ts'

export const putByHost = (ctx, id, record) => storageTable(ctx, 'session_projcache', 'sessions').put(id, record)

export async function save(ctx, records) {
  let writesByHost = 0
  const stop = ctx.on('domain/changed', ({ domain }) => void (writesByHost += Number(domain === 'session_projcache')))
  const cache = new TitleCache(ctx, true)
  for (const [id, record] of Object.entries(records)) await cache.set(id, record ?? undefined)
  await cache.save()
  stop()
  return { writesByHost }
}

export async function dropInMemory(ctx, id) {
  await new TitleCache(ctx, true).set(id, undefined)
}

export async function race(ctx, rounds, record) {
  for (let round = 0; round < rounds; round++) {
    const cache = new TitleCache(ctx, true)
    await cache.set(`ours-${round}`, record)
    const writes = [() => cache.save(), () => putByHost(ctx, `theirs-${round}`, record)]
    await Promise.all((round % 2 ? writes : writes.toReversed()).map((write) => write()))
  }
}
