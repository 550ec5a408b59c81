// What an export says of its conversations' surroundings, so that an import can put them back as they stood.
import { pace, report } from '@dsh-housekeeping/core/base'
import type { Host, HostContext } from '@dsh-housekeeping/core/host'
import { computerOf } from '../backup/computer.ts'
import { groupsOf, workspacesOf } from '../backup/running-home.ts'
import type { Manifest } from '../manifest.ts'
import { Ledger } from '../restore/marks.ts'
import type { PlannedConversation } from './survey.ts'

export type Setting = Pick<Manifest, 'computer' | 'workspaces' | 'groups'>

/** Also gives each conversation its marks. Only an export of everything names folders that none of them is in. */
export async function settingOf(
  ctx: HostContext,
  host: Host,
  conversations: readonly PlannedConversation[],
  isEverything: boolean,
): Promise<Setting> {
  const computer = computerOf(host.home)
  const ledger = await Ledger.read(host.home)
  for (const { about, cwd } of conversations) {
    const { id, archived, pinned, workspace } = about
    about.marks = ledger.conversationMarks(id, { cwd, grouped: !!workspace, archived, pinned }, computer.id)
    await pace()
  }
  const exported = new Set(conversations.map(({ about }) => about.id))
  const workspaces = workspacesOf(host)
    .map(({ path, title, sessionIds }) => ({
      path,
      title,
      sessionIds: sessionIds.filter((id) => exported.has(id)),
      marks: ledger.workspaceMarks(path, title, computer.id),
    }))
    .filter(({ sessionIds }) => isEverything || sessionIds.length > 0)
  // The next export then sees what has changed since. An export has to work on a full disk all the same.
  await Ledger.update(host.home, (kept) => {
    for (const { about } of conversations) kept.keepConversation(about.id, about.marks)
    for (const { path, marks } of workspaces) kept.keepWorkspace(path, marks)
  }).catch((error: unknown) => report('the marks of an export were not saved', error))
  return { computer, workspaces, groups: isEverything ? await groupsOf(ctx, host.home, []) : undefined }
}
