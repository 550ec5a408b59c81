import { mkdir, readFile, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { callTool, Home, repositoryRoot } from '@dsh-housekeeping/testkit/host/index'

/** The sandbox always allows /tmp, so a denial needs a home elsewhere, even when the checkout is there. */
export const homeOutsideTemp = () =>
  Home.create(repositoryRoot.startsWith('/tmp/') ? '/var/tmp' : join(repositoryRoot, '.cache', 'merge'))

export async function writeFiles(directory, files) {
  await mkdir(directory, { recursive: true })
  for (const [path, content] of Object.entries(files)) {
    await mkdir(dirname(join(directory, path)), { recursive: true })
    await writeFile(join(directory, path), content)
  }
}

export const statusesIn = (text) =>
  Object.fromEntries([...text.matchAll(/^\[([\w-]+)\] ([a-z-]+)/gm)].map(([, root, status]) => [root, status]))

let count = 0

/** Makes a folder per root and the group "app" of them, which replaces every other group. */
export async function makeGroup(base, groupFile, filesByRoot, extras = {}) {
  const parent = join(base, `app-${++count}`)
  const at = (...parts) => join(parent, ...parts)
  const ids = Object.keys(filesByRoot)
  for (const id of ids) if (filesByRoot[id]) await writeFiles(at(id), filesByRoot[id])
  const roots = ids.map((id) => ({ id, path: at(id), ...extras[id] }))
  await writeFile(groupFile, JSON.stringify({ version: 1, groups: { app: { roots } } }, null, 2))
  const read = (id, path) => readFile(at(id, path), 'utf8').catch(() => undefined)
  return { at, read, copies: (path) => Promise.all(ids.map((id) => read(id, path))) }
}

/** A conversation in a real host, whose model makes one tool call per turn. */
export async function conversationIn(host, cwd, agentPreset) {
  const { sessionId } = await host.api.rpc('session.create', { cwd, agentPreset })
  async function call(tool, args = {}) {
    const prompt = `Call ${++count}`
    host.model.on(prompt, callTool(tool, args), 'Done.')
    const { toolResults, events } = await host.api.prompt(sessionId, prompt)
    const [{ text, isError }] = toolResults
    const meta = events.find(({ type }) => type === 'tool/result').data.meta
    return { text, isError, statuses: statusesIn(text), meta, events }
  }
  const setMode = (mode) =>
    host.evaluate(
      (ctx, id, next) => void ctx.agents.get(id).session.append('sandbox/mode', { mode: next }),
      sessionId,
      mode,
    )
  return { sessionId, call, setMode }
}
