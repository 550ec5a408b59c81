// Which computer's word counts on a conversation's place, archive mark and pin, and on a workspace's title. Clocks
// differ, so each field has a counter that rises whenever its value is seen to have changed. The higher one wins.
import { hash } from 'node:crypto'
import { readFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { makeDirectory, parseJson, remove, unlessMissing, writeAtomically } from '@dsh-housekeeping/core/base'
import { placesIn } from '@dsh-housekeeping/core/operation'
import * as z from '@dsh-housekeeping/core/schema'

const LEDGER_FORMAT = 1

/** `of` is a hash of the value on the computer that holds the mark, and `by` the computer that made the change. */
const markSchema = z.object({ of: z.string(), rev: z.int(), by: z.string() })
export const marksSchema = z.record(z.string(), markSchema)

const ledgerSchema = z.object({
  format: z.literal(LEDGER_FORMAT),
  /** By a hash of the conversation's id or the workspace's path. */
  marks: z.record(z.string(), marksSchema),
  /** A hash of the id that a conversation has on another computer, to its id here. */
  aliases: z._default(z.record(z.string(), z.string()), {}),
  /** Another computer's folders, or their parents, to where they are here. */
  folders: z._default(z.record(z.string(), z.string()), {}),
})

export type Mark = z.infer<typeof markSchema>
export type Marks = z.infer<typeof marksSchema>
export const overwrittenSchema = z.record(z.string(), z.nullable(marksSchema))
type Overwritten = z.infer<typeof overwrittenSchema>
type Stored = z.infer<typeof ledgerSchema>

export interface Standing {
  cwd: string | undefined
  /** Whether it is a member of a workspace. */
  grouped: boolean
  archived: boolean
  pinned: boolean
}

const keyOf = (value: unknown) => hash('sha256', JSON.stringify(value)).slice(0, 16)

const fieldsOf = ({ cwd, grouped, archived, pinned }: Standing) => ({ place: [cwd, grouped], archived, pinned })

/** A mark that never rose says only how things were found, and moves nothing. */
export const outranks = (mark: Mark | undefined, other: Mark | undefined): boolean =>
  !!mark && mark.rev > 0 && (!other || mark.rev > other.rev || (mark.rev === other.rev && mark.by > other.by))

function marked(fields: object, by: string, kept: Marks = {}, previous: Marks = {}): Marks {
  const entries = Object.entries(fields).map(([field, value]): [string, Mark] => {
    const of = keyOf(value)
    const base = outranks(previous[field], kept[field]) ? previous[field] : (kept[field] ?? previous[field])
    if (base?.of === of) return [field, base]
    // Nothing starts out archived or pinned, so that is a change even when it is the first thing seen.
    return [field, { of, rev: base ? base.rev + 1 : Number(value === true), by }]
  })
  return Object.fromEntries(entries)
}

/** The same marks for these values, which another computer's paths or abilities make differ from its own. */
export function restated(marks: Marks, values: Standing | { title: string }): Marks {
  const fields = Object.entries('title' in values ? values : fieldsOf(values))
  return Object.fromEntries(
    fields.map(([field, value]) => [field, { rev: 0, by: '', ...marks[field], of: keyOf(value) }]),
  )
}

const pathIn = (home: string) => join(placesIn(home).root, 'in-step.json')

let lastUpdate: Promise<unknown> = Promise.resolve()

/** What this home last agreed on with others. Losing it loses no conversation: marks then count from the start. */
export class Ledger {
  /** The marks that were changed through this instance, as they were before. */
  readonly overwritten: Overwritten = {}
  readonly #stored: Stored
  readonly #isNewer: boolean

  private constructor(json: unknown) {
    const empty: Stored = { format: LEDGER_FORMAT, marks: {}, aliases: {}, folders: {} }
    this.#stored = ledgerSchema.safeParse(json, z.STOP_AT_FIRST_FAULT).data ?? empty
    this.#isNewer = Number((json as Partial<Stored> | undefined)?.format) > LEDGER_FORMAT
  }

  static async read(home: string): Promise<Ledger> {
    return new Ledger(parseJson(new TextDecoder().decode(await unlessMissing(readFile(pathIn(home))))))
  }

  /** Removes what a crash left of a write. */
  static async tidy(home: string): Promise<void> {
    await (lastUpdate = lastUpdate.then(() => remove(`${pathIn(home)}.tmp`)).catch(() => {}))
  }

  /** A newer release's file is left alone. */
  static update(home: string, change: (ledger: Ledger) => void): Promise<void> {
    const update = lastUpdate.then(async () => {
      const ledger = await Ledger.read(home)
      const before = JSON.stringify(ledger.#stored)
      change(ledger)
      const after = JSON.stringify(ledger.#stored)
      if (ledger.#isNewer || after === before) return
      await makeDirectory(dirname(pathIn(home)))
      await writeAtomically(pathIn(home), after)
    })
    lastUpdate = update.catch(() => {})
    return update
  }

  /** `previous` is what this computer's last backup holds. */
  conversationMarks(id: string, standing: Standing, computerId: string, previous?: Marks): Marks {
    return marked(fieldsOf(standing), computerId, this.#stored.marks[keyOf(id)], previous)
  }

  workspaceMarks(path: string, title: string, computerId: string, previous?: Marks): Marks {
    return marked({ title }, computerId, this.#stored.marks[keyOf({ path })], previous)
  }

  keepConversation(id: string, marks: Marks | undefined): void {
    this.#keep(keyOf(id), marks)
  }

  keepWorkspace(path: string, marks: Marks): void {
    this.#keep(keyOf({ path }), marks)
  }

  /** What this home once had and no longer has was removed on purpose. */
  hadWorkspace(path: string): boolean {
    return keyOf({ path }) in this.#stored.marks
  }

  keepGroup(name: string): void {
    this.#keep(keyOf({ name }), {})
  }

  hadGroup(name: string): boolean {
    return keyOf({ name }) in this.#stored.marks
  }

  putBack(overwritten: Overwritten): void {
    for (const [key, marks] of Object.entries(overwritten)) this.#keep(key, marks ?? undefined)
  }

  #keep(key: string, marks: Marks | undefined): void {
    const { marks: all } = this.#stored
    if (isDeepStrictEqual(all[key], marks)) return
    if (!(key in this.overwritten)) this.overwritten[key] = all[key] ?? null
    if (marks) all[key] = marks
    else Reflect.deleteProperty(all, key)
  }

  aliasOf(foreignId: string): string | undefined {
    return this.#stored.aliases[keyOf(foreignId)]
  }

  keepAlias(foreignId: string, id: string): void {
    this.#stored.aliases[keyOf(foreignId)] = id
  }

  get folders(): Readonly<Record<string, string>> {
    return this.#stored.folders
  }

  keepFolders(folders: Readonly<Record<string, string>>): void {
    Object.assign(this.#stored.folders, folders)
  }
}
