import assert from 'node:assert/strict'
import { existsSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { jobOn, succeeded } from '@dsh-housekeeping/testkit/bench/index'
import type {
  Goal,
  Input,
  Job,
  Sample,
  Scenario,
  Scenarios,
  Stored,
  StoredInput,
  Way,
} from '@dsh-housekeeping/testkit/bench/index'
import type { Host, HostOptions } from '@dsh-housekeeping/testkit/host/index'
import { logPath, storedTree } from '@dsh-housekeeping/testkit/logs/index'
import { PLUGIN, type LastImport, type Preview } from '../src/protocol.ts'
import { BASELINE_PATH } from './baseline-plugin.ts'
import { answersOf, API, exportOf, type Exported } from './exports.ts'

interface Visit {
  sample: Sample
  host: Host
  job: Job
  /** Undo, for the ways that measure it. */
  undo: Job
  exported: Exported
  body: Buffer
  to: Stored['workspaces'][number]
}

interface Importer extends Omit<Way<Stored>, 'run'> {
  boot?: HostOptions
  run(visit: Visit): Promise<void>
}

const FLAT: Goal = { memoryMb: 200 }
const OURS: HostOptions = { plugins: [PLUGIN] }

const logOf = ({ host, to }: Visit, id: string) => logPath(host.home.dir, { id, cwd: to.path, version: 0 })

async function assertMembers({ host, to }: Visit, ids: string[]): Promise<void> {
  const members = (await host.api.workspaces()).find(({ path }) => path === to.path)?.sessionIds ?? []
  assert.deepEqual(
    ids.filter((id) => !members.includes(id)),
    [],
  )
}

async function assertImported(visit: Visit): Promise<void> {
  const { rootIds, answers } = visit.exported
  const id = rootIds[0]!
  await assertMembers(visit, rootIds)
  const hasSubagents = answers.includes(',')
  const paths = hasSubagents ? (await storedTree(visit.host.home.dir, id)).map(({ path }) => path) : [logOf(visit, id)]
  assert.equal(await answersOf(paths), answers)
}

function upload<Result>({ sample, host, job, body }: Visit, path: string, query: Record<string, string>) {
  return sample.measure(job, host, () =>
    succeeded<Result>(host.api.fetch(`${path}?${new URLSearchParams(query)}`, { body })),
  )
}

const ROUTE: Importer = {
  name: 'HTTP',
  boot: OURS,
  async run(visit) {
    const { sample, host, to, undo } = visit
    await upload(visit, '/api/session.import', {
      workspaceId: to.workspaceId,
    })
    await assertImported(visit)
    const { last } = await succeeded<LastImport>(host.api.fetch(`${API}/last-import`))
    await sample.measure(undo, host, () => succeeded(host.api.post(`${API}/undo`, { importId: last?.importId })))
    assert.ok(!existsSync(logOf(visit, visit.exported.rootIds[0]!)))
  },
}

const DIALOG: Importer = {
  name: 'HTTP, with a preview',
  boot: OURS,
  async run(visit) {
    const { sample, host, job, body, to } = visit
    await sample.measure(job, host, async () => {
      const { uploadId, conversations } = await succeeded<Preview>(host.api.fetch(`${API}/preview`, { body }))
      const chosen = conversations.map(({ key }) => ({ key, workspaceId: to.workspaceId }))
      await succeeded(host.api.post(`${API}/import`, { uploadId, conversations: chosen }))
    })
    await assertImported(visit)
  },
}

const COMMAND: Importer = {
  name: 'slash command',
  boot: OURS,
  async run(visit) {
    const { sample, host, job, exported, to } = visit
    const callerId = await host.api.createSession(to)
    await sample.measure(job, host, () =>
      host.evaluate(
        (ctx, id, line) => ctx.commands.execute(ctx.agents.get(id), line, [], new AbortController().signal),
        callerId,
        `/session-import "${exported.file}"`,
      ),
    )
    await assertImported(visit)
  },
}

const BASELINE: Importer = {
  name: "the host's services",
  rival: 'baseline',
  boot: { mount: [new URL('baseline-plugin.ts', import.meta.url)] },
  async run(visit) {
    await upload(visit, BASELINE_PATH, { workspaceId: visit.to.workspaceId })
    await assertImported(visit)
  },
}

const PEER: Importer = {
  name: 'dsh-session-import',
  rival: 'peer',
  async run(visit) {
    const query = { workspace: visit.to.path, restamp: '0' }
    const { sessionId } = await upload<{ sessionId: string }>(visit, '/session-import/import', query)
    await assertMembers(visit, [sessionId])
    await upload({ ...visit, job: visit.undo, body: Buffer.alloc(0) }, '/session-import/delete', { sessionId })
    assert.ok(!existsSync(logOf(visit, sessionId)))
  },
}

const previewer = (importer: Importer, path: string): Importer => ({
  ...importer,
  samples: 3,
  async run(visit) {
    const reply = await upload(visit, path, {})
    assert.match(JSON.stringify(reply), /"title":"[^"]/)
  },
})

