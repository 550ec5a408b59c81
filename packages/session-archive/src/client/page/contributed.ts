// The actions that other plugins add to a row or a selection.
import { pageEntries, useStore, type PageAction, type PageTarget } from '@dsh-housekeeping/ui'
import { createElement, useState } from 'react'
import type { Entry } from '../entries.ts'

const PLACES = { active: 'active', archive: 'archived', trash: 'trash' } as const

export function useContributed(titleOf: (entry: Entry) => string, onDone: (entries: readonly Entry[]) => void) {
  const actions = useStore(pageEntries()).filter((entry) => entry.kind === 'action')
  const [opened, open] = useState<{ action: PageAction; entries: readonly Entry[]; targets: PageTarget[] }>()

  function offeredFor(entries: readonly Entry[]) {
    const places = [...new Set(entries.map(({ shelf }) => PLACES[shelf]))]
    const stored = entries.filter(({ state }) => state === 'stored')
    const targets = () => stored.map((entry) => ({ sessionId: entry.id, title: titleOf(entry), itemId: entry.itemId }))
    return actions
      .filter(({ on, many }) => stored[0] && places.every((place) => on.includes(place)) && (many || !entries[1]))
      .map((action) => ({
        label: action.label(),
        icon: action.icon,
        run: () => open({ action, entries: stored, targets: targets() }),
      }))
  }

  // Its plugin may have been switched off meanwhile.
  const dialog =
    opened &&
    actions.includes(opened.action) &&
    createElement(opened.action.View, {
      targets: opened.targets,
      onDone: () => onDone(opened.entries),
      onClose: () => open(undefined),
    })
  return { offeredFor, dialog }
}
