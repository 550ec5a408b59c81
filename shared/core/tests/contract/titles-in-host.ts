// Runs inside a real DSH 0.1.
import { storageTable } from '../../host/context.ts'
import { TitlesInOneFile } from '../../host/dsh-0.1/titles.ts'

const titled = (title) => ({ identity: { createdAt: 1 }, rows: { title: { ver: 1, seq: 1, val: title } } })

export async function save(ctx, changes) {
  let writes = 0
  const stop = ctx.on('domain/changed', ({ domain }) => void (writes += Number(domain === 'session_projcache')))
  const titles = new TitlesInOneFile(ctx)
  for (const [id, title] of Object.entries(changes)) await titles['set'](id, title ? titled(title) : undefined)
  await titles.save()
  stop()
  return { writes }
}

export const dropInMemory = (ctx, id) => new TitlesInOneFile(ctx).forget([id])

export async function race(ctx, rounds) {
  for (let round = 0; round < rounds; round++) {
    const titles = new TitlesInOneFile(ctx)
    await titles['set'](`ours-${round}`, titled('Ours'))
    const putByHost = () => storageTable(ctx, 'session_projcache', 'sessions').put(`theirs-${round}`, titled('Theirs'))
    const writes = [() => titles.save(), putByHost]
    await Promise.all((round % 2 ? writes : writes.toReversed()).map((write) => write()))
  }
}
