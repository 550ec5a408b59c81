// What carries over to a conversation besides its messages: its title, place, archive mark and pin.
import type { Catalog, Host } from '@dsh-housekeeping/core/host'
import { outranks, type Ledger, type Mark, type Marks, type Standing } from '../restore/marks.ts'
import type { Contents, IncomingConversation } from '../source/contents.ts'
import { relate, type Branch, type Version } from './branches.ts'
import type { Histories } from './examine.ts'
import { laterTitles, type Title } from './history.ts'

/** This home's own view of its marks. */
export class OwnMarks {
  readonly computerId: string
  readonly #host: Host
  readonly #ledger: Ledger
  readonly #members: Set<string>
  readonly #archived: Set<string>
  readonly #backedUp = new Map<string, Marks | undefined>()

  constructor(host: Host, ledger: Ledger, computerId: string, { conversations }: Contents) {
    const { registry } = host
    this.computerId = computerId
    this.#host = host
    this.#ledger = ledger
    this.#members = new Set(registry.workspaces().flatMap((workspace) => registry.storedMembers(workspace)))
    this.#archived = new Set(registry.archivedIds)
    for (const { source, logs, about } of conversations)
      if (source.origin?.computer?.id === computerId) this.#backedUp.set(logs[0].header.id, about?.marks)
  }

  standing(id: string, cwd: string | undefined): Standing {
    const pinned = this.#host.registry.pinnedIds.includes(id)
    return { cwd, grouped: this.#members.has(id), archived: this.#archived.has(id), pinned }
  }

  of(id: string, cwd: string | undefined): Marks {
    return this.#ledger.conversationMarks(id, this.standing(id, cwd), this.computerId, this.#backedUp.get(id))
  }
}

export interface Carried {
  /** The title that it should end up with. */
  title: Title | undefined
  /** Each is the version whose word counts, and is absent where that of this home does. */
  placeOf: IncomingConversation | undefined
  archived: boolean | undefined
  pinned: boolean | undefined
  /** Its marks once all of that is done. */
  marks: Marks
}

const titlesIn = (histories: Histories | undefined) => histories?.values().next().value?.titles ?? []

export function carried({ here, versions }: Branch, own: OwnMarks, catalog: Catalog): Carried {
  const cwd = here && catalog.listedHeader(here.id)?.cwd
  const marks: Marks = { ...(here ? own.of(here.id, cwd) : versions[0]!.conversation.about?.marks) }

  function winner(field: string): Version | undefined {
    let best = here ? undefined : versions[0]
    for (const version of versions) {
      const mark = version.conversation.about?.marks?.[field]
      if (outranks(mark, marks[field])) [best, marks[field]] = [version, mark!]
    }
    return best
  }

  const [placer, archiver, pinner] = ['place', 'archived', 'pinned'].map(winner)
  let archived = archiver && (archiver.conversation.about?.archived ?? false)
  if (here) {
    // An archive mark does not hide messages that were written elsewhere without knowing of it.
    const wasArchived = own.standing(here.id, cwd).archived
    const relationOf = ({ histories }: Version) => relate(histories!, here.histories!)
    const hidesOurs = archived && !wasArchived && relationOf(archiver!).isBehind
    const [lead] = versions as [Version]
    const isLive = lead.conversation.about?.marks && !lead.conversation.about.archived
    const hidesTheirs = (archived ?? wasArchived) && isLive && relationOf(lead).hasMore
    if (hidesOurs || hidesTheirs) {
      archived = false
      marks.archived = { ...(marks.archived as Mark), rev: marks.archived!.rev + 1, by: own.computerId }
    }
  }
  const titles = versions.map(({ histories }) => titlesIn(histories) as readonly Title[])
  return {
    title: titles.reduce(laterTitles, titlesIn(here?.histories)).at(-1),
    placeOf: placer?.conversation,
    archived,
    pinned: pinner && (pinner.conversation.about?.pinned ?? false),
    marks,
  }
}

export const titleIn = (histories: Histories | undefined): string | undefined => titlesIn(histories).at(-1)?.title
