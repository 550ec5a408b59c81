// A DSH with all five plugins, for a user whose name has Chinese and a space in it.
import { mkdir, readdir, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { afterAll, beforeAll, expect } from 'vitest'
import { allPlugins, continuableSubagent } from '../../host/index.ts'
import { png } from '../../logs/index.ts'
import { Windows } from '../index.ts'

const PICTURE = png()

export const pathOf = (plugin, route) => `/api/dsh-housekeeping/${plugin}/${route}`

/** What the plugins' pages send, to a host of either system. */
export function clientOf(host) {
  const routesOf = (plugin) => async (route, body?) =>
    (await (body ? host.api.post(pathOf(plugin, route), body) : host.api.fetch(pathOf(plugin, route)))).json()
  const doctor = routesOf('registry-doctor')
  return {
    mover: routesOf('move-to-workspace'),
    migrator: routesOf('session-migrator'),
    archive: routesOf('session-archive'),
    merge: routesOf('workspace-merge'),
    doctor,
    /** With an image and a subagent. */
    async conversation(place, title) {
      host.model.on(title, continuableSubagent(`Help with ${title}`), `Answer to ${title}`)
      return host.api.converse(place, title, { images: [PICTURE] })
    },
    /** Takes a turn, and says what the model was given. */
    async continued(id) {
      expect(await host.api.prompt(id, 'Go on')).toMatchObject({ reason: 'completed' })
      const { system, images } = host.model.requests.findLast(({ prompt }) => prompt === 'Go on')
      const folder = /working directory is (.*)\.\n/.exec(system)[1]
      return { folder, images, subagents: (await host.api.subagents(id)).length }
    },
    /** The doctor finds no fault, and no operation has left anything lying about. */
    async expectTidy() {
      const faults = (await doctor('check', { deep: true })).findings.filter(({ severity }) => severity !== 'notice')
      const lying = ['journal', 'staging'].map((name) => readdir(host.home.path('housekeeping', name)).catch(() => []))
      expect([...faults, ...(await Promise.all(lying)).flat()]).toEqual([])
    },
  }
}

/** Its fields are there once the tests run. */
export function onWindows() {
  const scene = {
    async folder(drive, name, files = { 'README.md': name }) {
      const path = await scene.windows.folder(drive, ...name.split('\\'))
      for (const [file, content] of Object.entries(files)) {
        const local = join(scene.windows.local(path), file)
        await mkdir(dirname(local), { recursive: true })
        await writeFile(local, content)
      }
      return path
    },
    workspace: async (...args) => scene.host.api.createWorkspace(await scene.folder(...args)),
  }
  beforeAll(async () => {
    scene.windows = await Windows.start()
    scene.home = await scene.windows.home('张 三')
    scene.host = await scene.windows.host({ home: scene.home, plugins: allPlugins() })
    Object.assign(scene, clientOf(scene.host))
  })
  afterAll(async () => {
    await scene.host?.stop()
    await scene.windows?.stop()
  })
  return scene
}

/** Well past the 260 characters of MAX_PATH, and past the 251 at which DSH cuts the name of a project's folder. */
export const LONG = Array.from(
  { length: 6 },
  (_, level) => `第${level}层 ${'very-long-folder-name '.repeat(2).trim()}`,
).join('\\')

export const whole = (folder) => ({ folder, images: 1, subagents: 1 })
