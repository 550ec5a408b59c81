// Where a trial keeps its things. Its folder is made first and removed last, and the folder's name gives every id that
// the trial can use, so whatever a crash leaves can be found again without a record.
import { join } from 'node:path'
import { placesIn } from '../operation/places.ts'

export const TRIAL_NAME = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{10}$/
export const FOLDERS = ['first', 'second'] as const
export type Folder = (typeof FOLDERS)[number]

/** The `plugin` of a trial's journal entries. */
export const TRIAL_PLUGIN = 'self-test'

/** The last two digits of a UUID count the sessions. */
const MAX_SESSIONS = 256

export const trialsIn = (home: string): string => join(placesIn(home).root, 'self-test')

/** For what copies a whole home, and may do so while a trial is under way. Goes by name, since a home has several spellings. */
export const isTrialFolder = (path: string | undefined): boolean =>
  TRIAL_NAME.test(/[\\/]housekeeping[\\/]self-test[\\/]([^\\/]+)[\\/](first|second)$/.exec(path ?? '')?.[1] ?? '')

export const nameFrom = (uuid: string): string => uuid.slice(0, -2)

/** A conversation's id and then its subagent's, in turn, in the forms that DSH gives them. */
export const idsOfTrial = (name: string): string[] =>
  Array.from(
    { length: MAX_SESSIONS },
    (_, index) => `${index % 2 ? '' : 'session-'}${name}${index.toString(16).padStart(2, '0')}`,
  )

/** Stands in for the trash, which is the user's. */
export const shelfOf = (directory: string): string => join(directory, 'shelf')
