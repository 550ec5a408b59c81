// Turns what the user chose of a plan into what is written.
import { crc32 } from 'node:zlib'
import { Refusal } from '@dsh-housekeeping/core/base'
import type { Row } from '@dsh-housekeeping/core/session-log'
import type { CarriedChange } from '../protocol.ts'
import { restated, type Ledger } from '../restore/marks.ts'
import type { IncomingConversation } from '../source/contents.ts'
import { why } from '../wording.ts'
import type { Stored } from './branches.ts'
import { folderOf, isGrouped } from './folders.ts'
import type { Title } from './history.ts'
import { branchEnding, endingOf, stemOf, type IdWish } from './ids.ts'
import { isWanted, type Destination, type Plan, type Planned } from './plan.ts'

export interface Choice {
  conversation: IncomingConversation
  /** The real path of a workspace's folder, in place of the one that the plan has. */
  folder?: string | undefined
  copy?: boolean | undefined
}

export interface Arrival extends IdWish {
  /** Absent for an update that stays where it is. */
  destination: Destination | undefined
  title: Title | undefined
  /** Absent where an update leaves the mark as it is. */
  archived: boolean | undefined
  pinned: boolean | undefined
  update?: { here: Stored; ahead: ReadonlySet<string>; changes: CarriedChange[]; ratings: Row[] }
}

/** As it is, under new ids if its own are taken. */
export const asAddition = (conversation: IncomingConversation, destination: Destination): Arrival => ({
  conversation,
  family: conversation.family,
  endings: [undefined],
  destination,
  title: undefined,
  archived: conversation.about?.archived ?? false,
  pinned: conversation.about?.pinned ?? false,
})

/** By its computer, or else by the file that it came in. */
function labelled({ conversation, title }: Planned): Title {
  const { time = conversation.logs[0].header.createdAt, title: text = '' } = title ?? {}
  const label = `(${conversation.source.origin?.computer?.name || conversation.source.name})`
  return { title: text.endsWith(label) ? text : `${text} ${label}`.trim(), time: time + 1, byUser: true }
}

function asUpdate({ conversation, branch, relation, changes, destination, title, archived, pinned }: Planned): Arrival {
  const here = branch.here!
  const [ours, theirs] = [here, branch.versions[0]!].map(({ histories }) => histories!.get(stemOf(here.id)))
  return {
    conversation,
    family: branch,
    endings: [endingOf(here.id)],
    kept: new Map(here.ids.map((id) => [stemOf(id), id])),
    destination,
    title,
    archived: changes.some((change) => change.endsWith('archived')) ? archived : undefined,
    pinned: changes.some((change) => change.endsWith('pinned')) ? pinned : undefined,
    update: { here, ahead: relation!.ahead, changes, ratings: ours!.ratingsNotIn(theirs!) },
  }
}

export const folderWaits = (folder: string): Refusal =>
  new Refusal(409, 'workspace-missing', why('folder-not-here', { folder }))

/** Undefined when there is nothing to do. Refuses one that has nowhere to go. */
export function arrivalOf({ conversation, folder, copy }: Choice, plan: Plan): Arrival | undefined {
  const planned = plan.planned.get(conversation)
  const isHere = !!planned && (!!planned.branch.here || planned.state === 'repeated')
  const isCopy = isHere && planned.state !== 'newer' && (copy ?? folder !== undefined)
  if (isHere && !isCopy) return isWanted(planned) ? asUpdate(planned) : undefined

  const own = plan.folders.destinationOf(conversation)
  const found = planned && !isCopy ? planned.destination : own && { folder: own, grouped: isGrouped(conversation) }
  const destination = folder === undefined ? found : { folder, grouped: true }
  if (!destination) throw folderWaits(planned?.needs ?? folderOf(conversation))
  const addition = asAddition(conversation, destination)
  if (!planned || isCopy) return addition

  const { branch, state, title, archived, pinned } = planned
  const { id } = conversation.logs[0].header
  const arrival = { ...addition, title: branch.partedFrom ? labelled(planned) : title, archived, pinned }
  if (branch.id === id && state !== 'deleted') return arrival
  // Its id may be in the trash. As a branch it is still known for what it is.
  const endings = [branch.id === id ? undefined : endingOf(branch.id), branchEnding(crc32(branch.id))]
  return { ...arrival, family: branch, endings }
}

/** Notes what this home now agrees on with the input. `arrived` has the root id of each that was added or updated. */
export function keepMarks(
  ledger: Ledger,
  plan: Plan,
  arrived: ReadonlyMap<IncomingConversation, [Arrival, string]>,
  canPin: boolean,
) {
  for (const [conversation, planned] of plan.planned) {
    const { branch, state, marks } = planned
    const [arrival, id = branch.here?.id] = arrived.get(conversation) ?? []
    if (id === undefined || state === 'repeated' || (arrival && branch.here && !arrival.update)) continue
    for (const alias of branch.aliases) ledger.keepAlias(alias, id)
    if (!arrival && planned.changes.length > 0) continue
    const now = plan.own.standing(id, plan.catalog.listedHeader(id)?.cwd)
    const { destination, archived = now.archived, pinned = now.pinned } = arrival ?? {}
    const place = destination ? { cwd: destination.folder, grouped: destination.grouped } : now
    const standing = { cwd: place.cwd, grouped: place.grouped, archived, pinned: pinned && canPin && !archived }
    if (branch.versions.some((version) => version.conversation.about?.marks))
      ledger.keepConversation(id, restated(marks, standing))
  }
  for (const { branch } of plan.planned.values()) {
    const { here, aliases } = branch.partedFrom ?? {}
    if (here) for (const alias of aliases!) ledger.keepAlias(alias, here.id)
  }
}
