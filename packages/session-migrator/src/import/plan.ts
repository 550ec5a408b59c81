// What an import or a restore will do. The preview shows it, and the import makes it again under the home's lock.
import type { Catalog } from '@dsh-housekeeping/core/host'
import { computerOf } from '../backup/computer.ts'
import type { CarriedChange, FolderMap } from '../protocol.ts'
import { Ledger, outranks, type Marks } from '../restore/marks.ts'
import type { IncomingConversation } from '../source/contents.ts'
import { carried, OwnMarks, titleIn, type Carried } from './carry.ts'
import { compare, type Standing } from './compare.ts'
import type { ImportContext } from './context.ts'
import type { Readings } from './examine.ts'
import { folderOf, Folders, isGrouped } from './folders.ts'
import { planWorkspaces, type WorkspacePlan } from './workspaces.ts'

export interface Destination {
  /** A real path, unless it is to be Ungrouped. */
  folder: string
  grouped: boolean
}

export interface Planned extends Standing, Carried {
  conversation: IncomingConversation
  /** What changes in the conversation that is here, besides its messages. */
  changes: CarriedChange[]
  /** Where it goes, if it is not here or was moved. */
  destination: Destination | undefined
  /** The folder of the input that it needs, whether or not that was found. */
  needs: string | undefined
}

export interface Plan {
  catalog: Catalog
  ledger: Ledger
  own: OwnMarks
  folders: Folders
  workspaces: WorkspacePlan
  /** Lacks those that could not be read. */
  planned: ReadonlyMap<IncomingConversation, Planned>
}

export interface PlanOptions {
  map?: FolderMap | undefined
  guess?: boolean
  onBytes?: (bytes: number) => void
}

/** Where conversations that neither side has moved since are here, if those of one folder agree. */
function learnFolders(standings: Iterable<[IncomingConversation, Standing]>, own: OwnMarks, catalog: Catalog) {
  const places = new Map<string, Set<string>>()
  for (const [conversation, { branch }] of standings) {
    const cwd = branch.here && catalog.listedHeader(branch.here.id)?.cwd
    const theirs = conversation.about?.marks?.place
    if (!cwd || !theirs) continue
    const ours = own.of(branch.id, cwd).place
    if (outranks(ours, theirs) || outranks(theirs, ours)) continue
    places.set(folderOf(conversation), (places.get(folderOf(conversation)) ?? new Set<string>()).add(cwd))
  }
  return new Map([...places].flatMap(([path, cwds]) => (cwds.size === 1 ? [[path, [...cwds][0]!]] : [])))
}

export async function makePlan(
  readings: Readings,
  context: ImportContext,
  { map = {}, guess = false, onBytes }: PlanOptions,
): Promise<Plan> {
  const { host } = context
  const { contents } = readings
  const [catalog, ledger] = await Promise.all([host.store.catalog(), Ledger.read(host.home)])
  const standings = await compare(readings, catalog, ledger, context, onBytes)
  const own = new OwnMarks(host, ledger, computerOf(host.home).id, contents)
  const learned = learnFolders(standings, own, catalog)
  const folders = await Folders.find(contents, host, { map, remembered: ledger.folders, learned, guess })

  function planOne(conversation: IncomingConversation, standing: Standing): Planned {
    const { branch, state } = standing
    const carry = carried(branch, own, catalog)
    const from = branch.here && state !== 'repeated' ? carry.placeOf : (carry.placeOf ?? conversation)
    const folder = from && folders.destinationOf(from)
    const destination = folder === undefined ? undefined : { folder, grouped: isGrouped(from!) }
    const planned: Planned = {
      ...standing,
      ...carry,
      conversation,
      changes: [],
      destination,
      needs: from && folderOf(from),
    }
    if (!branch.here || state === 'repeated') return planned

    const cwd = catalog.listedHeader(branch.id)?.cwd
    const now = own.standing(branch.id, cwd)
    const canUpdate = !host.limits.keepId
    const isMoved = canUpdate && !!destination && (destination.folder !== cwd || destination.grouped !== now.grouped)
    if (!isMoved) planned.destination = undefined
    if (destination && !isMoved) planned.needs = undefined
    // A move whose folder is not here yet stays to be made.
    if (from && !destination) planned.marks = { ...carry.marks, place: own.of(branch.id, cwd).place } as Marks
    if (carry.title && carry.title.title !== titleIn(branch.here.histories) && canUpdate)
      planned.changes.push('renamed')
    if (isMoved) planned.changes.push('moved')
    if (carry.archived === !now.archived && (carry.archived || !host.limits.unarchive))
      planned.changes.push(carry.archived ? 'archived' : 'unarchived')
    if (carry.pinned === !now.pinned && host.registry.canPin && !(carry.archived ?? now.archived))
      planned.changes.push(carry.pinned ? 'pinned' : 'unpinned')
    return planned
  }

  const planned = new Map<IncomingConversation, Planned>()
  for (const conversation of contents.conversations) {
    const standing = standings.get(conversation)
    if (standing) planned.set(conversation, planOne(conversation, standing))
  }
  const workspaces = await planWorkspaces(contents, { folders, ledger, computerId: own.computerId }, host)
  return { catalog, ledger, own, folders, workspaces, planned }
}

/** Whether it comes, or is brought up to date, unless the user says otherwise. */
export const isWanted = ({ state, changes }: Pick<Planned, 'state' | 'changes'>): boolean =>
  ['new', 'newer', 'diverged'].includes(state) || changes.length > 0
