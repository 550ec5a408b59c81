import { execFile } from 'node:child_process'
import { mkdir, readFile, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { siteOf } from '@dsh-housekeeping/core/site'
import { Home } from '@dsh-housekeeping/testkit/host/index'
import {
  framesOf,
  readLog,
  snapshotDirectory,
  storedLogs,
  toJsonl,
  writeHome,
  zstdFrame,
} from '@dsh-housekeeping/testkit/logs/index'
import { examine } from '../src/check/examine.ts'
import { fix } from '../src/repair/fix.ts'

export const CLI = join(import.meta.dirname, '../lib/cli.js')

export function runCli(args, env = {}, command = [process.execPath, CLI]): Promise<{ code; stdout; stderr }> {
  return new Promise((resolve) =>
    execFile(
      command[0],
      [...command.slice(1), ...args],
      { env: { ...process.env, NO_COLOR: '1', ...env } },
      (error, stdout, stderr) => resolve({ code: error?.code ?? 0, stdout, stderr }),
    ),
  )
}

export async function put(path, content) {
  await mkdir(dirname(path), { recursive: true, mode: 0o700 })
  await writeFile(path, content, { mode: 0o600 })
}

export const framesIn = async (path) => [...framesOf(await readFile(path))]
export const asLog = (header, ...appends) =>
  Buffer.concat([[header], ...appends].map((rows) => zstdFrame(toJsonl(rows))))
export const faultsOf = ({ findings }) => findings.filter(({ severity }) => severity !== 'notice')
export const codesOf = (findings) => [...new Set(findings.map(({ code }) => code))]

/** A healthy home of two workspaces, and what its conversations must hold after any repair. */
export async function createScene(conversations, options = {}) {
  const home = await Home.create()
  const written = await writeHome(home, {
    workspaces: ['shop', 'notes'],
    conversations,
    defaults: { streaming: 'little' },
    ...options,
  })
  const logs = []
  for (const log of written.conversations) {
    const { header, rows } = await readLog(log.path)
    logs.push({
      ...log,
      header,
      rows,
      title: log.conversation.title,
      directory: dirname(log.path),
      expected: rows,
      branches: [],
    })
  }
  const registryFile = home.path('storages', 'workspace.json')
  const registry = async () => JSON.parse(await readFile(registryFile, 'utf8'))
  return {
    home,
    logs,
    workspaces: written.workspaces,
    registryFile,
    cacheFile: home.path('storages', 'session_projcache.json'),
    registry,
    async editRegistry(edit) {
      const document = await registry()
      await edit(document.global, document.tables.workspaces, document)
      await writeFile(registryFile, JSON.stringify(document, null, 2))
    },
    check: async (more = {}) => examine(await siteOf(home.dir), { deep: true, ...more }),
    fix: async (more = {}) => fix(await siteOf(home.dir), { deep: true, ...more }, async () => {}),
    cli: (...args) => runCli(['--home', home.dir, ...args]),
    snapshot: (ignore = ['housekeeping']) => snapshotDirectory(home.dir, { ignore }),
    /** The rows of every conversation, by the test kit's own reader. */
    async stored() {
      const roots = (await storedLogs(home.dir)).filter(({ header }) => !header.origin)
      return new Map(
        await Promise.all(roots.map(async ({ header, path }) => [header.id, (await readLog(path)).rows] as const)),
      )
    },
    [Symbol.asyncDispose]: () => home.remove(),
  }
}
