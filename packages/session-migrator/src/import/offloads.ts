import { isRecord, valueAt, type Row } from '@dsh-housekeeping/core/session-log'

/** Depth first, as DSH counts them. */
function imagesIn(content: unknown): Record<string, unknown>[] {
  if (!Array.isArray(content)) return []
  return content.filter(isRecord).flatMap((block) => (block.type === 'image' ? [block] : imagesIn(block.content)))
}

const contentOf = ({ type, data }: Row) =>
  type === 'user/message' ? valueAt(data, 'content') : type === 'tool/result' && valueAt(data, 'message', 'content')

/**
 * DSH 0.2 logs which images it no longer sends by their place in a message, and cannot load a log that names a place
 * with no image. This wraps a rewrite of one log that may turn images into text, and keeps those places right.
 */
export function keepingOffloads(rewrite: (row: Row) => boolean): (row: Row) => boolean {
  const lostBySeq = new Map<unknown, number[]>()

  function renumber(target: unknown): unknown[] {
    const lost = lostBySeq.get(valueAt(target, 'seq'))
    if (!lost || !isRecord(target) || !Array.isArray(target.imageIndexes)) return [target]
    const imageIndexes = (target.imageIndexes as number[])
      .filter((index) => !lost.includes(index))
      .map((index) => index - lost.filter((gone) => gone < index).length)
    return imageIndexes.length > 0 ? [{ ...target, imageIndexes }] : []
  }

  return (row) => {
    const named = row.type === 'image/offload' && valueAt(row.data, 'targets')
    if (Array.isArray(named) && named.some((target) => lostBySeq.has(valueAt(target, 'seq')))) {
      const targets = named.flatMap(renumber)
      // DSH refuses an empty list, and the row has to keep its seq, so it becomes a splice that changes nothing.
      Object.assign(
        row,
        targets.length > 0
          ? { data: { targets } }
          : { type: 'agent/inbox/spliced', data: { target: 'next-turn', start: 0, inserted: [] } },
      )
      return true
    }
    const images = imagesIn(contentOf(row))
    const changed = rewrite(row)
    const lost = images.flatMap(({ type }, index) => (type === 'image' ? [] : index))
    if (lost.length > 0) lostBySeq.set(row.seq, lost)
    return changed
  }
}
