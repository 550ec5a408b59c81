import { report } from '../base/refusal.ts'
import type { Header } from '../session-log/header.ts'
import type { HostContext } from './context.ts'
import type { Generation } from './generation.ts'

/** Keeps a model that was chosen but not yet used across an unloading or a copy. Losing one fails no change. */
export class ModelChoices {
  readonly #ctx: HostContext
  readonly #access: Generation['modelChoice']
  readonly #noted = new Map<string, () => Promise<void>>()

  constructor(ctx: HostContext, access: Generation['modelChoice']) {
    this.#ctx = ctx
    this.#access = access
  }

  /** Notes, for the conversation `header`, the choice that the loaded `fromId` has now. */
  async note({ id, origin }: Header, fromId = id): Promise<void> {
    if (!this.#access || origin !== undefined) return
    const { unusedChoice, choose } = this.#access
    const choice = await unusedChoice(this.#ctx, fromId).catch(lost)
    if (choice) this.#noted.set(id, () => choose(this.#ctx, id, choice))
  }

  drop(id: string): void {
    this.#noted.delete(id)
  }

  /** Chooses again, which loads the conversation: none of these may be held. */
  async restore(ids: readonly string[] = [...this.#noted.keys()]): Promise<void> {
    for (const id of ids) {
      const choose = this.#noted.get(id)
      this.drop(id)
      await choose?.().catch(lost)
    }
  }
}

function lost(error: unknown): undefined {
  report('could not keep the model that was chosen for a conversation', error)
}