const PREVIEWERS = [previewer(ROUTE, `${API}/preview`), previewer(PEER, '/session-import/analyze')]

interface Plan {
  /** Names the jobs and gives their common goals. */
  about: StoredInput
  file: Input<Exported>
  into: StoredInput
  operation?: string
}

function importing(
  { about, file, into, operation = 'import' }: Plan,
  importers: Importer[],
  goal: Goal = {},
): Scenario<Stored> {
  const [job, undo] = [jobOn(about, operation, { ...FLAT, ...goal }), jobOn(about, 'undo an import', FLAT)]
  const ways = importers.map((importer): Way<Stored> => ({
    ...importer,
    async run(sample, { workspaces: [, to] }) {
      const exported = await sample.fixtureOf(file)
      const [host, body] = await Promise.all([sample.boot(importer.boot), readFile(exported.file)])
      // Scaling is judged on the route, which is measured at every size.
      const own = importer === ROUTE ? job : { ...job, goal: { ...job.goal, within: [] } }
      await importer.run({ sample, host, job: own, undo, exported, body, to })
    },
  }))
  const input = { ...into, maxSamples: about.maxSamples }
  return { name: `${operation}: ${about.name}`, input, reads: [file], ways }
}

export const scenarios: Scenarios = (inputs) => {
  const { log1GB, home200, home20, home2000, home20000 } = inputs
  const shape = (about: StoredInput, file = exportOf(about)): Plan => ({ about, file, into: home20 })
  const small = exportOf(inputs.log100KB)
  const inHome = (into: StoredInput): Plan => ({ about: into, file: small, into })
  const many = shape({ ...home200, name: `all of a ${home200.name}` }, exportOf(home200, 'the plugin'))
  return [
    ...[inputs.log10MB, inputs.log100MB].map((about) =>
      importing({ ...shape(about), operation: 'preview an import' }, PREVIEWERS),
    ),
    importing(shape(inputs.log10MB), [ROUTE, BASELINE, PEER], { speedup: 5 }),
    importing(shape(inputs.log100MB), [ROUTE, DIALOG, COMMAND, BASELINE, PEER], { speedup: 10 }),
    importing(shape({ ...log1GB, maxSamples: 1 }, exportOf(log1GB, 'the plugin')), [ROUTE]),
    importing(shape(inputs.littleStreaming), [ROUTE, BASELINE, PEER]),
    importing(shape(inputs.subagents), [ROUTE, BASELINE], { speedup: 2 }),
    importing(shape(inputs.images), [ROUTE, BASELINE]),
    importing(many, [ROUTE, BASELINE], {
      speedup: 2,
    }),
    importing(inHome(home20), [ROUTE, BASELINE]),
    importing(inHome(home2000), [ROUTE, BASELINE, PEER], {
      within: [{ job: jobOn(home20, 'import').name, factor: 2 }],
    }),
    importing(inHome(home20000), [ROUTE]),
  ]
}
