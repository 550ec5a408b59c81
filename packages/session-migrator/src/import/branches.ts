// Sorts the copies of one conversation, here and in the input, into branches: those of which one continues the other.
import { crc32 } from 'node:zlib'
import type { IncomingConversation } from '../source/contents.ts'
import type { Histories } from './examine.ts'
import { History } from './history.ts'
import { branchEnding, stemOf } from './ids.ts'

const EMPTY = new History()

/** How one copy stands to another. Each log counts by itself, so it can be both ahead and behind. */
export interface Relation {
  /** The stems of the logs in which it has more. */
  ahead: Set<string>
  /** Of messages; `ahead` also counts attachments. */
  hasMore: boolean
  isBehind: boolean
  /** In some log each has messages that the other lacks. */
  isForked: boolean
  shared: number
}

export function relate(ours: Histories, theirs: Histories): Relation {
  const relation: Relation = { ahead: new Set(), hasMore: false, isBehind: false, isForked: false, shared: 0 }
  for (const stem of new Set([...ours.keys(), ...theirs.keys()])) {
    const [mine, other] = [ours.get(stem) ?? EMPTY, theirs.get(stem) ?? EMPTY]
    const shared = mine.sharedWith(other)
    const [hasMore, lacksSome] = [mine.messages.length > shared, other.messages.length > shared]
    relation.shared += shared
    relation.isForked ||= hasMore && lacksSome
    relation.hasMore ||= hasMore
    relation.isBehind ||= lacksSome
    if (hasMore || other === EMPTY || (!lacksSome && mine !== EMPTY && mine.gaps < other.gaps)) relation.ahead.add(stem)
  }
  return relation
}

/** Made from the first message that is the branch's own, so it stays the same however the branch goes on. */
function endingFor(ours: Histories, theirs: Histories | undefined): string {
  for (const [stem, history] of ours) {
    const other = theirs?.get(stem) ?? EMPTY
    const shared = history.sharedWith(other)
    if (shared < Math.min(history.messages.length, other.messages.length))
      return branchEnding(history.messages[shared]!)
  }
  return branchEnding(crc32([...ours.values()].map(({ messages }) => messages.at(-1)).join()))
}

export interface Version {
  conversation: IncomingConversation
  /** Absent when it has nothing to be compared with. */
  histories: Histories | undefined
}

export interface Stored {
  id: string
  /** Its root and subagents. */
  ids: string[]
  /** Absent when it is damaged. */
  histories: Histories | undefined
}

export interface Branch {
  /** The id that it has here, or will get. */
  id: string
  here?: Stored
  /** The one that has gone furthest comes first. */
  versions: Version[]
  /** The branch that has its id. */
  partedFrom?: Branch
  /** The ids that other computers may have for it. */
  aliases: Set<string>
}

const idOf = ({ conversation }: Version) => conversation.logs[0].header.id

const isLive = ({ conversation }: Version) => !conversation.about?.isKept

const historiesOf = ({ here, versions }: Branch): Histories[] =>
  [versions[0]?.histories, here?.histories].filter((histories) => histories !== undefined)

/** `stored` and `versions` all have one stem. Where no log can be updated, a longer one is a branch of its own. */
export function branchesOf(stored: readonly Stored[], versions: readonly Version[], canUpdate: boolean): Branch[] {
  const branches: Branch[] = stored.map((here) => ({ id: here.id, here, versions: [], aliases: new Set() }))
  const isStored = (version: Version) => Number(stored.some(({ id }) => id === idOf(version)))

  function canJoin(version: Version, branch: Branch): boolean {
    const { here } = branch
    if (here && (!here.histories || (!canUpdate && relate(version.histories!, here.histories).ahead.size > 0)))
      return false
    // What one computer holds under two ids is two conversations.
    const isRival = (other: Version) =>
      other.conversation.source === version.conversation.source && idOf(other) !== idOf(version)
    if (isLive(version) && branch.versions.filter(isLive).some(isRival)) return false
    return historiesOf(branch).every((histories) => !relate(version.histories!, histories).isForked)
  }

  function part(version: Version, holder: Branch): Branch {
    const histories = version.histories!
    const [nearest] = branches
      .flatMap((branch) => historiesOf(branch).map((other) => ({ branch, other, ...relate(histories, other) })))
      .filter(({ isForked }) => isForked)
      .sort((left, right) => right.shared - left.shared)
    const stem = stemOf(holder.id)
    nearest?.branch.aliases.add(stem + endingFor(nearest.other, histories))
    return { id: stem + endingFor(histories, nearest?.other), versions: [], partedFrom: holder, aliases: new Set() }
  }

  for (const version of versions.toSorted((left, right) => isStored(right) - isStored(left))) {
    const id = idOf(version)
    const holder = branches.find((branch) => branch.id === id)
    let branch = [...(holder ? [holder] : []), ...branches].find((one) => canJoin(version, one))
    if (!branch) branches.push((branch = holder ? part(version, holder) : { id, versions: [], aliases: new Set() }))
    const [lead] = branch.versions
    const relation = lead && relate(version.histories!, lead.histories!)
    if (relation?.ahead.size && !relation.isBehind) branch.versions.unshift(version)
    else branch.versions.push(version)
    if (!holder && id !== branch.id) branch.aliases.add(id)
  }
  return branches.filter((branch) => branch.versions.length > 0)
}
