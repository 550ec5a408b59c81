// The sidebar's rows carry no id in the DOM, so it is read from the props of the React components around them.

export interface RowProps {
  node?: { id?: unknown; title?: unknown }
  group?: { workspaceId?: unknown }
  onFork?: unknown
  onToggle?: unknown
  items?: unknown
  onClose?: () => void
}

interface Fiber {
  return: Fiber | null
  memoizedProps?: RowProps | null
}

/** Innermost first. A menu is a React child of its row, wherever it is drawn. */
export function propsAround(element: Element): RowProps[] {
  const found: RowProps[] = []
  let fiber: Fiber | null | undefined = Object.entries(element).find(([key]) => key.startsWith('__reactFiber$'))?.[1]
  for (; fiber; fiber = fiber.return) found.push(fiber.memoizedProps ?? {})
  return found
}

export const conversationIn = ({ node }: RowProps) =>
  typeof node?.id === 'string' && typeof node.title === 'string' ? { sessionId: node.id, title: node.title } : undefined

export const workspaceIn = ({ group, onToggle }: RowProps): string | undefined =>
  onToggle && typeof group?.workspaceId === 'string' ? group.workspaceId : undefined
