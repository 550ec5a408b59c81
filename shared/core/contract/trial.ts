import { randomUUID } from 'node:crypto'
import { join } from 'node:path'
import { makeDirectory } from '../base/files.ts'
import { asPage, type Page } from '../host/as-page/index.ts'
import { unsupported, type HostContext } from '../host/context.ts'
import { Host } from '../host/host.ts'
import { Lister } from '../host/listing.ts'
import { connectLogFormat, type ForeignLog, type LogFormat } from '../host/log-format.ts'
import type { Change } from '../operation/change.ts'
import { deleteConversations } from '../operation/deletion.ts'
import { operate, type Operation } from '../operation/operation.ts'
import { importing, type Destination } from './changes.ts'
import { sample, SAMPLE_TITLE } from './sample.ts'
import { FOLDERS, idsOfTrial, nameFrom, TRIAL_PLUGIN, trialsIn, type Folder } from './site.ts'

type Where = Folder | 'elsewhere' | null

/** What the plugins' adapters say of a conversation. */
interface State {
  stored: boolean
  folder: Where
  workspace: Where
  /** Those that are in its folder. */
  subagents: number
  titled: boolean
  archived: boolean
  loaded: boolean
  busy: boolean
}

/** Two temporary workspaces in a running DSH, and throwaway conversations for them. `clearTrials` removes all of it. */
export class Trial {
  readonly directory: string
  readonly format: LogFormat
  readonly page: Page
  readonly workspaces = {} as Record<Folder, Destination>
  readonly #ctx: HostContext
  readonly #ids: string[]

  private constructor(ctx: HostContext, format: LogFormat) {
    const name = nameFrom(randomUUID())
    this.#ctx = ctx
    this.#ids = idsOfTrial(name)
    this.directory = join(trialsIn(this.host.home), name)
    this.format = format
    this.page = asPage(ctx)
  }

  /** Refuses, with nothing written, on a host from which its conversations could not be removed again. */
  static async begin(ctx: HostContext): Promise<Trial> {
    const trial = new Trial(ctx, await connectLogFormat(ctx))
    const { limits, registry } = trial.host
    if (limits.remove) throw unsupported(limits.remove)
    await registry.assertUnshared()
    for (const [index, folder] of FOLDERS.entries()) {
      const place = join(trial.directory, folder)
      await makeDirectory(place)
      const { id, path } = await registry.createWorkspace(place, `${SAMPLE_TITLE} ${index + 1}`)
      trial.workspaces[folder] = { id, path }
    }
    return trial
  }

  /** Connected anew each time, as for each request. */
  get host(): Host {
    return new Host(this.#ctx)
  }

  /** Unused ids for a conversation and its subagent. */
  newIds(): [string, string] {
    return this.#ids.splice(0, 2) as [string, string]
  }

  sample(folder: Folder = 'first', ids = this.newIds()): [ForeignLog, ForeignLog] {
    return sample(this.format.version, this.workspaces[folder].path, ...ids)
  }

  operate<Result>(work: (operation: Operation) => Promise<Result>): Promise<Result> {
    return operate(this.host, { plugin: TRIAL_PLUGIN }, work)
  }

  async apply(plan: (operation: Operation) => Change | Promise<Change>): Promise<void> {
    await this.operate(async (operation) => operation.apply(await plan(operation)))
  }

  /** Imports a new sample, and gives its id. */
  async add(folder: Folder = 'first', logs = this.sample(folder)): Promise<string> {
    await this.apply((operation) => importing(operation, logs, this.workspaces[folder]))
    return logs[0].header.id
  }

  async delete(id: string): Promise<void> {
    const [result] = await this.operate((operation) => deleteConversations(operation, [id], { lister: new Lister() }))
    if (!result!.ok) throw result!.error
  }

  open(id: string, folder: Folder): Promise<void> {
    return this.page.open(id, this.workspaces[folder].path)
  }

  /** Of these, the members of a workspace in its order, each by its index in `ids`. */
  async order(folder: Folder, ids: readonly string[]): Promise<number[]> {
    const { sessionIds } = await this.host.registry.destination(this.workspaces[folder].id)
    return sessionIds.map((id) => ids.indexOf(id)).filter((index) => index >= 0)
  }

  async state(id: string): Promise<State> {
    const { host } = this
    const catalog = await host.store.catalog()
    const session = catalog.get(id)
    const subagents = catalog.descendants(id).filter(({ header }) => !session || header.cwd === session.header.cwd)
    return {
      stored: catalog.directoriesOf(id).length > 0,
      folder: this.#where(session?.header.cwd),
      workspace: this.#where(host.registry.ownerOf(id)?.path),
      subagents: subagents.length,
      titled: (session ? host.titles.cached(session.header) : host.titles.lastKnown(id))?.title === SAMPLE_TITLE,
      archived: host.registry.archivedIds.includes(id),
      loaded: host.isLoaded(id),
      busy: session !== undefined && (await host.activity([session])).length > 0,
    }
  }

  /** What DSH itself gives a freshly loaded page. */
  async row(id: string): Promise<{ listed: boolean; folder: Where; titled: boolean }> {
    const row = (await this.page.rows()).find(({ sessionId }) => sessionId === id)
    return { listed: !!row, folder: this.#where(row?.cwd), titled: row?.projections?.values.title === SAMPLE_TITLE }
  }

  #where(path: string | undefined): Where {
    if (path === undefined) return null
    return FOLDERS.find((folder) => this.workspaces[folder].path === path) ?? 'elsewhere'
  }
}
