import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { snapshotDirectory } from '@dsh-housekeeping/testkit/logs/index'

export const ROUTE = '/api/dsh-housekeeping/registry-doctor/self-test'

/** Every operation makes these, and they hold nothing of a conversation. */
const OURS = ['housekeeping', 'housekeeping/journal', 'housekeeping/history', 'housekeeping/staging']
const ignore = ['profiles', 'housekeeping/lock', 'housekeeping/reserve', 'storages/workspace.json']

/** Every file of a home. A rollback writes the registry anew, so that is compared as JSON. */
export async function contentOf(home: string) {
  const files = Object.entries(await snapshotDirectory(home, { ignore })).filter(([path]) => !OURS.includes(path))
  return {
    files: Object.fromEntries(files),
    registry: JSON.parse(await readFile(join(home, 'storages/workspace.json'), 'utf8')),
  }
}

/** The reasons of the steps that failed, by name. */
export const failuresIn = ({ steps }) =>
  Object.fromEntries(steps.flatMap(({ name, reason }) => (reason ? [[name, reason.message]] : [])))
