import * as z from '../base/schema.ts'

/** Where a session shows in the sidebar. Only the fields that are present are set. Journals store these. */
export const placementSchema = z.object({
  sessionId: z.string(),
  /** Null is Ungrouped. */
  workspaceId: z.optional(z.nullable(z.string())),
  /** Its place in that workspace: before `next` if that is still there, else with `rank` sessions after it. First by default. */
  position: z.optional(z.object({ next: z.nullable(z.string()), rank: z.number() })),
  archived: z.optional(z.boolean()),
  pinned: z.optional(z.boolean()),
})

export type Placement = z.infer<typeof placementSchema>

type Position = NonNullable<Placement['position']>

export function positionIn(members: readonly string[], sessionId: string): Position {
  const index = members.indexOf(sessionId)
  return { next: members[index + 1] ?? null, rank: members.length - index - 1 }
}

/** The member to insert before, among the workspace's other members. Undefined is the end. */
export const anchorFor = (others: readonly string[], { next, rank }: Position): string | undefined =>
  next !== null && others.includes(next) ? next : others[Math.max(0, others.length - rank)]

/** The members with this one in its place. One that is there already stays where it is, unless a position is given. */
export function withMember(members: readonly string[], sessionId: string, position: Position | undefined): string[] {
  if (!position && members.includes(sessionId)) return [...members]
  const others = members.filter((id) => id !== sessionId)
  const anchor = position ? anchorFor(others, position) : others[0]
  return others.toSpliced(anchor === undefined ? others.length : others.indexOf(anchor), 0, sessionId)
}

/** Neighbours are put back from the end of the list, so that each finds the one it stood before. */
export const inRestoringOrder = (placements: readonly Placement[]): Placement[] =>
  placements.toSorted((left, right) => (left.position?.rank ?? 0) - (right.position?.rank ?? 0))

/** No workspace, no archive mark, no pin. */
export const unplaced = (sessionId: string): Placement => ({
  sessionId,
  workspaceId: null,
  archived: false,
  pinned: false,
})
