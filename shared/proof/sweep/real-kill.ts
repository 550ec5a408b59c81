// Ties the sweep to the real thing: a whole `dsh web` with the packed plugin, ended by the kernel.
import { isDeepStrictEqual } from 'node:util'
import { startHost, waitFor } from '@dsh-housekeeping/testkit/host/index'
import { readImage, writeImage, type Image } from './image.ts'
import { explained, type Judge } from './judge.ts'
import { isOrderedRename, isTitleWrite } from './kill-switch.ts'
import { withRunningClock } from './process.ts'
import type { Rehearsal } from './rehearsal.ts'
import { must, send, type Rig } from './rig.ts'

/** A new id, or the side file that is named by its hash. */
const CHANCE = /(\d{15}-)?[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}|(?<=workspace-undo\/)[\da-f]{64}/g

const namesIn = (image: Image) =>
  [...image.keys()]
    .filter((name) => !isTitleWrite(name))
    .map((name) => name.replace(CHANCE, '*'))
    .sort()

/** What one run in this process has on disk before the step with this index. */
async function predict(rig: Rig, { start, course }: Rehearsal, index: number): Promise<Image> {
  let image = start
  let taken = 0
  function before() {
    if (taken++ === index) image = rig.image
  }
  await rig.runHost(start, course.scenario.plugin, (host) => rig.watching(before, () => send(host, course.request)))
  return image
}

async function killAndRestart(rig: Rig, { start, course, recording }: Rehearsal, index: number) {
  const ordinal = recording.steps.slice(0, index).filter(isOrderedRename).length
  const { path, json, body = JSON.stringify(json), headers = { 'content-type': 'application/json' } } = course.request
  writeImage(rig.home, start)
  const host = await startHost({ home: rig.fixture.home, plugins: [course.scenario.plugin] })
  try {
    await host.call(new URL('kill-switch.ts', import.meta.url), 'killBefore', rig.home, ordinal)
    const reply = await fetch(host.url + path, { method: 'POST', body, headers }).catch(() => undefined)
    must(!reply, `DSH answered ${reply?.status} instead of being killed`)
    must((await host.exited())?.signal === 'SIGKILL', 'DSH ended by itself')
    const killed = readImage(rig.home)
    await host.restart()
    const isTidy = () => rig.oracle.leftovers(readImage(rig.home)).every((name) => name.includes('reconnects'))
    // A directory can go while it is being read.
    await waitFor('the recovery', () =>
      Promise.resolve()
        .then(isTidy)
        .catch(() => false),
    )
    await host.shutdown()
    return { killed, recovered: readImage(rig.home) }
  } finally {
    await host.stop()
  }
}

export async function killRealHost(rig: Rig, judge: Judge, rehearsal: Rehearsal, index: number): Promise<void> {
  const predicted = await predict(rig, rehearsal, index)
  const { killed, recovered } = await withRunningClock(() => killAndRestart(rig, rehearsal, index))
  const [found, expected] = [namesIn(killed), namesIn(predicted)]
  const odd = [...found, ...expected].filter((name) => found.includes(name) !== expected.includes(name))
  must(isDeepStrictEqual(found, expected), `the real home and its image differ in ${odd.join(' and ')}`)
  const seen = async (image: Image) => ({ ...(await judge.safe(image)), wrongTitles: [] })
  must(isDeepStrictEqual(await seen(killed), await seen(predicted)), 'DSH sees the two differently')
  const verdict = await explained('after the real restart', judge.settled(recovered))
  await judge.titled(recovered)
  must(isDeepStrictEqual(verdict, (await judge.byPlugin(predicted)).verdict), 'the two recover differently')
}
