import type { ComponentType } from 'react'
import { MenuItem } from '../controls/menu.tsx'
import { watchRowMenus } from './row-menu-dom.ts'
import type { RowMenuItem } from './row-menu-dom.ts'
import type { ClientContext } from './services.ts'

const SLOT = 'sidebar.workspaces.session.menu.item'

interface SlotProps {
  sessionId: string
  /** Empty for a conversation without a title. */
  displayTitle: string
  useMenuOpenState: () => [boolean, (open: boolean) => void]
}

type AddToSlot = (name: string, options: { id: string; order: number }, component: ComponentType<SlotProps>) => void

/** Returns the function that adds an item: through the slot where the host declares it, else through the DOM. */
export function createRowMenu(ctx: ClientContext, addToSlot: AddToSlot): (item: RowMenuItem) => void {
  const items: RowMenuItem[] = []
  let hasSlot = false

  return (item) => {
    if (items.push(item) === 1) {
      ctx.slots.inject(SLOT, () => {
        hasSlot = true
        return () => (hasSlot = false)
      })
      ctx.effect(() => watchRowMenus(() => (hasSlot ? [] : items)))
    }
    addToSlot(SLOT, { id: item.id, order: item.order }, function Entry({ sessionId, displayTitle, useMenuOpenState }) {
      const [, setOpen] = useMenuOpenState()
      const run = () => {
        setOpen(false)
        item.run({
          sessionId,
          title: displayTitle || (ctx.sessions.list.getSnapshot().byId[sessionId]?.displayTitle ?? ''),
        })
      }
      return <MenuItem inSlot label={item.label()} icon={item.icon} danger={item.danger} run={run} />
    })
  }
}
