// Each kind of damage, done to a scene or to one of its logs. One that changes rows says so in `log.expected`, one that
// leaves a gap puts the rows before it there and those behind it in `log.behindGap`, and one that
// leaves a second history adds it to `log.branches`.
import { appendFile, cp, mkdir, readFile, rename, rm, symlink, writeFile } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { eventsIn, toJsonl, zstdFrame } from '@dsh-housekeeping/testkit/logs/index'
import { asLog, framesIn, put } from './scene.ts'

export const eventCount = (rows) => rows.reduce((sum, row) => sum + eventsIn(row), 0)
export const isNote = ({ data }) => data.source?.form === 'notice' && data.id.startsWith('registry-doctor')
/** What people, the model and tools said. */
export const saidIn = (rows) =>
  rows.flatMap((row) =>
    row.surfaceOp === 'append' && !isNote(row) ? JSON.stringify((row.data.message ?? row.data).content) : [],
  )
const lastTurnAt = (rows) => rows.findLastIndex(({ type }) => type === 'turn/start')
const elsewhere = ({ home }, { directory }, project = '--elsewhere--') =>
  home.path('sessions', project, basename(directory))
const editFile = async (path, edit) => writeFile(path, edit(await readFile(path)))

function flipped(bytes, at) {
  const copy = Buffer.from(bytes)
  copy[at] ^= 0x10
  return copy
}

/** The last turn as a second writer would have had it: the same numbers, and other words. */
export function otherLastTurn(rows) {
  return structuredClone(rows.slice(lastTurnAt(rows))).map((row) => {
    row[row.seq0 === undefined ? 'time' : 'time0'] += 7
    if (row.type === 'user/message') row.data.content = [{ type: 'text', text: 'Said in the other window' }]
    return row
  })
}

const split = ({ rows }) => [rows.slice(0, lastTurnAt(rows)), rows.slice(lastTurnAt(rows))]
const first = (rows) => Object.values<Record<string, never[]>>(rows)[0]

export const REGISTRY = {
  'one path in two rows': {
    code: 'duplicate-folder',
    apply: (scene) =>
      scene.editRegistry((global, rows) => {
        rows.twin = { ...first(rows), sessionIds: first(rows).sessionIds.splice(0, 1) }
        global.workspaceIds.push('twin')
      }),
  },
  'a conversation with two owners': {
    code: 'two-owners',
    apply: (scene) =>
      scene.editRegistry((_, rows) => first(rows).sessionIds.unshift(scene.workspaces[1].sessionIds[0])),
  },
  'an order that omits': {
    code: 'registry-order',
    apply: (scene) => scene.editRegistry((global) => global.workspaceIds.splice(1, 1)),
  },
  'an order that invents and repeats': {
    code: 'registry-order',
    apply: (scene) => scene.editRegistry((global) => global.workspaceIds.push('ghost', global.workspaceIds[0])),
  },
  'a stuck pending mutation': {
    code: 'registry-pending',
    apply: (scene) =>
      scene.editRegistry(
        (global) => (global.pendingMutation = { operation: 'delete', workspaceId: global.workspaceIds[0] }),
      ),
  },
  'a numeric time': {
    code: 'registry-field',
    apply: (scene) => scene.editRegistry((_, rows) => Object.assign(first(rows), { updatedAt: 1.7e12 })),
  },
  'a global with only archive marks': {
    code: 'registry-field',
    apply: (scene) =>
      scene.editRegistry(({ archivedSessionIds }, _, document) => (document.global = { archivedSessionIds })),
  },
}

/** After one of these the file is no longer JSON. */
export const REGISTRY_TEXT = {
  'a BOM': {
    code: 'registry-encoding',
    apply: ({ registryFile }) => editFile(registryFile, (bytes) => `\uFEFF${bytes}`),
  },
  'a cut-off registry': {
    code: 'registry-unparsable',
    apply: ({ registryFile }) =>
      editFile(registryFile, (bytes) => bytes.subarray(0, bytes.indexOf('"sessionIds"') + 40)),
  },
}

export const CACHE = {
  'a cut-off title cache': {
    code: 'title-cache',
    apply: ({ cacheFile }) => editFile(cacheFile, (bytes) => bytes.subarray(0, bytes.length * 0.6)),
  },
}

