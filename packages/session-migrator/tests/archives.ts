// Builds exports for tests, sound and otherwise. No ZIP library will write most of the faults.
import { mkdir, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { crc32, deflateRawSync } from 'node:zlib'
import { jsonlOf, treeOf } from '@dsh-housekeeping/testkit/logs/index'
import JSZip from 'jszip'

/** `[name, content]` pairs in the layout of DSH's own export. */
export function exportOf(conversation, forks = []) {
  const { version } = conversation.header
  const name = `session${version ? `.v${version}` : ''}.jsonl`
  const tree = [conversation, ...forks].flatMap(treeOf)
  return [
    ...tree.map((member, index) => [index === 0 ? name : `subagents/${member.id}/${name}`, jsonlOf(member)]),
    ...tree.flatMap(({ images }) => images).map(({ data, sha256 }) => [`media/sha256:${sha256}.png`, data]),
  ]
}

function pack(widths, ...values) {
  const fields = [...widths].map((width, index) => {
    const field = Buffer.alloc(8)
    field.writeBigUInt64LE(BigInt(values[index]))
    return field.subarray(0, Number(width))
  })
  return Buffer.concat(fields)
}

/** An entry's third item overrides what the ZIP declares of it: `crc`, `size`, `flags`, `method`. */
export function zipOf(entries, { zip64 = false, level = 1 } = {}) {
  const [locals, centrals] = [[], []]
  let offset = 0
  for (const [path, content, declared = {}] of entries) {
    const [name, data] = [Buffer.from(path), Buffer.from(content)]
    const packed = data.length === 0 ? data : deflateRawSync(data, { level })
    const { crc = crc32(data), size = data.length, flags = 0x800, method = data.length === 0 ? 0 : 8 } = declared
    const extra = zip64 ? pack('2288', 1, 16, size, packed.length) : Buffer.alloc(0)
    const sizes = zip64 ? [0xffffffff, 0xffffffff] : [packed.length, size]
    const common = pack('222444422', 45, flags, method, 0x210000, crc, ...sizes, name.length, extra.length)
    locals.push(Buffer.concat([pack('4', 0x04034b50), common, name, extra, packed]))
    centrals.push(Buffer.concat([pack('42', 0x02014b50, 45), common, pack('22244', 0, 0, 0, 0, offset), name, extra]))
    offset += locals.at(-1).length
  }
  const directory = Buffer.concat(centrals)
  const count = entries.length
  const end = zip64
    ? [
        pack('4822448888', 0x06064b50, 44, 45, 45, 0, 0, count, count, directory.length, offset),
        pack('4484', 0x07064b50, 0, offset + directory.length, 1),
        pack('42222442', 0x06054b50, 0, 0, 0xffff, 0xffff, 0xffffffff, 0xffffffff, 0),
      ]
    : [pack('42222442', 0x06054b50, 0, 0, count, count, directory.length, offset, 0)]
  return Buffer.concat([...locals, directory, ...end])
}

export async function unzip(bytes) {
  const { files } = await JSZip.loadAsync(bytes, { checkCRC32: true })
  return Promise.all(Object.values(files).map(async (file) => [file.name, await file.async('nodebuffer')]))
}

export async function writeFiles(folder, entries) {
  for (const [name, content] of entries) {
    await mkdir(dirname(join(folder, name)), { recursive: true })
    await writeFile(join(folder, name), content)
  }
  return folder
}

/** Changes the parsed lines of a log; the header is the first. */
export function edited(jsonl, change) {
  const rows = String(jsonl)
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line))
  change(rows)
  return rows.map((row) => `${JSON.stringify(row)}\n`).join('')
}

export const API = '/api/dsh-housekeeping/session-migrator'

/** The plugin's routes, over the `fetch` of either host. Replies get their `status`. */
export function client(call) {
  const read = async (reply) => ({ status: reply.status, ...(await reply.json()) })
  const post = async (name, body) =>
    read(await call(`${API}/${name}`, { body: JSON.stringify(body), headers: { 'content-type': 'application/json' } }))
  return {
    post,
    send: async (body, { workspaceId }, { name = 'export.zip', query = '' } = {}) => {
      const headers = { 'x-dsh-filename': encodeURIComponent(name) }
      return read(await call(`/api/session.import?workspaceId=${workspaceId}${query}`, { body, headers }))
    },
    /** Several files at once, as the page sends them. */
    preview: async (entries) => {
      const files = entries.map(([path, content]) => ({ path, data: Buffer.from(content) }))
      const list = JSON.stringify(files.map(({ path, data }) => ({ path, size: data.length })))
      const body = Buffer.concat([Buffer.from(`${list}\n`), ...files.map(({ data }) => data)])
      return read(await call(`${API}/preview`, { body, headers: { 'content-type': 'application/x-dsh-file-list' } }))
    },
    exportParts: async (request) => {
      const plan = await post('export', request)
      const zips = []
      for (const index of plan.parts?.keys() ?? []) {
        const reply = await call(`${API}/download?exportId=${plan.exportId}&part=${index + 1}`)
        zips.push(Buffer.from(await reply.arrayBuffer()))
      }
      return { ...plan, zips }
    },
  }
}
