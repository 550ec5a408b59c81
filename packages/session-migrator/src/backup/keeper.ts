// The backups that a running DSH makes, on demand or daily, and what it remembers of them.
import { readFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { exists, makeDirectory, reasonOf, Refusal, report, unlessMissing } from '@dsh-housekeeping/core/base'
import { parseJson, writeAtomically } from '@dsh-housekeeping/core/base'
import { homeOf, type HostContext } from '@dsh-housekeeping/core/host'
import { placesIn } from '@dsh-housekeeping/core/operation'
import * as z from '@dsh-housekeeping/core/schema'
import { backUp, type BackupOptions } from './back-up.ts'
import { computerOf } from './computer.ts'
import { reasonSchema } from './format.ts'
import { usableFolder } from './own-directory.ts'
import type { BackupResult, BackupSettings, BackupStatus, KeptConversation } from './protocol.ts'
import { runningHome } from './running-home.ts'
import { why } from './wording.ts'

const FORMAT = 1
const DAY_MS = 24 * 3_600_000
/** A timer stands still while the computer sleeps, so the clock is looked at often. A failure is retried as often. */
const LOOK_MS = 15 * 60_000
const FIRST_LOOK_MS = 3000
const REMARKS_KEPT = 50

const remarkSchema = z.object({
  severity: z.enum(['fault', 'note']),
  sessionId: z.optional(z.string()),
  ofSubagent: z.optional(z.boolean()),
  reason: reasonSchema,
})
const number = z.number()

const storedSchema = z.object({
  format: z.literal(FORMAT),
  folder: z.optional(z.string()),
  daily: z.boolean(),
  /** Whose backups the last two fields tell of. A copy of the home has made none yet. */
  computerId: z.optional(z.string()),
  lastSuccess: z.optional(
    z.object({
      at: number,
      folder: z.string(),
      conversations: number,
      copied: number,
      bytes: number,
      remarks: z.array(remarkSchema),
      moreRemarks: number,
    }),
  ),
  lastFailure: z.optional(z.object({ at: number, code: z.string(), reason: reasonSchema })),
})

type Stored = z.infer<typeof storedSchema>

const NO_HISTORY = { lastSuccess: undefined, lastFailure: undefined }

export class BackupKeeper {
  readonly #ctx: HostContext
  readonly #stopped = new AbortController()
  #running = 0
  #saving: Promise<unknown> = Promise.resolve()
  /** What a full disk kept from being saved. The page must show it all the same. */
  #unsaved: Partial<Stored> = {}

  constructor(ctx: HostContext) {
    this.#ctx = ctx
    ctx.effect(() => {
      const look = () => void this.#backUpIfDue().catch((error: unknown) => report('the daily backup failed', error))
      const timers = [setTimeout(look, FIRST_LOOK_MS).unref(), setInterval(look, LOOK_MS).unref()]
      return () => {
        timers.forEach(clearTimeout)
        this.#stopped.abort()
      }
    })
  }

  async status(): Promise<BackupStatus> {
    const running = this.#running > 0
    const { folder, daily, lastSuccess, lastFailure } = await this.#read()
    return { folder, daily, running, lastSuccess, lastFailure }
  }

  async configure({ folder: given, daily }: BackupSettings): Promise<BackupStatus> {
    const folder = given && (await usableFolder(given, homeOf(this.#ctx)))
    if (folder) await makeDirectory(folder)
    await this.#update((stored) => {
      if (daily && !folder && !stored.folder) throw noFolder()
      return { daily: daily ?? stored.daily, ...(folder && folder !== stored.folder && { folder, ...NO_HISTORY }) }
    })
    return this.status()
  }

  /** The given one, or else that of the settings. */
  async folder(given: string | undefined): Promise<string> {
    const folder = given ?? (await this.#read()).folder
    if (folder === undefined) throw noFolder()
    return folder
  }

  /** Only a backup to the folder of the settings is remembered. */
  async run(given: string | undefined, options: BackupOptions): Promise<BackupResult> {
    const folder = await this.folder(given)
    this.#running++
    try {
      // Making it anew could put the backup on the very disk that it is to outlive.
      if (given === undefined && !(await exists(folder)))
        throw new Refusal(404, 'backup-folder-missing', why('backup-folder-missing', { folder }))
      const result = await backUp(runningHome(this.#ctx), folder, options)
      const sorted = result.remarks.toSorted((left, right) => left.severity.localeCompare(right.severity))
      // Without titles, which a permanent delete would not find here.
      const remarks = sorted.slice(0, REMARKS_KEPT).map((remark) => ({ ...remark, title: undefined }))
      const lastSuccess = { ...result, at: Date.now(), remarks, moreRemarks: sorted.length - remarks.length }
      await this.#remember(result.folder, { lastSuccess, lastFailure: undefined })
      return result
    } catch (error) {
      const code = error instanceof Refusal ? error.code : 'backup-failed'
      if (!options.signal?.aborted)
        await this.#remember(folder, { lastFailure: { at: Date.now(), code, reason: reasonOf(error) } })
      throw error
    } finally {
      this.#running--
    }
  }

  /** What the last backup said of these is no longer so. */
  async forget(folder: string, pruned: readonly KeptConversation[]): Promise<void> {
    const { lastSuccess } = await this.#read()
    if (!lastSuccess) return
    const ids = new Set<unknown>(pruned.map(({ sessionId }) => sessionId))
    const remarks = lastSuccess.remarks.filter(({ sessionId }) => !ids.has(sessionId))
    await this.#remember(folder, { lastSuccess: { ...lastSuccess, remarks } })
  }

  async #backUpIfDue(): Promise<void> {
    const { daily, lastSuccess, running } = await this.status()
    const isRecent = lastSuccess && Math.abs(Date.now() - lastSuccess.at) < DAY_MS - LOOK_MS
    if (daily && !running && !isRecent) await this.run(undefined, { signal: this.#stopped.signal })
  }

  get #path(): string {
    return join(placesIn(homeOf(this.#ctx)).root, 'backup.json')
  }

  async #read(): Promise<Stored> {
    const json = parseJson(new TextDecoder().decode(await unlessMissing(readFile(this.#path))))
    const version = (json as Partial<Stored> | undefined)?.format ?? 0
    if (version > FORMAT) throw new Refusal(409, 'newer-format', why('backup-newer', { path: this.#path, version }))
    const stored = storedSchema.safeParse(json).data ?? { format: FORMAT, daily: false }
    const computerId = computerOf(homeOf(this.#ctx)).id
    return { ...stored, ...(stored.computerId !== computerId && NO_HISTORY), computerId, ...this.#unsaved }
  }

  #update(change: (stored: Stored) => Partial<Stored>): Promise<void> {
    const saved = this.#saving.then(async () => {
      const stored = await this.#read()
      const text = JSON.stringify({ ...stored, ...change(stored) })
      await makeDirectory(dirname(this.#path))
      await writeAtomically(this.#path, text)
      this.#unsaved = {}
    })
    this.#saving = saved.catch(() => {})
    return saved
  }

  async #remember(folder: string, outcome: Partial<Stored>): Promise<void> {
    if ((await this.#read()).folder !== folder) return
    this.#unsaved = { ...this.#unsaved, ...outcome }
    await this.#update(() => ({})).catch((error: unknown) => report("the backup's outcome was not saved", error))
  }
}

const noFolder = () => new Refusal(400, 'backup-folder-unfit', why('backup-no-folder-chosen'))