export const ALIAS = {
  'a folder under a second spelling': {
    code: 'duplicate-folder',
    async apply(scene) {
      const link = join(scene.home.root, 'link')
      await symlink(scene.workspaces[0].path, link)
      await scene.editRegistry((global, rows) => {
        rows.alias = { ...first(rows), path: `${link}/`, sessionIds: first(rows).sessionIds.splice(-1) }
        global.workspaceIds.push('alias')
      })
    },
  },
}

/** Each of these fails the listing with which DSH 0.1 starts. */
export const STORE = {
  'a misplaced log': {
    code: 'log-misplaced',
    async apply(scene, log) {
      await mkdir(dirname(elsewhere(scene, log)), { recursive: true })
      await rename(log.directory, elsewhere(scene, log))
    },
  },
  'a backup beside its original': {
    code: 'log-duplicate',
    apply: (_, { directory }) => cp(directory, `${directory}.bak`, { recursive: true }),
  },
  'a fuller copy in another project': {
    code: 'log-duplicate',
    async apply(scene, log) {
      await cp(log.directory, elsewhere(scene, log), { recursive: true })
      const [early] = split(log)
      await put(
        log.path,
        asLog(log.header, early, [{ type: 'session/end-seed', seq: eventCount(early), time: 1, data: {} }]),
      )
    },
  },
  'two copies that diverged': {
    code: 'log-diverged',
    async apply(scene, log) {
      log.branches.push([...split(log)[0], ...otherLastTurn(log.rows)])
      await put(join(elsewhere(scene, log, 'backup'), basename(log.path)), asLog(log.header, log.branches[0]))
    },
  },
  'a log lying in its project directory': {
    code: 'stray-file',
    apply: (_, log) => rename(log.path, `${log.directory}.jsonl.zstd`),
  },
  'a stray file': { code: 'stray-file', apply: (_, { directory }) => put(`${directory}-notes.jsonl`, 'not a log\n') },
  'plain beside zstd': {
    code: 'log-encoding',
    apply: (_, log) => put(log.path.replace('.zstd', ''), toJsonl([log.header, ...split(log)[0]])),
  },
  'a fuller plain copy from an editor': {
    code: 'log-encoding',
    async apply(_, log) {
      await put(
        log.path.replace('.zstd', ''),
        `\uFEFF${toJsonl([log.header, ...log.rows])
          .replaceAll('\n', '\r\n\r\n')
          .trimEnd()}`,
      )
      await put(log.path, asLog(log.header, split(log)[0]))
    },
  },
  'a log recompressed as one frame': {
    code: 'log-framing',
    apply: (_, log) => put(log.path, zstdFrame(toJsonl([log.header, ...log.rows]))),
  },
  'plain text under the zstd name': {
    code: 'log-framing',
    apply: (_, log) => put(log.path, toJsonl([log.header, ...log.rows])),
  },
  'a flipped bit in the header frame': {
    code: 'log-header',
    apply: (_, { path }) => editFile(path, (bytes) => flipped(bytes, 40)),
  },
  'a zeroed header frame': {
    code: 'log-header',
    apply: (_, { path }) => editFile(path, (bytes) => bytes.fill(0, 0, 64)),
  },
  'a log of garbage': {
    code: 'log-unreadable',
    apply: (_, log) => put(join(`${log.directory}-garbage`, basename(log.path)), Buffer.alloc(300, 0xaa)),
  },
}

