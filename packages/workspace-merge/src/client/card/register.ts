import type { definePlugin } from '@dsh-housekeeping/ui'
import type { Reason } from '@dsh-housekeeping/core/wording'
import { createElement } from 'react'
import { PLUGIN, ROOT_TOOLS } from '../../protocol.ts'
import { ToolCard, type ToolCardProps } from './card.tsx'

type ClientContext = Parameters<ReturnType<typeof definePlugin>['apply']>[0]

const SLOT = 'tool.call.toolview'

/** This slot is keyed by tool name, and the kit fills list slots only. */
export function addCards(ctx: ClientContext, say: (reason: Reason) => string): void {
  const Card = (props: Omit<ToolCardProps, 'say'>) => createElement(ToolCard, { ...props, say })
  function register(key: string): () => void {
    try {
      return ctx.slots.register({ name: SLOT, key, locale: `dsh-housekeeping-${PLUGIN}` }, Card)
    } catch (error) {
      // A throw would blank the page; without our card the host draws its plain one.
      console.error(`dsh-housekeeping/${PLUGIN} has no card for ${key}:`, error)
      return () => {}
    }
  }
  for (const tool of ROOT_TOOLS) ctx.slots.inject(SLOT, () => register(tool))
}
