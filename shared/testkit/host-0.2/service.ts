// Mounts the double's services on real Cordis, as DSH's own `Service` classes are mounted.
import { type Context, Service } from '@deepseek-ai/cordis'
import type { Settings } from './types.ts'

export interface ServiceDefinition<Members extends object = object> {
  name: string
  inject: string[]
  /** Only what this returns is visible to plugins, so the double's own workings stay in the closure. */
  create(ctx: Context, settings: Settings): Members | Promise<Members>
}

/** Inside a member, `this.ctx` is the context of whoever called it. */
export interface Called {
  ctx: Context
}

export function defineService<Members extends object>(
  name: string,
  needs: { name: string }[],
  create: ServiceDefinition<Members>['create'],
): ServiceDefinition<Members> {
  return { name, inject: needs.map((need) => need.name), create }
}

class Provided extends Service {}

export function asPlugin(definition: ServiceDefinition, settings: Settings) {
  const { name, inject } = definition
  return {
    name,
    inject,
    async apply(ctx: Context) {
      const members = Object.entries(Object.getOwnPropertyDescriptors(await definition.create(ctx, settings)))
      const kept = members.filter(([member]) => !settings.without.includes(`${name}.${member}`))
      Object.defineProperties(new Provided(ctx, name), Object.fromEntries(kept))
    },
  }
}

export function serviceOf<Members extends object>(ctx: Context, definition: ServiceDefinition<Members>): Members {
  const service: Members | undefined = ctx.get(definition.name)
  if (!service) throw new Error(`${definition.name} is not available`)
  return service
}

interface Bus {
  emit(name: string, ...args: unknown[]): void
  parallel(name: string, ...args: unknown[]): Promise<void>
  waterfall<Result>(name: string, request: unknown, last: () => Result): Result
  on(name: string, listener: (...args: never[]) => unknown): () => void
}

/** Declaring 0.2's events on Cordis's global `Events` would leak them into the product's types. */
export const bus = (ctx: Context) => ctx as unknown as Bus

/** DSH's errors are told apart by `name` or `code`, since a plugin has no access to their classes. */
export function hostError(name: string, message: string, fields: object = {}) {
  return Object.assign(new Error(message), { name }, fields)
}

export function createQueue() {
  let tail: Promise<unknown> = Promise.resolve()
  return <Result>(job: () => Result | Promise<Result>): Promise<Result> => {
    const result = tail.then(job)
    tail = result.catch(() => {})
    return result
  }
}
