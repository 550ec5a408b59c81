// A seeded random walk through every plugin. WALK_SEED and WALK_ROUNDS choose another, or a longer one.
import { mkdir, writeFile } from 'node:fs/promises'
import { dirname } from 'node:path'
import { Random } from '@dsh-housekeeping/testkit/logs/random'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { openStage, realHost } from './stage.ts'
import { ok } from './walk/effects.ts'
import { SIDE_BY_SIDE } from './walk/steps.ts'
import { ALONE } from './walk/whole-home.ts'
import { isTrashed, objectOf, observe, ORPHAN, sameExceptIds } from './walk/world.ts'

const { WALK_SEED = 'one', WALK_ROUNDS = '36' } = process.env
const CLIENTS = 3
const ROUNDS_PER_KILL = 12
const SPARE_ROUNDS = 60

let dsh
beforeAll(async () => {
  dsh = await openStage(async (home, options) => {
    const orphan = objectOf(home.dir, ORPHAN)
    await mkdir(dirname(orphan), { recursive: true })
    await writeFile(orphan, ORPHAN)
    return realHost(home, options)
  })
  const roots = [dsh.shop, dsh.mobile, dsh.notes].map(({ path }, at) => ({ id: `root-${at}`, path }))
  await ok(dsh.call('workspace-merge', 'save', { group: { name: 'all', roots } }))
})
afterAll(() => dsh?.stop())

test(`after each round of the walk “${WALK_SEED}”, just what must exist does`, { timeout: 3_600_000 }, async () => {
  const random = new Random(WALK_SEED)
  const walk = { dsh, random, workspaces: [dsh.shop, dsh.mobile, dsh.notes], words: 0 }
  const taken = new Map()
  const trail = []
  let world = []

  /** Of the steps that apply, one of those taken least, so that a short walk takes them all. */
  function leastTaken(steps) {
    const least = Math.min(...steps.map(({ name }) => taken.get(name) ?? 0))
    const step = random.pick(steps.filter(({ name }) => (taken.get(name) ?? 0) <= least))
    taken.set(step.name, least + 1)
    return step
  }

  const isSparse = () => world.filter((one) => !isTrashed(one)).length < 2 * CLIENTS
  const untaken = () => [...ALONE.slice(1), ...SIDE_BY_SIDE].map(({ name }) => name).filter((name) => !taken.has(name))

  function plan(isKilled) {
    if (isSparse()) return [{ step: ALONE[0] }]
    const isAlone = !isKilled && random.next() < 0.4
    const free = [...world]
    const subjectsOf = (step) => free.filter((one) => step.applies?.(one, walk) ?? true)
    return Array.from({ length: isAlone ? 1 : CLIENTS }).flatMap(() => {
      const possible = (isAlone ? ALONE.slice(1) : SIDE_BY_SIDE).filter(
        (step) => (step.atomic || !isKilled) && subjectsOf(step).length > 0,
      )
      if (possible.length === 0) return []
      const step = leastTaken(possible)
      const subject = random.pick(subjectsOf(step))
      // A copy and its original, or a fork and its source, are not changed in one round.
      free.splice(0, free.length, ...free.filter(({ words }) => words[0] !== subject.words[0]))
      return { step, subject }
    })
  }

  // What a kill cuts off varies, so the walk goes on a little if it has not yet taken every step.
  for (let round = 1; round <= Number(WALK_ROUNDS) + (untaken().length > 0 ? SPARE_ROUNDS : 0); round++) {
    const isKilled = round % ROUNDS_PER_KILL === 0 && !isSparse()
    const moves = plan(isKilled).map(({ step, subject }) => {
      trail.push(`${round}${isKilled ? ' (killed)' : ''}: ${step.name} ${subject?.title ?? ''} ${subject?.id ?? ''}`)
      return step.plan(walk, subject, world)
    })
    const replies = Promise.allSettled(moves.map(({ run }) => run()))
    if (isKilled) {
      await new Promise((resolve) => setTimeout(resolve, random.next() * 60))
      await dsh.host.kill()
      await replies
      await dsh.host.restart()
      await dsh.fix('finish-operation')
    }

    // What was answered has happened. What was cut off has happened wholly or not at all.
    let allowed = [world]
    for (const [at, { status, reason }] of (await replies).entries()) {
      const isCutOff = status === 'rejected' && isKilled && reason.name !== 'AssertionError'
      if (status === 'rejected' && !isCutOff) throw new Error(trail.slice(-12).join('\n'), { cause: reason })
      allowed = allowed.flatMap((one) => [moves[at].effect(one), ...(isCutOff ? [one] : [])])
    }
    const found = await observe(walk)
    expect(allowed.map(sameExceptIds), trail.slice(-12).join('\n')).toContainEqual(sameExceptIds(found))
    const kept = allowed.map((one) => one.flatMap(({ id }) => id ?? []))
    expect(kept.some((ids) => ids.every((id) => found.some((one) => one.id === id)))).toBe(true)
    world = found
  }

  expect(await dsh.leftovers()).toEqual([])
  expect(untaken()).toEqual([])
})
