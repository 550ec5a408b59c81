import { namesIn } from '../base/files.ts'
import { report } from '../base/refusal.ts'
import { loaderSettled, type HostContext } from '../host/context.ts'
import { Host } from '../host/host.ts'
import { operate } from './operation.ts'
import { placesIn } from './places.ts'
import { reattachRatings } from './ratings.ts'
import { Reserve } from './reserve.ts'
import { needsSweeping } from './staging.ts'

async function recoverIfNeeded(ctx: HostContext, plugin: string): Promise<void> {
  await loaderSettled(ctx)
  const host = new Host(ctx)
  const unfinished = (await namesIn(placesIn(host.home).journal)).length > 0
  if (unfinished || (await needsSweeping(host.home, host.store.files?.root)))
    await operate(host, { plugin }, async () => {})
  await reattachRatings(host)
  await new Reserve(host).keep()
}

/** Finishes or undoes what a crash interrupted, once the host is up. A clean start takes no lock. */
export function recoverAtStart(pluginCtx: HostContext, plugin: string): void {
  pluginCtx.inject(['workspaceRegistry', 'sessionPersistence'], (ctx) => {
    recoverIfNeeded(ctx, plugin).catch((error: unknown) => report('could not check for unfinished work', error))
  })
}
