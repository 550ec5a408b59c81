// The rows that a repair adds. None puts words in anyone's mouth: each is marked as the doctor's, or repeats the log.
import type { Data } from '@dsh-housekeeping/core/verdict'
import { PLUGIN } from '../../protocol.ts'

export interface Draft {
  type: string
  data: Data
  surfaceOp?: unknown
  sourceEventSeqs?: number[]
}

// A log has no language, and the model reads these too.
const NOTES = {
  missing: {
    summary: 'Part of this conversation is missing here · 此处缺失部分会话内容',
    text: 'Part of this conversation was lost here when its log was damaged. What comes before and after is as it was.',
  },
  doubtful: {
    summary: 'From here, some characters may be wrong · 从此处起，个别字符可能有误',
    text: 'The turns that follow were read from a damaged part of the log, and may have wrong characters.',
  },
}
export type Note = keyof typeof NOTES

const LOST_RESULT =
  'The result of this call was lost when the log was damaged. Whether the call took effect is unknown.'

const saying = (text: string) => [{ type: 'text', text }]
const onSurface = (type: string, data: Data): Draft => ({ type, data, surfaceOp: 'append' })
const sourceOf = (plugin: string, version: number) => (version < 4 ? { kind: 'plugin', plugin } : { kind: plugin })

export function standIns(version: number) {
  return {
    note(kind: Note, seq: number): Draft {
      const { summary, text } = NOTES[kind]
      const source = { ...sourceOf(PLUGIN, version), form: 'notice', summary }
      return onSurface('user/message', { id: `${PLUGIN}-${kind}-${seq}`, role: 'user', content: saying(text), source })
    },

    prompt: (queued: Data): Draft => onSurface('user/message', structuredClone(queued)),

    /** The mender adds the id, the place and the model. */
    answer: (content: unknown[]): Draft =>
      onSurface('assistant/message', {
        message: { content: structuredClone(content) },
        ...(version >= 2 && { stream: [] }),
      }),

    call: ({ id: callId, name, arguments: given }: Data): Draft => ({
      type: 'tool/call',
      data: { callId, name, arguments: given },
    }),

    result(callId: unknown, callSeq: number): Draft {
      const result = { toolCallId: callId, content: saying(LOST_RESULT), isError: true }
      const body = version < 4 ? { content: [{ type: 'tool-result', ...result }] } : result
      const message = { ...body, source: { kind: 'tool', callId } }
      return { ...onSurface('tool/result', { message }), sourceEventSeqs: [callSeq] }
    },

    /** From format 3 on, the first message must be the system prompt. DSH replaces it with the next request. */
    systemHead(seq: number): Draft {
      const source = version < 4 ? sourceOf('@deepseek-ai/dsh-system-prompt', version) : { kind: 'system-prompt' }
      return onSurface('system/message', { message: { id: `recovered-${seq}`, role: 'system', content: [], source } })
    },
  }
}
