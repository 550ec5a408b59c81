import { readImage, type Image } from './image.ts'
import type { Course } from './judge.ts'
import { must, send, type Recording, type Rig } from './rig.ts'
import type { Scenario } from './scenarios.ts'

export interface Rehearsal {
  start: Image
  course: Course
  recording: Recording
}

/** Runs the operation with no fault. That gives its steps, every crash image, and what "done" looks like. */
export async function rehearse(rig: Rig, scenario: Scenario): Promise<Rehearsal> {
  const { result: request, image: start } = await rig.runHost(readImage(rig.home), scenario.plugin, async (host) =>
    scenario.prepare({
      ...rig.fixture,
      ctx: host.ctx,
      async send(earlier) {
        const reply = await send(host, earlier)
        must(reply.ok, `${earlier.path} failed with no fault: ${reply.message}`)
        return reply
      },
    }),
  )
  // The host does some things once per process, which would shift the steps of later runs.
  await rig.runHost(start, scenario.plugin, (host) => send(host, request))
  const ran = await rig.runHost(start, scenario.plugin, (host) => rig.record(() => send(host, request)))
  must(ran.result.result.ok, `it fails with no fault: ${ran.result.result.message}`)
  const [before, after] = [await rig.view(start), await rig.view(ran.image)]
  const wanted: Record<string, string | undefined> = scenario.outcome
  for (const [name, place] of Object.entries(after.places)) {
    must(place === (wanted[name] ?? before.places[name]), `with no fault, ${name} ends ${place}`)
    must((after.facts[name] !== before.facts[name]) === name in wanted, `with no fault, ${name}: ${after.facts[name]}`)
  }
  const surviving = rig.oracle.histories(start).filter((label) => rig.oracle.histories(ran.image).includes(label))
  return { start, course: { scenario, request, before, after, surviving }, recording: ran.result }
}
