import { rowsOf, toJsonl, treeOf } from '@dsh-housekeeping/testkit/logs/index'
import { Share } from '../share/index.ts'

/** One row to a batch, so that whatever spans rows also spans batches. */
export const logOf = (rows, header = {}) => ({
  header: { version: 0, id: 'root', createdAt: 0, ...header },
  async *read() {
    for (const row of rows) yield { text: Buffer.from(typeof row === 'string' ? `${row}\n` : toJsonl([row])) }
  },
})

export const logsOf = (conversation) => treeOf(conversation).map((one) => logOf(rowsOf(one), one.header))

const text = (words) => ({ type: 'text', text: words })

export const prompt = (words, source = { kind: 'user' }, time = 1) => ({
  type: 'user/message',
  time,
  data: { content: [text(words)], source },
})

export const answer = (...blocks) => ({
  type: 'assistant/message',
  time: 1,
  data: { message: { content: blocks.map((block) => (typeof block === 'string' ? text(block) : block)) } },
})

export const call = (name, args, id = 'c') => ({ type: 'tool-call', id, name, arguments: JSON.stringify(args) })

export const result = (words, toolCallId = 'c') => ({
  type: 'tool/result',
  data: { message: { content: [{ type: 'tool-result', toolCallId, content: [text(words)] }] } },
})

export const title = (words) => ({ type: 'session/title', data: { title: words } })

export const EVERYTHING = { tools: true, reasoning: true, subagents: true, images: true, context: true }

export async function shared(logs, options = {}, keys = []) {
  const share = await Share.survey(
    [{ logs }],
    {
      format: 'html',
      language: 'en',
      removeSecrets: true,
      words: [],
      keep: [],
      ...options,
      include: { ...EVERYTHING, context: false, ...options.include },
    },
    { keys, readImage: async () => Buffer.from('image') },
  )
  const file = (await Array.fromAsync(share.write())).join('')
  return { file, body: file.slice(Math.max(0, file.indexOf('<main'))), ...share.report }
}
