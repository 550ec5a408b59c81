// One change to a log that DSH wrote, and what DSH then makes of it.
import { callTool } from '@dsh-housekeeping/testkit/model/index'
import { readLog, storedTree } from '@dsh-housekeeping/testkit/logs/index'

/** A conversation by the real DSH: tool calls, a to-do list, a command, a compaction and a new title. */
export async function recordConversation(host, workspace) {
  const { api, model } = host
  const read = (file_path) => callTool('read', { file_path })
  model.on('Turn 2', read('a.txt'), [read('a.txt'), read('b.txt')], 'Answer 2')
  model.on('Turn 5', callTool('todo_write', { todos: [{ content: 'Ship it', status: 'pending' }] }), 'Answer 5')
  model.on('Turn 1', `Answer 1 ${`${'la'.repeat(300)} `.repeat(6)}`)
  for (const turn of [3, 4]) model.on(`Turn ${turn}`, `Answer ${turn}`)
  const id = await api.converse(workspace, 'Turn 1')
  for (const turn of [2, 3]) await api.prompt(id, `Turn ${turn}`)
  await api.idle(id)
  await host.evaluate(
    (ctx, id) => ctx.get('commands').execute(ctx.agents.get(id), '/compact', [], new AbortController().signal),
    id,
  )
  await api.rename(id, 'Renamed')
  for (const turn of [4, 5]) await api.prompt(id, `Turn ${turn}`)
  await api.idle(id)
  await host.evaluate((ctx, id) => ctx.sessions.flush(ctx.sessions.get(id)), id)
  const { header, rows } = await readLog((await storedTree(host.home.dir, id))[0].path)
  // Tool schemas would be most of the fields, and DSH only compares them.
  for (const { type, data } of rows)
    if (type === 'request/header') Object.assign(data.header, { system: 'Be brief.', tools: [] })
  return { header, rows }
}

const pathsIn = (value, path = []) =>
  Object.entries(typeof value === 'object' ? (value ?? {}) : {}).flatMap(([key, inner]) => [
    [...path, key],
    ...pathsIn(inner, [...path, key]),
  ])

const VALUES = [undefined, undefined, undefined, null, null, '', 'x', -1, 0, 1, 2, 1.5, 99, true, [], {}]

/** Changes one field, or now and then drops or doubles a row. Each type of event is as likely as any other. */
export function mutate(source, random) {
  const rows = structuredClone(source)
  const type = random.pick([
    ...new Set(rows.map((row) => row.type)),
    'user/message',
    'assistant/message',
    'assistant/chunk',
    'tool/result',
  ])
  const at = rows.indexOf(random.pick(rows.filter((row) => row.type === type)))
  const turn = 1 + source.slice(0, at).filter((row) => row.type === 'turn/end').length
  const kind = random.next()
  if (kind < 0.06) return { rows: rows.toSpliced(at, 1), turn, name: `${type} ${at} dropped` }
  if (kind < 0.08) return { rows: rows.toSpliced(at, 0, rows[at]), turn, name: `${type} ${at} doubled` }
  const path = random.pick(pathsIn(rows[at]))
  const value = random.pick(VALUES)
  const holder = path.slice(0, -1).reduce((inner, key) => inner[key], rows[at])
  if (value !== undefined) holder[path.at(-1)] = structuredClone(value)
  else if (Array.isArray(holder)) holder.splice(Number(path.at(-1)), 1)
  else delete holder[path.at(-1)]
  return { rows, turn, name: `${type} ${at} ${path.join('.')} = ${JSON.stringify(value)}` }
}

/** Why the real DSH does not show the whole conversation or take a prompt in it. Undefined if it does both. */
export async function refusalOf(host, id, rows, app?) {
  try {
    await host.api.history(id)
    // DSH may also keep a sound beginning and drop the rest without a word.
    const size = rows.reduce((sum, row) => sum + (row.data?.texts?.length ?? 1), 0)
    const stored = await host.evaluate(
      async (ctx, id) => (await ctx.sessionPersistence.readFrom(id, 0)).events.length,
      id,
    )
    if (stored < size) return 'load: the end is dropped'
  } catch (error) {
    return `load: ${error.message}`
  }
  const shown = app && (await failureInPage(app, id))
  if (shown) return `page: ${shown}`
  try {
    const { reason, events } = await host.api.prompt(id, 'Go on')
    const { error } = events.at(-1).data.reason
    // A model that is not there is no fault of the log: the user picks another.
    return reason === 'completed' || /NO_ADAPTER|UNSUPPORTED_REASONING/.test(error?.code)
      ? undefined
      : `prompt: ${JSON.stringify(error)}`
  } catch (error) {
    return error.code === 'model-unavailable' ? undefined : `prompt: ${error.message}`
  }
}

async function failureInPage(app, id) {
  const before = app.errors.length
  const failure = await app.page
    .evaluate(async (id) => {
      const sessions = window.dshContext.get('sessions')
      if (!sessions.list.getSnapshot().byId[id]) await sessions.refresh()
      sessions.open(id)
      const { session } = sessions.binding(id)
      await session.open()
      for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame)
      const { openState, openError } = session.getSnapshot()
      return openState === 'open' ? undefined : (openError?.message ?? openState)
    }, id)
    .catch((error) => error.message.split('\n')[0])
  return failure ?? app.errors.slice(before)[0]?.split('\n')[0]
}

/** Lets `failureInPage` open a conversation by its id, through the context that DSH's page gives our plugin. */
export async function exposeContext(app) {
  await app.page.route(/registry-doctor\/client/, async (route) => {
    const response = await route.fetch()
    const exposing = 'return{...module.exports,apply:(ctx)=>module.exports.apply(window.dshContext=ctx)}}})'
    await route.fulfill({
      response,
      body: (await response.text()).replace(/return module\.exports\s*\}\s*\}\)/, exposing),
    })
  })
  await app.reload()
}
