/** A path as people paste it: padded, quoted by "Copy as path", or starting at `~`. */
export function cleanTypedPath(text: string, home?: string): string {
  const path = text.trim().replace(/^(["'])(.*)\1$/, '$2')
  return home === undefined ? path : path.replace(/^~(?=$|[\\/])/, () => home)
}

/** The host would resolve anything else against its own working directory. */
export const isFullPath = (path: string): boolean => /^(\/|\\\\|[a-z]:[\\/])/i.test(path)
