// What a backup asks of the groups.
import type { Group } from '../protocol.ts'
import type { Runtime } from '../runtime.ts'
import { withGroup } from './edit.ts'
import { checkGroup } from './rules.ts'
import { saveAsOwner } from './save.ts'

export interface GroupsRequest {
  add?: Group[]
  file?: string
  added?: string[]
}

/** Adds the groups whose names are free. If one of them is invalid, it adds none. */
export async function answerGroups(runtime: Runtime, request: GroupsRequest): Promise<void> {
  const added: string[] = []
  request.file = runtime.groupFile
  request.added = []
  if (!request.add?.length) return
  await saveAsOwner(runtime, (text, stored) => {
    const taken = new Set(stored.map(({ name }) => name))
    for (const group of request.add!) {
      // A group without roots is of no use, and only a hand edit makes one.
      if (taken.has(group.name.trim()) || group.roots.length === 0) continue
      const checked = checkGroup(group)
      text = withGroup(text, checked)
      taken.add(checked.name)
      added.push(checked.name)
    }
    return text
  })
  request.added = added
}
