import { globSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import { readManifest } from '../host/repository.ts'

export interface Peer {
  name: string
  version: string
  /** The file of its host half. */
  main: string
}

/** The packages directly inside a folder. Each must be ready to load, with its dependencies installed. */
export function packagesIn(folder: string): Peer[] {
  return globSync('*/package.json', { cwd: folder }).map((file) => {
    const dir = resolve(folder, dirname(file))
    const { name, version, main = 'index.js' } = readManifest(dir) as Omit<Peer, 'main'> & Partial<Peer>
    return { name, version, main: resolve(dir, main) }
  })
}
