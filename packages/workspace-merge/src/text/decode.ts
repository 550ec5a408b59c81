import { isUtf8 } from 'node:buffer'

const BOM = '\uFEFF'

export const bomOf = (text: string): string => (text.startsWith(BOM) ? BOM : '')

export const withoutBom = (text: string): string => text.slice(bomOf(text).length)

/** The text with its BOM, so that writing it gives the same bytes. Undefined for binary or other encodings. */
export const decodeText = (bytes: Buffer): string | undefined =>
  isUtf8(bytes) && !bytes.includes(0) ? bytes.toString() : undefined
