// A crash and a full disk at every write of a first backup, of a later one, and of a prune.
import { cp, rm } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { say } from '@dsh-housekeeping/testkit/logs/index'
import { expect, test } from 'vitest'
import { interceptFiles } from '../../../shared/proof/sweep/intercept.ts'
import { systemError, watch } from '../../../shared/proof/sweep/system-calls.ts'
import { backUp } from '../src/backup/back-up.ts'
import { prune } from '../src/backup/prune.ts'
import { readBackup } from '../src/backup/read.ts'
import { verifyBackup } from '../src/backup/verify.ts'
import { contentsOf, filesIn, scratchHome } from './backups.ts'

/** After a crash nothing more reaches the disk. A full one still lets go of files. */
const FAULTS = { crash: () => true, 'full disk': ({ call }) => ['create', 'write', 'sync'].includes(call) }

const JOBS = {
  'a first backup': async ({ backUp }) => backUp,
  async 'a later backup'({ backUp, conversations }) {
    // Enough of them that the oldest state is removed.
    for (const text of ['a', 'b', 'c', 'd', 'e']) {
      await backUp()
      await say(conversations[0].path, text)
    }
    return backUp
  },
  async 'a prune'({ backUp, conversations: [{ id, tree }], reader, folder }) {
    await backUp()
    for (const { path } of tree) await rm(dirname(path), { recursive: true })
    return async () => prune(await reader(), folder, { sessionIds: id in (await held(folder)) ? [id] : undefined })
  },
}

async function held(folder) {
  const backup = await readBackup(folder).catch(() => undefined)
  return backup?.computers.length ? contentsOf(folder) : {}
}

test.each(Object.keys(JOBS))('%s leaves the state before it or the one after, and can be run again', async (name) => {
  const site = await scratchHome([{ subagents: 1, images: 1, turns: 1 }, { turns: 1 }])
  const disk = await site.home.project('disk')
  const folder = join(disk, 'backup')
  const run = await JOBS[name]({ ...site, folder, backUp: async () => backUp(await site.reader(), folder) })
  const before = await held(folder)
  const saved = join(site.home.root, 'saved')
  await cp(disk, saved, { recursive: true })
  interceptFiles(disk)

  const calls = []
  watch({ before: (step) => void calls.push(step) })
  await run()
  watch(undefined)
  const steps = calls.filter(({ call }) => call !== 'read')
  const after = await held(folder)
  expect(after).not.toEqual(before)
  // So that a power cut is no worse than a crash.
  const order = steps
    .filter(({ call, path }) => /sync|rename|remove/.test(call) && !path.includes('README'))
    .map(({ call, path }) => `${call} ${/^[a-z]+/.exec(basename(path))[0]}`)
  expect(order.join(', ')).toMatch(
    /^(sync (disk|backup|dsh), )*sync data, rename data, sync dsh, sync state, rename state, sync dsh(, remove|$)/,
  )

  for (const [fault, fails] of Object.entries(FAULTS)) {
    for (const at of steps.keys()) {
      await rm(disk, { recursive: true })
      await cp(saved, disk, { recursive: true })
      let count = 0
      watch({
        before(step) {
          if (step.call !== 'read' && count++ >= at && fails(step)) throw systemError('ENOSPC', step)
        },
      })
      const failure = await run().then(
        () => undefined,
        (error) => error,
      )
      watch(undefined)
      const where = `${fault} at ${steps[at].call} ${basename(steps[at].path)}`
      expect(failure ? [before, after] : [after], where).toContainEqual(await held(folder))
      expect(failure?.code ?? failure, where).toBeOneOf([undefined, 'ENOSPC'])
      expect(fault === 'crash' ? [] : await filesIn(disk, /\.tmp$/), where).toEqual([])
      await run()
      expect(await held(folder), where).toEqual(after)
      expect([(await verifyBackup(folder)).remarks, await filesIn(disk, /\.tmp$/)], where).toEqual([[], []])
      // A prune leaves one state and one tar file, and so nothing of what it removed.
      expect((await filesIn(disk, /\.(tar|jsonl)$/)).length, where).toBeLessThanOrEqual(name === 'a prune' ? 2 : 12)
    }
  }
})
