import { App, type Browser } from '@dsh-housekeeping/testkit/browser/index'
import { once } from 'node:events'
import { mkdtemp, readFile, rm } from 'node:fs/promises'
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { build } from 'tsup'

/** A proxy may mount DSH under a prefix, so a root-absolute request gets 404 here. */
const MOUNT = '/behind/proxy/'

async function buildPage(react: 18 | 19): Promise<string> {
  const outDir = await mkdtemp(join(tmpdir(), 'dsh-double-'))
  const folderOf = (name: string) => dirname(fileURLToPath(import.meta.resolve(`${name}/package.json`)))
  await build({
    config: false,
    silent: true,
    entry: { page: join(import.meta.dirname, 'page.tsx') },
    outDir,
    format: 'iife',
    platform: 'browser',
    target: 'es2022',
    noExternal: [/./],
    define: { 'process.env.NODE_ENV': '"development"' },
    esbuildOptions(options) {
      options.jsx = 'automatic'
      if (react === 19) options.alias = { react: folderOf('react-19'), 'react-dom': folderOf('react-dom-19') }
    },
  })
  return readFile(join(outDir, 'page.global.js'), 'utf8').finally(() => rm(outDir, { recursive: true }))
}

type Route = (request: IncomingMessage, response: ServerResponse) => unknown

interface Options {
  react?: 18 | 19
  /** Answers a request for which `routes` has nothing. It gets the path as the host would see it. */
  forward?: (path: string, request: IncomingMessage, response: ServerResponse) => unknown
}

/** Serves the 0.2 stand-in. `routes` are keyed by their path below `api/dsh-housekeeping/`. */
export async function startDouble({ react = 19, forward }: Options = {}) {
  const script = await buildPage(react)
  const routes: Record<string, Route> = {}
  const server = createServer((request, response) => {
    const path = new URL(request.url ?? '', 'http://localhost').pathname
    const route = routes[path.replace(`${MOUNT}api/dsh-housekeeping/`, '')]
    if (route) return void route(request, response)
    if (forward && path.startsWith(`${MOUNT}api/`))
      return void forward(request.url!.replace(MOUNT, '/'), request, response)
    if (path !== MOUNT) return void response.writeHead(404).end()
    response.setHeader('content-type', 'text/html; charset=utf-8')
    response.end('<!doctype html><html lang="en"><link rel="icon" href="data:,"><div id="root"></div>')
  }).listen(0, '127.0.0.1')
  await once(server, 'listening')

  return {
    routes,
    /** A tab with these built browser halves loaded. In the page, `double` controls the stand-in. */
    async open(browser: Browser, bundles: string[]): Promise<App> {
      const app = new App(await browser.newPage(), 'en')
      app.page.setDefaultTimeout(15_000)
      await app.page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}${MOUNT}`)
      await app.page.addScriptTag({ content: script })
      for (const path of bundles) await app.page.addScriptTag({ path })
      return app
    },
    stop() {
      server.closeAllConnections()
      server.close()
    },
  }
}
