// DSH 0.1 keeps a model that was chosen but not yet used only in the loaded agent. DSH 0.2 writes it to the log.
import { randomUUID } from 'node:crypto'
import { setTimeout } from 'node:timers/promises'
import { service, type HostContext } from '../context.ts'

export interface ModelChoice {
  provider: string
  model: string
  reasoningEffort?: string
}

type Call<Value> = (request: {
  rpcId: string
  payload: object
}) => Promise<{ result: { ok: true; value: Value } | { ok: false; error: { message: string } } }>

interface Gateway {
  sessions?: { models?: Call<{ current: ModelChoice }>; selectModel?: Call<unknown> }
}

interface Defaults {
  currentSelection(): ModelChoice
  saveSelection(choice: ModelChoice): Promise<unknown>
}

interface Agents {
  get(id: string): { session: { requestHeader?(): { config: ModelChoice } | undefined } } | undefined
}

/** The answer comes with every provider's list of models, and a provider may ask the network for that. */
const LISTING_MS = 2000

const isSame = (left: ModelChoice, right: ModelChoice | undefined) =>
  left.provider === right?.provider && left.model === right.model && left.reasoningEffort === right.reasoningEffort

/** Undefined if loading the conversation again would give the same model. */
export async function unusedChoice(ctx: HostContext, sessionId: string): Promise<ModelChoice | undefined> {
  const session = service<Agents>(ctx, 'agents')?.get(sessionId)?.session
  const asking =
    session && service<Gateway>(ctx, 'apiProxy')?.sessions?.models?.({ rpcId: randomUUID(), payload: { sessionId } })
  const reply = asking && (await Promise.race([asking, setTimeout(LISTING_MS, undefined, { ref: false })]))
  if (!reply?.result.ok) return undefined
  const { current } = reply.result.value
  const used = session!.requestHeader?.()?.config ?? service<Defaults>(ctx, 'agentDefaultModel')?.currentSelection()
  return isSame(current, used) ? undefined : current
}

/** Loads the conversation. */
export async function choose(ctx: HostContext, sessionId: string, choice: ModelChoice): Promise<void> {
  const defaults = service<Defaults>(ctx, 'agentDefaultModel')
  const standing = defaults?.currentSelection()
  const request = { rpcId: randomUUID(), payload: { sessionId, ...choice } }
  const reply = await service<Gateway>(ctx, 'apiProxy')?.sessions?.selectModel?.(request)
  if (reply?.result.ok === false) throw new Error(reply.result.error.message)
  // Choosing also sets the default for new conversations, which the user may have changed since.
  if (standing && !isSame(standing, defaults!.currentSelection())) await defaults!.saveSelection(standing)
}
