/** A path in the user's home as DSH shows it, from `~`. */
export const shortPath = (path: string, home: string | undefined): string =>
  home && ['/', '\\'].some((slash) => path.startsWith(home + slash)) ? `~${path.slice(home.length)}` : path
