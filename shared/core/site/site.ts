import { readFile } from 'node:fs/promises'
import { dirname, isAbsolute, join } from 'node:path'
import { namesIn, unlessMissing } from '../base/index.ts'
import { valueAt, type Encoding } from '../session-log/index.ts'

/** Where one DSH keeps its data. */
export interface Site {
  home: string
  registryFile: string
  storeRoot: string
  /** Absent when no setting says; the logs then decide. */
  encoding?: Encoding | undefined
  /** The user named the encoding, so it holds even if every log has the other. */
  isEncodingChosen?: boolean
  /** A settings file that moves the data to a place that only DSH can compute. */
  unclearSettings?: string | undefined
}

const STORE_ROW = 'session-persistence-jsonl'
const STORAGE_ROW = 'storage-json'
const PATCH_FILE = 'cordis.patch.yml'

/** Undefined when the file names one of those rows but is no valid list. */
async function patchRows(file: string): Promise<unknown[] | undefined> {
  const text = await unlessMissing(readFile(file, 'utf8'))
  if (!text?.includes(STORE_ROW) && !text?.includes(STORAGE_ROW)) return []
  const { parseDocument } = (await import('yaml')).default
  // An expression (`!!js`) comes back as its source text, and is never run.
  const document = parseDocument(text.replace(/^\uFEFF/, ''))
  const rows: unknown = document.errors.length === 0 && (document.toJS() ?? [])
  return Array.isArray(rows) ? rows : undefined
}

function rootFrom(home: string, setting: string): string | undefined {
  const below = /^dshHomePath\(\s*['"]([^'"]+)['"]\s*\)$/.exec(setting)?.[1]
  return below === undefined ? (isAbsolute(setting) ? setting : undefined) : join(home, below)
}

/** DSH's defaults, changed by the patch files of the home and its profiles, and last by what the user says. */
export async function siteOf(home: string, given: Partial<Pick<Site, 'registryFile' | 'storeRoot' | 'encoding'>> = {}) {
  const site: Site = { home, registryFile: join(home, 'storages', 'workspace.json'), storeRoot: join(home, 'sessions') }
  const profiles = (await namesIn(join(home, 'profiles'))).sort().map((name) => join(home, 'profiles', name))
  for (const file of [...profiles, home].map((directory) => join(directory, PATCH_FILE))) {
    const rows = await patchRows(file)
    if (!rows && !given.storeRoot) site.unclearSettings = file
    for (const row of rows ?? []) {
      const [id, setting] = [valueAt(row, 'id'), valueAt(row, 'config', 'root')]
      if ((id !== STORE_ROW && id !== STORAGE_ROW) || typeof setting !== 'string') continue
      const root = rootFrom(home, setting)
      if (!root && !(id === STORE_ROW ? given.storeRoot : given.registryFile)) site.unclearSettings = file
      if (id === STORE_ROW) site.encoding = valueAt(row, 'config', 'compression') === 'none' ? 'plain' : 'zstd'
      if (root && id === STORE_ROW) site.storeRoot = root
      else if (root) site.registryFile = join(root, 'workspace.json')
    }
  }
  site.registryFile = given.registryFile ?? site.registryFile
  site.storeRoot = given.storeRoot ?? site.storeRoot
  site.encoding = given.encoding ?? site.encoding
  return site
}

/** Where DSH 0.1 keeps ratings and their notes. */
export const ratingsFileOf = ({ registryFile }: Site): string => join(dirname(registryFile), 'message_feedback.json')
