import * as fc from 'fast-check'

/** A short log with every shape that DSH 0.1 has a rule for. It stops in the middle of a tool call. */
export function richLog(cwd) {
  const text = [{ type: 'text', text: 'Hello' }]
  const model = { kind: 'model', provider: 'p', model: 'm' }
  const step = (turn) => ({ turn, step: 1 })
  const append = { surfaceOp: 'append' }
  const replace = (start, end, ...sourceEventSeqs) => ({ surfaceOp: { op: 'replace', start, end }, sourceEventSeqs })
  const user = (id) => ({ id, role: 'user', content: text, source: { kind: 'user' } })
  const calling = (turn, id) => ({
    ...step(turn),
    message: {
      id: `a${id}`,
      role: 'assistant',
      content: [{ type: 'tool-call', id, name: 'read', arguments: '{}' }],
      source: model,
    },
  })
  const result = (content) => ({
    ...step(1),
    meta: { lines: 3 },
    message: {
      id: 'r',
      role: 'user',
      content: [{ type: 'tool-result', toolCallId: 'c1', content, isError: false }],
      source: { kind: 'tool', callId: 'c1' },
    },
  })
  const config = { provider: 'p', model: 'm', reasoningEffort: 'high', maxTokens: 9 }
  const events = [
    /* 0 */ ['turn/start', { turn: 1 }],
    ['user/message', user('u1'), append],
    ['step/start', step(1)],
    [
      'request/header',
      { header: { config, adapterDefaults: { maxTokens: true, reasoningEffort: true } }, reason: 'initial' },
    ],
    /* 4 to 6 */ ['text-chunks', { ...step(1), index: 0, dt: [1, 1], texts: ['a', 'b', 'c'] }],
    /* 7 */ ['assistant/message', calling(1, 'c1'), { ...append, sourceEventSeqs: [4, 5, 6] }],
    ['tool/call', { ...step(1), callId: 'c1', name: 'read', arguments: '{}' }],
    /* 9 */ ['tool/result', result(text), { ...append, sourceEventSeqs: [8] }],
    /* 10 */ ['tool/result', result([]), replace(9, 9, 9)],
    ['step/end', step(1)],
    ['turn/end', { turn: 1, reason: { kind: 'completed' } }],
    /* 13 */ ['user/message', user('summary'), replace(1, 10, 1, 7, 10)],
    ['acme/note', {}, { ignorable: true }],
    ['turn/start', { turn: 2, trigger: { kind: 'message' } }],
    ['steering/message', { turn: 2, content: text, source: { kind: 'user' } }, append],
    ['user/message', { content: text, source: { kind: 'user' } }, append],
    ['assistant/message', { ...step(2), content: text, provenance: { provider: 'p', model: 'm' } }, append],
    /* 19 */ ['tool/result', { ...step(2), callId: 'c2', content: text, isError: false }, append],
    ['tool/result', { ...step(2), callId: 'c2', content: [], isError: false }, replace(19, 19, 19)],
    ['turn/end', { turn: 2, reason: { kind: 'error', step: 1, message: 'failed' } }],
    ['turn/start', { turn: 3 }],
    ['step/start', step(3)],
    ['assistant/message', calling(3, 'c3'), append],
  ]
  let seq = 0
  const rows = events.map(([type, data, more]) =>
    type === 'text-chunks'
      ? { type, seq0: (seq += 3) - 3, time0: 5, data }
      : { type, seq: seq++, time: 5, data, ...more },
  )
  const header = { type: 'session', version: 0, id: 'rich', createdAt: 1, cwd, delegationDepth: 0 }
  return { header, rows: JSON.parse(JSON.stringify(rows)) }
}

const pathsIn = (value, path) =>
  typeof value === 'object' && value !== null
    ? [path, ...Object.keys(value).flatMap((key) => pathsIn(value[key], [...path, key]))]
    : [path]

const VALUES = [
  null,
  true,
  false,
  '',
  'x',
  'append',
  'fallback',
  'aborted',
  'error',
  'user',
  'user/message',
  'turn/end',
  'mode/set',
  -1,
  0,
  1,
  1.5,
  7,
  9,
  99,
  [],
  [1],
  [9, 9],
  [null],
  {},
]
const KEYS = ['extra', 'surfaceOp', 'sourceEventSeqs', 'ignorable', 'id', 'role', 'message', 'trigger', 'reason']

/** Single changes to rows: a field removed, replaced or added, and a row dropped, doubled or made the last. */
export function mutations(rows) {
  const path = fc.constantFrom(...pathsIn(rows, []).slice(1))
  const index = fc.nat(rows.length - 1)
  const value = fc.constantFrom(...VALUES)
  const named = (name, apply) => ({ apply, [fc.toStringMethod]: () => name })
  function put(at, to) {
    return named(`${at.join('.')} = ${JSON.stringify(to)}`, (target) => {
      const parent = at.slice(0, -1).reduce((inner, key) => inner?.[key], target)
      if (typeof parent !== 'object' || parent === null) return
      if (to !== undefined) parent[at.at(-1)] = structuredClone(to)
      else if (Array.isArray(parent)) parent.splice(Number(at.at(-1)), 1)
      else delete parent[at.at(-1)]
    })
  }
  return fc.oneof(
    { weight: 3, arbitrary: path.map((at) => put(at, undefined)) },
    { weight: 6, arbitrary: fc.tuple(path, value).map(([at, to]) => put(at, to)) },
    {
      weight: 4,
      arbitrary: fc.tuple(path, fc.constantFrom(...KEYS), value).map(([at, key, to]) => put([...at, key], to)),
    },
    { weight: 1, arbitrary: index.map((at) => named(`end after ${at}`, (target) => target.splice(at + 1))) },
    {
      weight: 1,
      arbitrary: index.map((at) => named(`double ${at}`, (target) => target.splice(at, 0, target[at] ?? {}))),
    },
  )
}
