import { watchWorkspaceMenus, type RowMenuItem } from './row-menu-dom.ts'
import type { ClientContext } from './services.ts'

/** `run` gets the workspace's id. The host's Rename is 200, and its Delete 600. */
export type WorkspaceMenuItem = RowMenuItem<string>

/** Late 0.2 draws this menu from a service. Before that, each row has its own. */
export function addWorkspaceMenuItem(ctx: ClientContext, item: WorkspaceMenuItem): void {
  const id = `dsh-housekeeping-${item.id}`
  ctx.effect(() => watchWorkspaceMenus(() => [item]))
  ctx.inject(['contextMenus'], (scope) => {
    scope.effect(() =>
      scope.contextMenus.register({
        id,
        target: 'workspace',
        order: item.order,
        resolve: ({ workspaceId }) => [{ id, label: item.label(), run: () => item.run(workspaceId) }],
      }),
    )
  })
}
