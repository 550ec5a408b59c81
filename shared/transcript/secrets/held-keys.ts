import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { parseEnv } from 'node:util'
import { codeOf, unlessMissing } from '@dsh-housekeeping/core/base'
import yaml from 'yaml'
import { isSecretName } from './assignments.ts'
import { isAddress, isPlaceholder, looksRandom } from './values.ts'

/** A shorter value, such as a local model's `none`, is no key and would take ordinary words with it. */
const SHORTEST_KEY = 8

type Setting = { name: string; value: string; section: unknown }

/** A file that is there and cannot be read stops the share, since its keys would stay in. */
async function textOf(path: string): Promise<string> {
  const reading = unlessMissing(readFile(path)).catch((error: unknown) => {
    // Python's virtual environments are often called `.env`.
    if (codeOf(error) !== 'EISDIR') throw error
  })
  return new TextDecoder().decode((await reading) ?? undefined)
}

/** Every text in a YAML file, also in one that has a fault. */
async function settingsIn(path: string): Promise<Setting[]> {
  const settings: Setting[] = []
  const text = await textOf(path)
  const document = yaml.parseDocument(text, { schema: 'failsafe', uniqueKeys: false })
  // A fault can hide the lines after it from the parser, and a key on one of them must still go.
  for (const [, name = '', value = ''] of document.errors.length > 0 ? text.matchAll(/(\w+): +["']?([^\s"']+)/g) : []) {
    settings.push({ name, value, section: undefined })
  }
  yaml.visit(document, {
    Pair(_, { key, value }, ancestors) {
      const section = ancestors.find((ancestor) => yaml.isPair(ancestor))?.key
      if (!yaml.isScalar(value)) return
      settings.push({ name: String(key), value: String(value.value), section: yaml.isScalar(section) && section.value })
    },
  })
  return settings
}

export interface KeyPlaces {
  home: string
  /** The folder and the environment that DSH was started in. */
  folder: string
  environment: Record<string, string | undefined>
  /** A running DSH's own answer, which covers a store that is not in the home. */
  resolve?: ((name: string) => Promise<string | undefined>) | undefined
}

/** The keys that a DSH holds. They are only compared with, and never leave the process. */
export async function heldKeys({ home, folder, environment, resolve }: KeyPlaces): Promise<string[]> {
  // DSH 0.1 stores a map of names to keys. DSH 0.2 has that under `refs`, beside `records` of logins.
  const stored = (await settingsIn(join(home, '.credentials.yaml'))).filter(
    ({ name, value, section }) =>
      section !== 'records' || isSecretName(name) || /^(?:access|refresh)$/.test(name) || looksRandom(value),
  )
  const settings = await settingsIn(join(home, 'settings.yaml'))
  const named = new Set([
    'DEEPSEEK_API_KEY',
    ...settings.filter(({ name }) => name === 'apiKeyEnv').map(({ value }) => value),
  ])
  const variables = [
    environment,
    parseEnv(await textOf(join(home, '.env'))),
    parseEnv(await textOf(join(folder, '.env'))),
  ]
    .flatMap((layer) => Object.entries(layer))
    .map(([name, value = '']) => ({ name, value }))
  const secret = [...settings, ...variables].filter(
    ({ name, value }) =>
      named.has(name) || (isSecretName(name) && !name.endsWith('PWD') && !isAddress(value) && !isPlaceholder(value)),
  )
  const resolved = await Promise.all([...named].map(async (name) => (await resolve?.(name)) ?? ''))
  const values = [...stored, ...secret].map(({ value }) => value).concat(resolved)
  return [...new Set(values.map((value) => value.replace(/^Bearer /, '').trim()))].filter(
    ({ length }) => length >= SHORTEST_KEY,
  )
}
