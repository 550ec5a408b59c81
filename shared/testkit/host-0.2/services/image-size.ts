// Stands in for the decoder of packages/attachment/attachment-local/src/normalization.ts @471b1767. Reads headers only.

function jpegSize(bytes: Buffer) {
  let at = 2
  while (![0xffc0, 0xffc1, 0xffc2].includes(bytes.readUInt16BE(at))) at += 2 + bytes.readUInt16BE(at + 2)
  return { width: bytes.readUInt16BE(at + 7), height: bytes.readUInt16BE(at + 5) }
}

function webpSize(bytes: Buffer) {
  const kind = bytes.toString('latin1', 12, 16)
  if (kind === 'VP8X') return { width: bytes.readUIntLE(24, 3) + 1, height: bytes.readUIntLE(27, 3) + 1 }
  if (kind === 'VP8 ') return { width: bytes.readUInt16LE(26) & 0x3fff, height: bytes.readUInt16LE(28) & 0x3fff }
  const packed = bytes.readUInt32LE(21)
  return { width: (packed & 0x3fff) + 1, height: ((packed >>> 14) & 0x3fff) + 1 }
}

/** Undefined when the bytes do not start as an image does. */
export function measureImage(bytes: Buffer) {
  const start = bytes.toString('latin1', 0, 12)
  try {
    if (start.startsWith('\x89PNG'))
      return { mediaType: 'image/png', width: bytes.readUInt32BE(16), height: bytes.readUInt32BE(20) }
    if (start.startsWith('GIF8'))
      return { mediaType: 'image/gif', width: bytes.readUInt16LE(6), height: bytes.readUInt16LE(8) }
    if (start.startsWith('\xff\xd8')) return { mediaType: 'image/jpeg', ...jpegSize(bytes) }
    return start.endsWith('WEBP') ? { mediaType: 'image/webp', ...webpSize(bytes) } : undefined
  } catch {
    return undefined
  }
}
