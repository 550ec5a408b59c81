import { isAbsolute, join, relative, resolve, sep } from 'node:path'

/** Our directories in a DSH home, which plugins of every release share. */
export function placesIn(home: string) {
  const root = join(home, 'housekeeping')
  return {
    root,
    lock: join(root, 'lock'),
    reserve: join(root, 'reserve'),
    journal: join(root, 'journal'),
    history: join(root, 'history'),
    staging: join(root, 'staging'),
    /** `trash/<encoded root id>/<item>/sessions/<encoded id>/` holds one session of a trashed conversation. */
    trash: join(root, 'trash'),
    /** `backups/<repair>/sessions/<encoded id>/` holds what a repair saved of one session. */
    backups: join(root, 'backups'),
  }
}

/** Inside the home a stored path is relative, so that a copied or restored home never acts on the original. */
export function toStoredPath(home: string, path: string): string {
  const way = relative(home, path)
  return isAbsolute(way) || way.split(sep)[0] === '..' ? path : way.replaceAll(sep, '/')
}

export const fromStoredPath = (home: string, stored: string): string => resolve(home, stored)
