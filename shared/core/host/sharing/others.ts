// The other DSH processes on a home. Listing processes is slow, but every DSH rewrites its profile's `cordis.yml` as it
// starts, so one listing holds until one of those files changes.
import { readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { codeOf, report } from '../../base/refusal.ts'
import { beaconsOn, type Beacon } from './beacon.ts'
import { processWide } from './process-wide.ts'
import { listDshProcesses, runsOn } from './processes.ts'

export interface OtherDsh extends Beacon {
  profile?: string
}

interface Census {
  /** When each profile was last booted. */
  boots: Record<string, number | undefined>
  found: Promise<OtherDsh[]>
}

function bootsOn(home: string): Census['boots'] {
  const profiles = join(home, 'profiles')
  const bootOf = (name: string) => orUndefined(() => statSync(join(profiles, name, 'cordis.yml')).mtimeMs)
  return Object.fromEntries(orUndefined(() => readdirSync(profiles))?.map((name) => [name, bootOf(name)]) ?? [])
}

function orUndefined<Value>(read: () => Value): Value | undefined {
  try {
    return read()
  } catch {
    return undefined
  }
}

/** The registry comes with the web app, which the desktop app runs too. */
const hasRegistry = (home: string, profile: string) =>
  ['web', 'desktop'].includes(profile) ||
  !!orUndefined(() => readFileSync(join(home, 'profiles', profile, 'package.json')).includes('/dsh-web-app"'))

function isAlive({ pid }: OtherDsh): boolean {
  try {
    return process.kill(pid!, 0)
  } catch (error) {
    return codeOf(error) === 'EPERM'
  }
}

async function count(home: string, boots: Census['boots'], last: Census | undefined, list: typeof listDshProcesses) {
  const known = (await last?.found) ?? []
  const found: OtherDsh[] = []
  try {
    for (const dsh of await list()) {
      const { pid, profile, isAncestor } = dsh
      if (profile === undefined || isAncestor) continue
      const isHere = await runsOn(home, dsh)
      if (isHere === false) continue
      // Where homes cannot be seen, a DSH that is new since the last listing is here if its profile was booted here.
      const isCertain = last && dsh.home === undefined ? boots[profile] !== last.boots[profile] : isHere === true
      const holdsRegistry = isCertain && hasRegistry(home, profile)
      found.push(known.find((other) => other.pid === pid) ?? { pid, profile, holdsRegistry })
    }
    return found
  } catch (error) {
    report('could not list processes, so a second DSH is noticed only if it has one of these plugins', error)
    return known
  }
}

/** Lists again only if a DSH has started on the home. Call it now and then, so that no change has to wait for that. */
export function takeCensus(home: string, { list = listDshProcesses, afresh = false } = {}): Promise<OtherDsh[]> {
  const censuses = processWide('censuses', () => new Map<string, Census>())
  const [last, boots] = [censuses.get(home), bootsOn(home)]
  const isCurrent = !afresh && last && JSON.stringify(last.boots) === JSON.stringify(boots)
  // Those that have ended are dropped for good, before their pid can be used again.
  const found = (isCurrent ? last.found : count(home, boots, last, list)).then((all) => all.filter(isAlive))
  censuses.set(home, { boots, found })
  return found
}

export async function othersOn(home: string): Promise<OtherDsh[]> {
  const [counted, beacons] = await Promise.all([takeCensus(home), beaconsOn(home)])
  // No refusal rests on an old listing: a pid outlasts a DSH that nobody has reaped.
  const listed = counted.some(({ holdsRegistry }) => holdsRegistry) ? await takeCensus(home, { afresh: true }) : counted
  const others = new Map(listed.map((other) => [other.pid, other]))
  for (const beacon of beacons) {
    const other = others.get(beacon.pid)
    others.set(beacon.pid, { ...other, ...beacon, holdsRegistry: beacon.holdsRegistry || !!other?.holdsRegistry })
  }
  return [...others.values()]
}

/** In no language, since it is shown in both. */
export const nameOf = ({ pid, profile = 'DSH' }: OtherDsh): string => `${profile}, PID ${pid ?? '?'}`
