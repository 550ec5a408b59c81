// What is removed however it is spelt: the user's own words, and the home folder.

const escaped = (text: string) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')

/** In any case, across a line break, and with Markdown's marks and escapes inside. */
export function wordPattern(word: string): RegExp {
  const pieces = word
    .trim()
    .split(/\s+/)
    .map((piece) => Array.from(piece, (one) => (/[!-/:-@[-`{-~]/.test(one) ? '\\\\?' : '') + escaped(one)).join(''))
  return new RegExp(pieces.join('[*_`]{0,3}\\s+[*_`]{0,3}'), 'gi')
}

/** Slashes of both kinds, doubled by JSON or encoded in an address, and the dashes of DSH's project folders. */
const SEPARATOR = String.raw`(?:\\{0,4}/|\\{1,8}|%2F|%5C)`

/** The group `before` is part of the path too. Undefined for a folder that names nobody, such as `/`. */
export function homePattern(home: string): RegExp | undefined {
  const names = home.split(/[\\/]+/).filter(Boolean)
  const drive = /^([A-Za-z]):$/.exec(names[0] ?? '')?.[1]
  const spellings = (name: string) => [...new Set([name, encodeURI(name.toWellFormed())])].map(escaped).join('|')
  const folders = names.slice(drive ? 1 : 0).map((name) => `(?:${spellings(name)})`)
  if (folders.length === 0) return undefined
  // Git Bash and WSL spell a drive as a folder.
  const root = drive ? `(?:${drive}(?::|%3A)|(?:/mnt)?/${drive})?` : ''
  const start = folders.length === 1 ? String.raw`(?<![\w.~)}\]*-])` : ''
  const path = folders.join(SEPARATOR)
  const projectKey = folders.join('-')
  // The names come first and their surroundings after, which is many times quicker to search for.
  const inPath = `${path}(?![\\w-]|\\.\\w)(?<=${start}(?<before>${root}${SEPARATOR})${path})`
  return new RegExp(folders.length > 1 ? `${inPath}|${projectKey}(?=-)(?<=-${projectKey})` : inPath, 'gi')
}

/** The home folder that a path lies in, for a conversation that came from another computer. */
export const homeAround = (path: string): string | undefined =>
  /^(?:\/home|\/Users|[A-Za-z]:[\\/]Users|\/mnt\/[a-z]\/Users)[\\/][^\\/]+/.exec(path)?.[0]
