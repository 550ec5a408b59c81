import { execFileSync } from 'node:child_process'
import { globSync, readFileSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'

export const REPOSITORY = resolve(import.meta.dirname, '../..')

export interface Manifest {
  name: string
  version: string
  engines?: { dsh?: string }
  repository?: { url: string; directory?: string }
  homepage?: string
}

export interface Plugin {
  /** From the repository's root, with forward slashes, as git spells it. */
  folder: string
  manifest: Manifest
}

export const readJson = (path: string): unknown => JSON.parse(readFileSync(path, 'utf8'))

export const pluginsIn = (repository: string): Plugin[] =>
  globSync('packages/*/package.json', { cwd: repository })
    .sort()
    .map((path) => ({
      folder: dirname(path).replaceAll('\\', '/'),
      manifest: readJson(join(repository, path)) as Manifest,
    }))

export const git = (repository: string, ...args: string[]): string =>
  execFileSync('git', args, { cwd: repository, encoding: 'utf8' }).trim()

export const linesOf = (text: string): string[] => text.split('\n').filter(Boolean)
