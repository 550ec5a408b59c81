// Names in DSH's export layout, as they are after any system's ZIP tool has handled them.

export const nameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1)

/** Ends in a slash, or is empty. */
export const directoryOf = (path: string): string => path.slice(0, path.lastIndexOf('/') + 1)

/** What macOS adds to an archive or a foreign disk. */
export const isLitter = (path: string): boolean => /(^|\/)(__MACOSX\/|\._[^/]*$|\.DS_Store$)/.test(path)

const FILE_ATTACHMENT = /(?:^|\/)files\/[\da-f]{2}\/([\da-f]{64})\/[^/]+$/i
const IMAGE_NAME = /([\da-f]{64})\.(?:png|jpe?g|webp|gif)$/i

/** An attached file can have any name, that of a log or a ZIP too. */
export const isFileAttachment = (path: string): boolean => FILE_ATTACHMENT.test(path)

export const mayBeAttachment = (path: string): boolean => /(^|\/)(media|files)\/|\.(png|jpe?g|webp|gif)$/i.test(path)

/** The SHA-256 in an attachment's name. Windows cannot keep the colon before it, so that is not asked for. */
export const claimedHash = (path: string): string | undefined =>
  (FILE_ATTACHMENT.exec(path) ?? IMAGE_NAME.exec(path))?.[1]?.toLowerCase()

/** The format in a name that DSH gives to a log. Undefined for any other name. */
export function generationOf(path: string): number | undefined {
  const match = /^session(?:\.v(\d+))?\.jsonl(?:\.zstd?)?$/i.exec(nameOf(path))
  return match && !isFileAttachment(path) ? Number(match[1] ?? 0) : undefined
}

export const isJsonl = (path: string): boolean => /\.jsonl(\.zstd?)?$/i.test(path) && !isFileAttachment(path)

export const isArchive = (path: string): boolean =>
  /\.(zip|t?gz|tar|7z|rar|xz|bz2)$/i.test(path) && !isFileAttachment(path)

/** Whether the exporter filed this log as another's descendant. */
export const isFiledAsDescendant = (path: string): boolean => /(^|\/)subagents\/[^/]+\/[^/]+$/i.test(path)

/** A store keeps a log's older formats beside it, and reads only the newest. A file of another name stays. */
export function withoutOlderFormats<File>(files: readonly File[], pathOf: (file: File) => string): File[] {
  const newest = files.reduce((highest, file) => Math.max(highest, generationOf(pathOf(file)) ?? 0), 0)
  return files.filter((file) => (generationOf(pathOf(file)) ?? newest) === newest)
}
