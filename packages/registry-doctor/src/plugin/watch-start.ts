import { report } from '@dsh-housekeeping/core/base'
import { hasRegistry, Host, loaderSettled, type HostContext } from '@dsh-housekeeping/core/host'
import { commandFor } from '../check/command.ts'
import { currentRuntime } from '../check/shell.ts'
import { examine } from '../check/examine.ts'
import type { Code, StartResult } from '../protocol.ts'
import { FINDINGS } from '../wording.ts'
import { siteOfHost } from './site.ts'
import { rebuildTitles } from './titles.ts'

const ONLY_STOP_0_1: Code[] = ['title-cache', 'log-header', 'log-framing', 'log-unreadable']

/** DSH 0.2 runs on without its registry, and its page then shows no history and no reason. */
async function explainFailure(ctx: HostContext): Promise<StartResult['failure']> {
  if (hasRegistry(ctx)) return undefined
  const site = await siteOfHost(ctx)
  const blocking = (await examine(site)).findings.filter(({ severity }) => severity === 'blocks-start')
  const cause = blocking.find(({ code }) => !ONLY_STOP_0_1.includes(code)) ?? blocking[0]
  // The registry may only have been slow.
  return hasRegistry(ctx)
    ? undefined
    : { cause, command: commandFor(site, '--fix'), isPowerShell: currentRuntime().isPowerShell }
}

/** Rebuilds missing titles in the background. The returned function tells a page how the start went, once that is done. */
export function watchStart(pluginCtx: HostContext): () => Promise<StartResult> {
  let rebuilding = Promise.resolve(0)
  pluginCtx.inject(['workspaceRegistry', 'sessionPersistence', 'sessionProjectionCache'], (ctx) => {
    const stopped = new AbortController()
    ctx.effect(() => () => stopped.abort())
    rebuilding = loaderSettled(ctx)
      .then(async () => (await rebuildTitles(new Host(ctx), { signal: stopped.signal })).applied)
      .catch((error: unknown) => {
        if (!stopped.signal.aborted) report('could not rebuild missing titles', error)
        return 0
      })
  })
  loaderSettled(pluginCtx)
    .then(() => explainFailure(pluginCtx))
    .then((failure) => {
      if (failure?.cause)
        report(`${FINDINGS[failure.cause.code]} (${failure.cause.file}). Quit DSH, then run: ${failure.command}`)
    })
    .catch((error: unknown) => report('could not check the workspace list', error))
  return async () => {
    await loaderSettled(pluginCtx)
    return { failure: await explainFailure(pluginCtx), rebuiltTitles: await rebuilding }
  }
}
