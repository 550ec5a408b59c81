// What the user has chosen in a preview, and the request that it comes to.
import type { ConversationPreview, FolderMap, FolderPreview, ImportRequest, Preview } from '../../protocol.ts'

export type Mode = 'import' | 'restore'

export interface Choices {
  /** Only where they differ from the default, which can change with a folder. */
  ticks: ReadonlyMap<string, boolean>
  /** A workspace for a folder, for this once. */
  picked: ReadonlyMap<string, string | undefined>
  /** What is remembered. */
  map: FolderMap
  skipUnknown: boolean
  extras: boolean
}

/** Ticking it would add it a second time. */
export const isCopy = ({ state, wanted }: ConversationPreview): boolean =>
  !wanted && ['same', 'older', 'repeated'].includes(state)

const isAdded = (row: ConversationPreview) => isCopy(row) || ['new', 'diverged', 'deleted'].includes(row.state)

/** Its log is written, and so its events matter. */
export const bringsLog = (row: ConversationPreview): boolean => isAdded(row) || row.state === 'newer'

export const hasUnknownEvents = (row: ConversationPreview): boolean => row.unknownEvents.length > 0 && bringsLog(row)

export const canTick = (row: ConversationPreview, mode: Mode): boolean =>
  !row.problem && (mode === 'import' || !isCopy(row))

export const isTicked = (row: ConversationPreview, { ticks }: Choices): boolean =>
  !row.problem && (ticks.get(row.key) ?? row.wanted)

export function isWaiting(row: ConversationPreview, { picked }: Choices): boolean {
  return isAdded(row) && (picked.has(row.folder) ? picked.get(row.folder) === undefined : row.waiting)
}

export const chosenOf = ({ conversations }: Preview, choices: Choices): ConversationPreview[] =>
  conversations.filter(
    (row) => isTicked(row, choices) && !isWaiting(row, choices) && (choices.skipUnknown || !hasUnknownEvents(row)),
  )

export function requestOf(preview: Preview, choices: Choices): ImportRequest {
  const { picked, map, skipUnknown, extras } = choices
  const conversations = chosenOf(preview, choices).map((row) => ({
    key: row.key,
    workspaceId: isAdded(row) ? picked.get(row.folder) : undefined,
    copy: isCopy(row),
  }))
  return { uploadId: preview.uploadId, conversations, map, skipUnknown, extras }
}

/** The folders that something ticked is bound for. */
export function foldersInUse({ conversations, folders, extras }: Preview, choices: Choices): FolderPreview[] {
  const used = new Set(extras.emptyWorkspaces)
  for (const row of conversations) {
    if (isTicked(row, choices) && isAdded(row)) used.add(row.folder)
    if (row.movedTo !== undefined) used.add(row.movedTo)
  }
  return folders.filter(({ path }) => used.has(path) || path in choices.map)
}

const parentOf = (path: string) => path.replace(/[/\\][^/\\]+[/\\]*$/, '')

/** The parent, of either system, that holds the most of these folders. Undefined unless it holds several. */
export function commonParent(paths: readonly string[]): { parent: string; inside: string[] } | undefined {
  const [best] = [...new Set(paths.map(parentOf))]
    .filter((parent) => parent !== '')
    .map((parent) => ({
      parent,
      inside: paths.filter((path) => /^[/\\]/.test(path.slice(parent.length)) && path.startsWith(parent)),
    }))
    .sort((left, right) => right.inside.length - left.inside.length)
  return best && best.inside.length > 1 ? { ...best, parent: best.parent.replace(/^[a-z]:$/i, '$&\\') } : undefined
}
