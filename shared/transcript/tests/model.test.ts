import { buildConversation } from '@dsh-housekeeping/testkit/logs/index'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { shownText } from '../markdown/index.ts'
import { callsIn, entriesOf, saidIn, transcriberOf } from '../model/index.ts'
import { answer, call, EVERYTHING, logOf, logsOf, prompt, result, shared } from './logs.ts'

async function read(log) {
  const transcriber = await transcriberOf(log)
  // Each is copied as it comes, so that a result which arrives after its entry would be missed.
  const entries = await Array.fromAsync(entriesOf(log, transcriber), (entry) => structuredClone(entry))
  return [...entries, ...transcriber.queued()]
}
const messagesOf = async (log) =>
  (await read(log)).filter(({ index }) => index !== undefined).map((entry) => `${entry.role}: ${saidIn(entry)}`)

test.each([0, 1, 2, 3, 4])('a log of format v%i reads as the chat', async (version) => {
  const subagents = [{ title: 'Audit', prompts: ['Audit the cart'] }]
  const [root, child] = logsOf(
    buildConversation({ cwd: '/shop', version, prompts: ['One', 'Two'], images: 1, subagents }),
  )
  const entries = await read(root)
  expect(entries.filter(({ role }) => role === 'user').map((entry) => [entry.turn, saidIn(entry)])).toEqual([
    [1, 'One'],
    [2, 'Two'],
  ])
  expect(entries.find(({ role }) => role === 'user').parts[0].kind).toBe('image')
  expect(entries.filter(({ role }) => role === 'system').map(saidIn)).toEqual([expect.stringContaining('coding agent')])
  expect(entries.filter(({ role }) => role === 'context').map(saidIn)).toEqual([expect.stringContaining('Background')])
  const reading = {
    name: 'read',
    summary: expect.stringMatching(/^src\/.*\.ts$/),
    output: [{ text: expect.stringMatching(/^1: /), language: 'ts' }],
  }
  expect(entries.flatMap(callsIn)).toMatchObject([{ name: 'subagent', summary: 'Audit' }, reading, reading])
  expect((await messagesOf(child))[0]).toBe('agent: Audit the cart')
})

test.each([0, 4])('a subagent that starts from a copy of the history shows only its own, in v%i', async (version) => {
  const forkOf = buildConversation({ cwd: '/shop', version, prompts: ['Inherited'], turns: 1 })
  const options = { cwd: '/shop', version, seed: 2, forkOf, prompts: ['Own'], turns: 1 }
  const prompts = async (log) => (await messagesOf(log)).filter((line) => !line.startsWith('assistant'))
  expect(await prompts(logsOf(buildConversation({ cwd: '/shop', version, seed: 3, subagents: [options] }))[1])).toEqual(
    ['agent: Own'],
  )
  expect(await prompts(logsOf(buildConversation(options))[0])).toEqual(['user: Inherited', 'user: Own'])
})

test('only a person’s prompt to a subagent is the user’s', async () => {
  const rows = [
    prompt('Task'),
    prompt('More', { kind: 'coordinator', senderSessionId: 'parent' }),
    prompt('Still more', { kind: 'agent-message', senderSessionId: 'parent' }),
    prompt('From its own child', { kind: 'agent-message', senderSessionId: 'other' }),
    prompt('Typed', { kind: 'user', rpcId: 'r' }),
  ]
  expect(await messagesOf(logOf(rows, { origin: 'subagent', parentSession: 'parent' }))).toEqual([
    'agent: Task',
    'agent: More',
    'agent: Still more',
    'user: Typed',
  ])
})

test('only what a person or the model said is a message, in the older shapes too', async () => {
  const { data } = prompt('Steered')
  const rows = [
    { type: 'steering/message', data: { turn: 1, message: data } },
    { type: 'assistant/message', data: { content: [{ type: 'text', text: 'Flat' }] } },
    { type: 'user/message', data: { ...data, content: 'A string' } },
    prompt('Injected', { kind: 'plugin' }),
    { ...answer('Shortened'), surfaceOp: { op: 'replace' } },
    answer({ type: 'reasoning', text: 'Hm' }, null),
  ]
  expect(await messagesOf(logOf(rows))).toEqual(['user: Steered', 'assistant: Flat', 'user: A string'])
})

test('a prompt is there from when it is sent, once, unless it is taken back', async () => {
  const message = { ...prompt('Next').data, id: 'm' }
  const splice = (data) => ({
    type: 'agent/inbox/spliced',
    data: { target: 'next-turn', start: 0, inserted: [], ...data },
  })
  const steps = [splice({ inserted: [message] }), splice({ removedCount: 1 }), { type: 'user/message', data: message }]
  for (const count of [1, 2, 3]) {
    expect(await read(logOf(steps.slice(0, count)))).toMatchObject([
      { index: 0, role: 'user', ...(count < 3 && { queued: true }) },
    ])
  }
  expect(await read(logOf([steps[0], splice({ removedCount: 1, outcome: 'canceled' })]))).toEqual([])
})

test('search sees the values of a call, and not their names or a file’s content', async () => {
  const calls = [
    call('bash', { command: 'npm ci', workdir: 'C:\\shop' }),
    call('write', { file_path: 'a.ts', content: 'body' }),
  ]
  expect(shownText((await read(logOf([answer(...calls)])))[0])).toBe('npm ci\nC:\\shop\na.ts')
})

test('calls that share an id get their results in order, and a script’s calls are inside it', async () => {
  const inner = { rootCallId: 'c', name: 'bash', arguments: { command: 'ls' }, content: 'a.txt', isError: true }
  const rows = [
    answer(call('run_code', { code: 'x' }), call('two', {})),
    { type: 'tool/ptc-dispatch', data: inner },
    result('1'),
    result('2'),
  ]
  expect(callsIn((await read(logOf(rows)))[0])).toMatchObject([
    { output: [{ name: 'bash', summary: 'ls', failed: true, output: [{ text: 'a.txt' }] }, { text: '1' }] },
    { output: [{ text: '2' }] },
  ])
})

test('a row past the limits of parsing is noted, and the rest is read', async () => {
  const deep = `{"type":"user/message","data":${'['.repeat(2000)}${']'.repeat(2000)}}`
  const { body, partial } = await shared([logOf([`${JSON.stringify(prompt('Before'))}\n${deep}`, answer('After')])])
  expect(body).toMatch(/Before.*too large to show.*After/s)
  expect(partial).toEqual(['root'])
})

test('rows of any shape give a whole file', async () => {
  const types = [
    'user/message',
    'assistant/message',
    'tool/result',
    'agent/inbox/spliced',
    'turn/end',
    'command/run',
    'tool/code-dispatch',
  ]
  const keys =
    'message content source kind type text name arguments attachment attachmentId inserted start reason command old_string new_string'
  const values = [fc.constantFrom('user', 'text', 'tool-call', 'image', 'reasoning', '{', null), fc.double()]
  const data = fc.anything({ key: fc.constantFrom(...keys.split(' ')), values, maxKeys: 8 })
  const row = fc.record({ type: fc.constantFrom(...types), time: fc.oneof(...values), data })
  await fc.assert(
    fc.asyncProperty(fc.array(row), async (rows) => {
      expect((await shared([logOf(rows)], { include: EVERYTHING })).file).toMatch(/<\/html>\n$/)
    }),
    { seed: 5, numRuns: 150 },
  )
})
