type Content = string | null | { type: string; text?: string }[]

export interface ChatBody {
  messages: { role: 'system' | 'user' | 'assistant' | 'tool'; content: Content }[]
  tools?: { function: { name: string } }[]
}

export interface ModelRequest {
  sessionId: string | undefined
  /** The latest message from a person, a parent or a notice. */
  prompt: string
  /** How many answers the model has given since that message. */
  step: number
  /** The results of its tool calls since that message. */
  toolResults: string[]
  system: string
  /** Names of the tools on offer. */
  tools: string[]
  /** Images in the whole history. */
  images: number
  body: ChatBody
}

const INJECTED_CONTEXT = /^(Current runtime context|<system-reminder>)/
const TITLE_REQUEST = 'Generate the session title from this JSON array of human messages:\n'

function textOf(content: Content | undefined): string {
  return Array.isArray(content) ? content.map((part) => part.text ?? '').join('') : (content ?? '')
}

export function readRequest(body: ChatBody, sessionId: string | undefined): ModelRequest {
  const { messages, tools = [] } = body
  const asked = messages.findLastIndex(
    ({ role, content }) => role === 'user' && !INJECTED_CONTEXT.test(textOf(content)),
  )
  const since = messages.slice(asked + 1)
  const parts = messages.flatMap(({ content }) => (Array.isArray(content) ? content : []))
  return {
    sessionId,
    prompt: textOf(messages[asked]?.content),
    step: since.filter(({ role }) => role === 'assistant').length,
    toolResults: since.filter(({ role }) => role === 'tool').map(({ content }) => textOf(content)),
    system: textOf(messages.find(({ role }) => role === 'system')?.content),
    tools: tools.map((tool) => tool.function.name),
    images: parts.filter(({ type }) => type === 'image_url').length,
    body,
  }
}

/** The first prompt of the conversation, if the host is asking for a title. */
export function promptToTitle({ prompt }: ModelRequest): string | undefined {
  if (!prompt.startsWith(TITLE_REQUEST)) return undefined
  return (JSON.parse(prompt.slice(TITLE_REQUEST.length)) as { text: string }[])[0]?.text
}
