// A seeded random walk through every plugin. WALK_SEED and WALK_ROUNDS choose another, or a longer one.
import { Random } from '@dsh-housekeeping/testkit/logs/random'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { openStage, realHost } from './stage.ts'
import { ALONE, SIDE_BY_SIDE } from './walk/steps.ts'
import { observe, sameExceptIds } from './walk/world.ts'

const { WALK_SEED = 'one', WALK_ROUNDS = '36' } = process.env
const CLIENTS = 3
const ROUNDS_PER_KILL = 12

let dsh
beforeAll(async () => {
  dsh = await openStage(realHost)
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

  function plan(isKilled) {
    if (world.length < 2 * CLIENTS) return [{ step: ALONE[0] }]
    if (!isKilled && random.next() < 0.25) return [{ step: leastTaken(ALONE.slice(1)) }]
    const free = [...world]
    return Array.from({ length: CLIENTS }).flatMap(() => {
      const possible = SIDE_BY_SIDE.filter(
        (step) => (step.atomic || !isKilled) && free.some((one) => step.applies(one, walk)),
      )
      if (possible.length === 0) return []
      const step = leastTaken(possible)
      const subject = random.pick(free.filter((one) => step.applies(one, walk)))
      // A copy and its original, or a fork and its source, are not changed in one round.
      free.splice(0, free.length, ...free.filter(({ words }) => words[0] !== subject.words[0]))
      return { step, subject }
    })
  }

  for (let round = 1; round <= Number(WALK_ROUNDS); round++) {
    const isKilled = round % ROUNDS_PER_KILL === 0 && world.length >= 2 * CLIENTS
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
    const found = await observe(dsh)
    expect(allowed.map(sameExceptIds), trail.slice(-12).join('\n')).toContainEqual(sameExceptIds(found))
    const kept = allowed.map((one) => one.flatMap(({ id }) => id ?? []))
    expect(kept.some((ids) => ids.every((id) => found.some((one) => one.id === id)))).toBe(true)
    world = found
  }

  expect(await dsh.leftovers()).toEqual([])
  expect([...ALONE.slice(1), ...SIDE_BY_SIDE].map(({ name }) => name).filter((name) => !taken.has(name))).toEqual([])
})
