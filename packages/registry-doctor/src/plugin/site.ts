import {
  connectLogFormat,
  connectPersistence,
  connectStore,
  homeOf,
  importFromHost,
  service,
  type HostContext,
} from '@dsh-housekeeping/core/host'
import { siteOf, type Site } from '@dsh-housekeeping/core/site'
import { wholeReaderOf } from '@dsh-housekeeping/core/verdict'
import type { Judges } from '../log/rows.ts'

export const fileStoreOf = (ctx: HostContext) =>
  service(ctx, 'sessionPersistence') ? connectStore(ctx, connectPersistence(ctx), () => undefined).files : undefined

/** The host knows where its store is, whatever the settings files seem to say. */
export function siteOfHost(ctx: HostContext): Promise<Site> {
  const files = fileStoreOf(ctx)
  return siteOf(homeOf(ctx), { storeRoot: files?.root, encoding: files?.encoding })
}

async function presetsOf(ctx: HostContext): Promise<string[] | undefined> {
  const presets = await service<{ list?(): Promise<{ id: string }[]> }>(ctx, 'agentPresets')?.list?.()
  return presets?.map(({ id }) => id)
}

export async function judgesOfHost(ctx: HostContext): Promise<Judges> {
  const dsh = (await connectLogFormat(ctx).catch(() => {}))?.dsh
  const reader = dsh && (await wholeReaderOf(dsh, (name) => importFromHost(ctx, name)))
  return { dsh, reader, presets: await presetsOf(ctx).catch(() => undefined) }
}
