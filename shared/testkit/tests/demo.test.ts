import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFile } from 'node:fs/promises'
import { fileURLToPath } from 'node:url'
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest'
import { allPlugins, Api, Home, ScriptedModel, waitFor } from '../host/index.ts'

const START = fileURLToPath(new URL('../demo/start.ts', import.meta.url))
let home

beforeAll(async () => {
  home = await Home.create()
})
afterAll(() => home.remove())

function start(flags = [], env = {}) {
  const child = spawn(process.execPath, [START, '--no-open', '--port', '0', '--dir', home.root, ...flags], {
    env: { ...process.env, HOME: home.root, DEEPSEEK_API_KEY: '', DSH_HOME: home.path('not-this'), ...env },
    detached: true,
  })
  const demo = {
    output: '',
    exited: once(child, 'close').then(([code]) => code),
    // As a terminal does, to the whole process group.
    pressCtrlC: () => process.kill(-Number(child.pid), 'SIGINT'),
    async api() {
      await waitFor('the demo', () => demo.output.includes('Ctrl-C') || child.exitCode !== null)
      expect(demo.output).toContain('Ctrl-C')
      return new Api(() => /Demo: +(\S+)/.exec(demo.output)[1])
    },
  }
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (demo.output += text))
  onTestFinished(async () => {
    child.kill()
    await demo.exited
  })
  return demo
}

async function installed() {
  const { dependencies } = JSON.parse(await readFile(home.path('profiles/web/package.json'), 'utf8'))
  return Object.keys(dependencies).map((name) => name.split('/')[1])
}

test('the demo is filled, answers, stops on Ctrl-C and keeps its conversations', async () => {
  const first = start()
  const api = await first.api()
  expect(await installed()).toEqual(allPlugins())
  expect(await api.workspaces()).toHaveLength(3)
  expect(await api.archivedIds()).toHaveLength(2)
  const sessions = await api.sessions()
  expect(sessions.filter(({ title }) => !title)).toEqual([])
  const { sessionId } = sessions.find(({ title }) => title === 'Review the checkout page')
  expect(await api.subagents(sessionId)).toHaveLength(2)
  expect(JSON.stringify(await api.history(sessionId))).toContain('image/png')
  expect((await api.prompt(sessionId, 'Hello')).text).toMatch(/working in `.*shop-web`/)
  expect((await api.prompt(sessionId, 'list files')).text).toContain('cart.js')
  expect((await api.prompt(sessionId, 'ask a subagent')).text).toContain('cart.js')

  const rival = start()
  expect(await rival.exited).toBe(1)
  expect(rival.output).toContain('already running')

  first.pressCtrlC()
  expect(await first.exited).toBe(0)
  await expect(api.workspaces()).rejects.toThrow('ECONNREFUSED')

  const real = await ScriptedModel.start()
  onTestFinished(() => real.close())
  const env = { DEEPSEEK_API_KEY: 'test-key', DEEPSEEK_BASE_URL: real.url }
  const again = await start(['--only', 'move-to-workspace'], env).api()
  expect(await installed()).toEqual(['move-to-workspace'])
  expect(await again.sessions()).toHaveLength(sessions.length + 1)
  expect(JSON.stringify(await again.history(sessionId))).toContain('list files')
  const notes = sessions.find(({ title }) => title === 'Draft a weekly summary')
  expect(await again.prompt(notes.sessionId, 'Hello')).toMatchObject({ text: 'Done: Hello' })
})

test('an unknown plugin or a busy port is refused with what to do', async () => {
  const unknown = start(['--only', 'absent'])
  expect(await unknown.exited).toBe(1)
  expect(unknown.output).toContain('move-to-workspace')

  const other = await ScriptedModel.start()
  onTestFinished(() => other.close())
  const busy = start(['--port', new URL(other.url).port])
  expect(await busy.exited).toBe(1)
  expect(busy.output).toContain('Choose another with --port')
})
