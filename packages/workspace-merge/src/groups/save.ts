import { makeDirectory, Refusal, unlessMissing, writeAtomically } from '@dsh-housekeeping/core/base'
import { pathFromHost, type Escalation } from '@dsh-housekeeping/core/sandbox'
import { realpath } from 'node:fs/promises'
import { dirname } from 'node:path'
import { commit } from '../change/commit.ts'
import type { Group } from '../protocol.ts'
import type { Call, Runtime } from '../runtime.ts'
import { because } from '../wording/index.ts'
import { keepGrants } from './grants.ts'
import { parseGroups } from './parse.ts'
import { loadGroupFile, MAX_BYTES } from './store.ts'

type Update = (text: string, groups: Group[]) => string

function rewrite(file: string, update: Update) {
  const { text, groups } = loadGroupFile(file)
  const after = update(text, groups)
  if (Buffer.byteLength(after) > MAX_BYTES) throw new Refusal(400, 'invalid-group', because('group-file-full'))
  const remaining = new Set(parseGroups(after).map(({ name }) => name))
  // A grant goes with its group, and a new group never inherits one from a namesake that was removed by hand.
  const lasting = new Map(groups.flatMap(({ name }) => (remaining.has(name) ? [[name, name]] : [])))
  return { before: text, after, lasting }
}

/** For Settings and our other plugins, where the owner acts and no conversation's sandbox applies. */
export function saveAsOwner(runtime: Runtime, update: Update, renamed?: { from: string; to: string }): Promise<void> {
  const { groupFile } = runtime
  return runtime.exclusively(async () => {
    const { before, after, lasting } = rewrite(groupFile, update)
    if (before === after) return
    await keepGrants(runtime, renamed ? lasting.set(renamed.from, renamed.to) : lasting)
    // A file kept among dotfiles stays a link.
    const file = (await unlessMissing(realpath(groupFile))) ?? groupFile
    await makeDirectory(dirname(file))
    await writeAtomically(file, after)
    runtime.groupsChanged()
  })
}

/** For the model, whose write to the group file is judged like any other. */
export async function saveInSandbox(call: Call, escalation: Escalation, update: Update): Promise<void> {
  const path = pathFromHost(call.fs, call.groupFile)
  if (path === undefined) {
    const message = 'This conversation cannot reach the group file. Ask the user to use Settings → Groups.'
    throw new Refusal(501, 'host-unsupported', message)
  }
  const target = await call.fs.resolve(path)
  const version = (await call.fs.stat(target))?.version
  const { before, after, lasting } = rewrite(call.groupFile, update)
  if (before === after) return
  const step = { target, version, content: after, previous: before, known: false }
  const { problems, denial } = await commit(call, [step], {
    escalation,
    around: (write) => keepGrants(call, lasting).then(write),
  })
  const [problem] = problems.values()
  if (!problem) return call.groupsChanged()
  const message = `${call.groupFile} was not changed. ${problem.detail.message}`
  throw new Refusal(409, `group-file-${problem.status}`, denial ? `${message}\n${denial}` : message)
}
