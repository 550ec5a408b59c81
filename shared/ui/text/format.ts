/** DSH keeps `<html lang>` on the language that the user chose. */
const language = (): string => document.documentElement.lang || 'en'

// Building a formatter costs far more than using one, and a long list formats on every scroll.
const formatters = new Map<string, unknown>()
function formatter<T>(kind: string, create: (language: string) => T): T {
  const key = `${kind} ${language()}`
  if (!formatters.has(key)) formatters.set(key, create(language()))
  return formatters.get(key) as T
}

export const formatNumber = (value: number): string =>
  formatter('number', (tag) => new Intl.NumberFormat(tag, { maximumFractionDigits: 1 })).format(value)

export function formatBytes(bytes: number): string {
  const units = ['B', 'KB', 'MB', 'GB', 'TB']
  let unit = 0
  for (; bytes >= 999.5 && unit < units.length - 1; unit++) bytes /= 1000
  return `${formatNumber(bytes < 10 ? bytes : Math.round(bytes))} ${units[unit]}`
}

export const formatDate = (time: number | Date): string =>
  formatter('date', (tag) => new Intl.DateTimeFormat(tag, { dateStyle: 'medium', timeStyle: 'short' })).format(time)

export const formatList = (items: string[]): string =>
  formatter('list', (tag) => new Intl.ListFormat(tag)).format(items)

/** Cuts a name for use inside a sentence, between whole characters. */
export function shorten(text: string, length = 60): string {
  const characters = Array.from(formatter('characters', (tag) => new Intl.Segmenter(tag)).segment(text))
  const cut = characters[length]
  return cut ? `${text.slice(0, cut.index)}…` : text
}
