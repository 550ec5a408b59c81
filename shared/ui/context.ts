import { createContext, useContext } from 'react'
import type { Tools } from './host/tools.ts'

export const KitContext = createContext<Tools<string> | undefined>(undefined)

/** The plugin's tools, inside anything that `plugin.slot` renders. `Key` names the plugin's own messages. */
export function usePlugin<Key extends string = never>(): Tools<Key> {
  const plugin = useContext(KitContext)
  if (!plugin) throw new Error('Kit components must be rendered through plugin.slot()')
  return plugin
}
