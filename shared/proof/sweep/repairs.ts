// Sweeps the doctor's --fix and --undo. They start from a home that DSH refuses, and are whole per file: after a
// fault, running --fix again finishes the repair, and --undo takes back whatever of it was done.
import { dirname } from 'node:path'
import { zstdDecompressSync } from 'node:zlib'
import { framesOf, logPath, zstdFrame } from '@dsh-housekeeping/testkit/logs/index'
import { FAULTS, Injection } from './faults.ts'
import type { Fixture } from './fixture.ts'
import { differences, partOf, readImage, type Content, type Image } from './image.ts'
import { explained } from './judge.ts'
import { runDoctor } from './process.ts'
import { must, perImage, type Rig } from './rig.ts'
import { faultsAt, type Tally } from './tally.ts'

export const REPAIRS = { 'doctor --fix': '--fix', 'doctor --undo': '--undo' } as const

/** A session with two owners, a cut title cache, a log stored twice, a misfiled one, and one whose header shares a frame. */
function damage(healthy: Image, { conversations, shop, site }: Fixture): Image {
  const { first, main, last } = conversations
  const image = new Map(healthy)
  const pathOf = (header: typeof main.header, cwd = shop.path) => logPath('', { ...header, cwd }).replaceAll('\\', '/')
  const edit = (path: string, change: (bytes: Buffer) => Buffer) => {
    const content = image.get(path)
    if (content) image.set(path, { ...content, bytes: change(content.bytes) })
  }
  edit('storages/workspace.json', (bytes) => {
    const registry = JSON.parse(bytes.toString())
    registry.tables.workspaces[site.workspaceId].sessionIds.push(main.id)
    return Buffer.from(JSON.stringify(registry))
  })
  edit('storages/session_projcache.json', (bytes) => bytes.subarray(0, bytes.length >> 1))
  edit(pathOf(main.header), (bytes) =>
    zstdFrame(Buffer.concat([...framesOf(bytes)].map((one) => zstdDecompressSync(one)))),
  )
  for (const { header } of [first, last]) {
    const stray = pathOf(header, site.path)
    image.set(dirname(stray), null).set(stray, image.get(pathOf(header)) as Content)
  }
  for (const path of [pathOf(last.header), dirname(pathOf(last.header))]) image.delete(path)
  return image
}

/** Without the doctor's backups, and without empty folders, which the host passes over. */
const hostsFiles = (image: Image) => partOf(image, (name) => !name.startsWith('housekeeping') && !!image.get(name))

export async function sweepRepair(rig: Rig, flag: '--fix' | '--undo', tally: Tally): Promise<void> {
  const doctor = (image: Image, ...flags: string[]) => rig.run(image, () => runDoctor(rig.home, flags))
  const healthy = readImage(rig.home)
  const damaged = damage(healthy, rig.fixture)
  const wanted = await rig.view(healthy)
  const histories = rig.oracle.histories(healthy)
  const refusal = await rig.view(damaged).catch((error: unknown) => error)
  must(refusal instanceof Error, 'DSH accepts the damaged home')

  const repaired = perImage(async (image) => {
    const { facts, layout } = await rig.view(image)
    must(JSON.stringify([facts, layout]) === JSON.stringify([wanted.facts, wanted.layout]), `it ends with ${layout}`)
  })
  const restored = async (image: Image) => {
    const changed = differences(hostsFiles(image), hostsFiles(damaged))
    must(changed.length === 0, `${changed.join(' and ')} differs from what it was`)
  }
  const undoAll = perImage(async (image): Promise<void> => {
    const { result, image: undone } = await doctor(image, '--undo')
    if (result.exitCode === 0) return undoAll(undone)
    must(result.output.includes('nothing-to-undo'), result.output)
    await restored(undone)
  })
  const recoverable = perImage(async (image) => {
    rig.oracle.assertHolds(image, histories)
    await explained('after --undo', undoAll(image))
    const { result, image: fixed } = await doctor(image, '--fix')
    must(result.exitCode === 0, `--fix again exits ${result.exitCode}: ${result.output}`)
    await explained('after --fix again', repaired(fixed))
    // On a home with nothing to repair, --fix writes nothing at all.
    const leftover = differences(image, fixed).length > 0 && [...fixed.keys()].find((name) => name.endsWith('.tmp'))
    must(!leftover, `after --fix again, ${leftover} is left behind`)
    await explained('after --fix again and --undo', undoAll(fixed))
  })

  const start = flag === '--fix' ? damaged : (await doctor(damaged, '--fix')).image
  const done = flag === '--fix' ? repaired : restored
  const { result: recording, image: end } = await rig.run(start, () => rig.record(() => runDoctor(rig.home, [flag])))
  must(recording.result.exitCode === 0, `it fails with no fault: ${recording.result.output}`)
  await explained('with no fault', done(end))
  tally.report.steps = recording.steps.length

  for (const { when, image } of recording.kills) await tally.attempt('kill', when, () => recoverable(image))
  for (const { when, image } of recording.powerCuts) await tally.attempt('power cut', when, () => recoverable(image))
  for (const image of recording.lastCuts) {
    await tally.attempt('power cut', 'after the exit', () => done(image).then(() => recoverable(image)))
  }
  for (const { kind, fault, index, step } of faultsAt(recording.steps)) {
    await tally.attempt(kind, `at ${rig.describe(index, step)}`, async () => {
      const injection = new Injection(fault, index)
      const { result, image } = await rig.run(start, () =>
        rig.watching(injection.before, () => runDoctor(rig.home, [flag])),
      )
      must(injection.hit, 'the step was never reached')
      must(result.exitCode === 0 || fault !== FAULTS.EPERM, `a passing EPERM fails it: ${result.output}`)
      if (result.exitCode === 0) await explained('after exit 0', done(image))
      await recoverable(image)
    })
  }
}