/** DSH starts, and this one conversation does not load. */
export const ROWS = {
  'a removed header frame': {
    code: 'log-header',
    apply: async (_, { path }) => put(path, Buffer.concat((await framesIn(path)).slice(1))),
  },
  'closing events whose numbers were reused': {
    code: 'seq-repeated',
    apply(_, log) {
      const at = lastTurnAt(log.rows) + 1
      const [before, seq] = [log.rows.slice(0, at), eventCount(log.rows.slice(0, at))]
      const closers = [
        { type: 'turn/end', seq, time: 1, data: { turn: before.at(-1).data.turn, reason: { kind: 'interrupted' } } },
        { type: 'session/end-seed', seq: seq + 1, time: 1, data: {} },
      ]
      return put(log.path, asLog(log.header, before, closers, log.rows.slice(at)))
    },
  },
  'rows written twice': {
    code: 'seq-repeated',
    apply: (_, log) => put(log.path, asLog(log.header, split(log)[0], split(log)[0].slice(-9), split(log)[1])),
  },
  'a second writer with a turn of its own': {
    code: 'seq-repeated',
    apply(_, log) {
      const [early, late] = split(log)
      log.branches.push([...early, ...otherLastTurn(log.rows)])
      return put(log.path, asLog(log.header, early, otherLastTurn(log.rows), late))
    },
  },
  'a gap': {
    code: 'seq-gap',
    apply(_, log) {
      const [early, late] = split(log)
      Object.assign(log, { expected: early, behindGap: late })
      return put(log.path, asLog(log.header, early, late.slice(2)))
    },
  },
  'a corrupt frame': {
    code: 'corrupt-frame',
    apply(_, log) {
      const [early, late] = split(log)
      Object.assign(log, { expected: early, behindGap: late })
      return put(
        log.path,
        Buffer.concat([
          asLog(log.header, early),
          flipped(zstdFrame(toJsonl(late.slice(0, 3))), 30),
          zstdFrame(toJsonl(late.slice(3))),
        ]),
      )
    },
  },
  'a zero-filled tail': { code: 'corrupt-frame', apply: (_, { path }) => appendFile(path, Buffer.alloc(4096)) },
}

/** DSH 0.1 refuses these. The 0.2 double does not look at a message's shape. */
export const MESSAGES = {
  'a message without an id, and a bare tool result': {
    code: 'message-shape',
    apply(_, log) {
      const [damaged, expected] = [structuredClone(log.rows), structuredClone(log.rows)]
      const prompt = damaged.findIndex(({ type }) => type === 'user/message')
      delete damaged[prompt].data.id
      const result = damaged.findIndex(({ type }) => type === 'tool/result')
      const holder = (rows) =>
        log.header.version < 4 ? rows[result].data.message.content[0] : rows[result].data.message
      holder(damaged).content = 'bare'
      holder(expected).content = [{ type: 'text', text: 'bare' }]
      log.expected = expected
      return put(log.path, asLog(log.header, damaged))
    },
  },
}

export const removeCache = ({ cacheFile }) => rm(cacheFile)

const edited = (edit) => (_, log) => {
  const [header, ...rows] = JSON.parse(JSON.stringify([log.header, ...log.rows]))
  return put(log.path, asLog(header, edit(rows, header) ?? rows))
}
const replacing = (pattern, text) => edited((rows) => JSON.parse(JSON.stringify(rows).replace(pattern, text)))
const ending = (event) => edited((rows) => [...rows, { seq: eventCount(rows), time: 1, ...event }])
const note = { id: 'n', role: 'user', content: [{ type: 'text', text: 'A note from a plugin.' }] }

/** What users have reported of logs that DSH 0.1 wrote. A repair keeps every word of each. */
export const REPORTED = {
  'Empty call id': { code: 'call-id', apply: replacing(/call_[0-9a-f]{12}/g, '') },
  'Repeated call id': { code: 'call-id', apply: replacing(/call_[0-9a-f]{12}/g, 'call_0') },
  'Repeated message id': { code: 'invalid-row', apply: replacing(/("role":"user","id":)"[^"]+"/g, '$1"same"') },
  'Notice without a source': {
    code: 'message-shape',
    apply: ending({ type: 'user/message', data: note, surfaceOp: 'append' }),
  },
  'Sources as ranges': {
    code: 'invalid-row',
    apply: replacing(/("sourceEventSeqs":\[)(\d+),[\d,]*,(\d+)\]/g, '$1[$2,$3]]'),
  },
  'Usage of null': { code: 'invalid-row', apply: replacing(/"usage":\{[^}]*\}/g, '"usage":null') },
  'Event of a later DSH': { code: 'unknown-event', apply: ending({ type: 'model/selection', data: {} }) },
  'Preset that is gone': {
    code: 'preset-missing',
    apply: edited((_, header) => void (header.agentPreset = 'my-old-preset')),
  },
}

export const rewindMarker = edited((rows) => {
  const { seq, data } = rows.findLast(({ type }) => type === 'assistant/message')
  const marker = { turn: data.turn, step: 0, message: { ...data.message, id: 'marker', content: [] } }
  const place = { sourceEventSeqs: [seq], surfaceOp: { op: 'replace', start: seq, end: seq } }
  return [...rows, { type: 'assistant/message', seq: eventCount(rows), time: 1, data: marker, ...place }]
})
