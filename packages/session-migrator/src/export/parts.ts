import { MAX_PART_BYTES } from '../config.ts'

/** One more is the manifest, and 65,535 itself tells a reader to look for ZIP64. */
const MAX_PART_FILES = 65_533
/** Keeps a manifest well within the million JSON values that an import reads. */
const MAX_PART_CONVERSATIONS = 10_000

interface Sized {
  bytes: number
  files: { length: number }
}

export const fitsInAPart = ({ bytes, files }: Sized): boolean =>
  bytes <= MAX_PART_BYTES && files.length <= MAX_PART_FILES

/** Deals conversations into parts, in order. None is split, so that each part imports alone. */
export function intoParts<Item extends Sized>(conversations: readonly Item[], partBytes: number): Item[][] {
  const parts: Item[][] = []
  let bytes = Infinity
  let files = 0
  for (const conversation of conversations) {
    const isFull = parts.at(-1)?.length === MAX_PART_CONVERSATIONS
    if (isFull || bytes + conversation.bytes > partBytes || files + conversation.files.length > MAX_PART_FILES) {
      parts.push([])
      bytes = files = 0
    }
    parts.at(-1)!.push(conversation)
    bytes += conversation.bytes
    files += conversation.files.length
  }
  return parts
}
