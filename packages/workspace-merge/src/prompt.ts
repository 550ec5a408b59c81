import { messageOf } from '@dsh-housekeeping/core/base'
import { readGroups } from './groups/store.ts'
import { groupLine } from './groups/wording.ts'
import { takeWithin } from './roots/output.ts'

const PROMPT_BYTES = 8000

const GUIDE = `Workspace groups: each is an ordered set of project roots. The ws_* tools apply one relative path to every \
root of a group and report on each root; other tools see only this session's directory. When a change belongs in \
several roots, compare the copies with ws_diff, make it with one ws_edit or ws_write, and check every root's status. \
The groups, as data:`

/** The same text for every conversation, and none without groups, since each change costs prompt cache. */
export function describeGroups(groupFile: string): string {
  try {
    const lines = readGroups(groupFile).map(groupLine)
    if (lines.length === 0) return ''
    const shown = takeWithin(lines, PROMPT_BYTES)
    const more = shown.length < lines.length ? [`${lines.length - shown.length} more: see ws_groups.`] : []
    return [GUIDE, ...shown, ...more].join('\n')
  } catch (error) {
    return `The ws_* tools cannot work at present: ${JSON.stringify(messageOf(error))}`
  }
}
