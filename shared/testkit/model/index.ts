import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { json } from 'node:stream/consumers'
import { promptToTitle, readRequest, type ChatBody, type ModelRequest } from './request.ts'
import type { Reply, Step } from './steps.ts'

export type { ModelRequest }
export * from './steps.ts'

export interface HeldTurn {
  /** Settles once the host is waiting for the answer. */
  reached: Promise<ModelRequest>
  release(reply?: Reply): void
}

function* deltas(reply: Reply): Generator<object> {
  if (typeof reply === 'string') {
    for (const content of reply.split(/(?<= )/)) yield { content }
    return
  }
  for (const [index, { tool, args }] of [reply].flat().entries()) {
    const call = { name: tool, arguments: JSON.stringify(args) }
    yield { tool_calls: [{ index, id: `call_${randomUUID()}`, type: 'function', function: call }] }
  }
}

/** A chat-completions endpoint on loopback whose answers the test writes. */
export class ScriptedModel {
  /** Every request but those for titles, oldest first. */
  readonly requests: ModelRequest[] = []
  /** Answers a prompt that has no script, or whose script has run out. */
  fallback: Step = ({ prompt }) => `Done: ${prompt.slice(0, 200)}`
  private readonly scripts: { match: string | RegExp; steps: Step[] }[] = []
  private readonly server = createServer((request, response) => {
    this.answer(request, response).catch((error: unknown) => {
      // The host retries a 500, which would hide a broken script.
      response.writeHead(400).end(JSON.stringify({ error: { message: `Scripted model: ${String(error)}` } }))
    })
  })

  static async start(): Promise<ScriptedModel> {
    const model = new ScriptedModel()
    await once(model.server.listen(0, '127.0.0.1'), 'listening')
    return model
  }

  get url(): string {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`
  }

  /** Answers a prompt, matched exactly or by pattern, with one step per request. The latest script wins. */
  on(match: string | RegExp, ...steps: Step[]): this {
    this.scripts.unshift({ match, steps })
    return this
  }

  /** Keeps the turn of that prompt running until it is released. */
  hold(match: string | RegExp): HeldTurn {
    const reached = Promise.withResolvers<ModelRequest>()
    const released = Promise.withResolvers<Reply>()
    this.on(match, (request) => {
      reached.resolve(request)
      return released.promise
    })
    return { reached: reached.promise, release: (reply = 'Released.') => released.resolve(reply) }
  }

  async close(): Promise<void> {
    this.server.closeAllConnections()
    await new Promise((resolve) => this.server.close(resolve))
  }

  private async replyTo(request: ModelRequest): Promise<Reply> {
    const title = promptToTitle(request)
    if (title !== undefined) return title
    this.requests.push(request)
    const { prompt } = request
    const script = this.scripts.find(({ match }) => (typeof match === 'string' ? match === prompt : match.test(prompt)))
    const step = script?.steps[request.step] ?? this.fallback
    return typeof step === 'function' ? step(request) : step
  }

  private async answer(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const sessionId = incoming.headers['x-deepseek-harness-session-id']?.toString()
    const reply = await this.replyTo(readRequest((await json(incoming)) as ChatBody, sessionId))
    const send = (chunk: object) => response.write(`data: ${JSON.stringify(chunk)}\n\n`)
    response.writeHead(200, { 'content-type': 'text/event-stream' })
    for (const delta of deltas(reply)) send({ choices: [{ index: 0, delta }] })
    send({
      choices: [{ index: 0, delta: {}, finish_reason: typeof reply === 'string' ? 'stop' : 'tool_calls' }],
      usage: { prompt_tokens: 900, completion_tokens: 30 },
    })
    response.end('data: [DONE]\n\n')
  }
}
