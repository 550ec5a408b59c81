import type { RegistryAccess, Workspace } from './registry-service.ts'

/**
 * DSH hides a member whose folder did not resolve when it last looked, as on a drive that was offline, and any write to
 * the workspace drops all that it hides. So they are shown for the length of a write. Those that record this very
 * folder stay shown, as they would had the drive gone later: DSH's own next write then keeps them too.
 */
export async function keepingHidden(
  { fields, storedMembers, knownHeader }: RegistryAccess,
  workspace: Workspace,
  write: () => Promise<void> | undefined,
  joining: readonly string[] = [],
): Promise<void> {
  const { sessionPaths } = fields
  if (!(sessionPaths instanceof Map)) return write()
  const { path } = workspace
  const hidden = [...storedMembers(workspace), ...joining].filter((id) => sessionPaths.get(id) !== path)
  const lent = hidden.filter((id) => sessionPaths.has(id) || knownHeader(id)?.cwd !== path)
  const earlier = new Map(lent.map((id) => [id, sessionPaths.get(id)]))
  for (const id of hidden) sessionPaths.set(id, path)
  try {
    await write()
  } finally {
    for (const [id, resolved] of earlier) {
      if (resolved === undefined) sessionPaths.delete(id)
      else sessionPaths.set(id, resolved)
    }
  }
}
