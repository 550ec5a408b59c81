import type { SessionList } from './services.ts'

/** The session in the main view, and its ancestors if it is a subagent. */
export function onScreenIds({ current, byId }: SessionList): Set<string> {
  const lineage = new Set(current ? [current] : Object.keys(byId).filter((key) => byId[key]?.retainedBy?.mainView))
  for (const shown of lineage) {
    const { origin, parentId } = byId[shown] ?? {}
    if (origin === 'subagent' && parentId) lineage.add(parentId)
  }
  return lineage
}
