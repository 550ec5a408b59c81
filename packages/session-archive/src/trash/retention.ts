import { readFile, stat, utimes } from 'node:fs/promises'
import { join } from 'node:path'
import { makeDirectory, Refusal, unlessMissing, writeAtomically } from '@dsh-housekeeping/core/base'
import type { Tree } from '@dsh-housekeeping/core/host'
import { placesIn } from '@dsh-housekeeping/core/operation'
import * as z from '@dsh-housekeeping/core/schema'
import { MAX_DAYS, type Retention } from '../protocol.ts'
import { because } from '../wording.ts'
import { parseJson, versioned, type Manifest } from './manifest.ts'

const SETTINGS_FORMAT = 1
/** File systems round times, and a network drive has a clock of its own. */
const CLOCK_SLACK_MS = 60_000

export const daysSchema = z.nullable(z.int().check(z.gte(1), z.lte(MAX_DAYS)))
export const retentionSchema = z.object({ expireAfterDays: daysSchema })

const settingsSchema = z.extend(retentionSchema, { format: z.literal(SETTINGS_FORMAT) })

const settingsPath = (home: string) => join(placesIn(home).root, 'session-archive.json')

async function readSettings(home: string): Promise<unknown> {
  const bytes = await unlessMissing(readFile(settingsPath(home)))
  try {
    return bytes && parseJson(bytes)
  } catch {
    return undefined
  }
}

/** Unless the file clearly says otherwise, nothing expires. */
export async function readRetention(home: string): Promise<Retention> {
  return { expireAfterDays: settingsSchema.safeParse(await readSettings(home)).data?.expireAfterDays ?? null }
}

/** Keeps the fields that a later release added. */
export async function writeRetention(home: string, retention: Retention): Promise<void> {
  const path = settingsPath(home)
  const stored = versioned.safeParse(await readSettings(home)).data ?? { format: SETTINGS_FORMAT }
  if (stored.format !== SETTINGS_FORMAT) throw new Refusal(409, 'trash-unreadable', because('settings-newer', { path }))
  const seen = await latestTimeSeen(home)
  await makeDirectory(placesIn(home).root)
  await writeAtomically(path, `${JSON.stringify({ ...stored, ...retention }, null, 2)}\n`)
  await noteTime(home, seen)
}

/** The time of the settings file is the latest that any clock has shown while the plugin ran. */
const latestTimeSeen = async (home: string) => (await unlessMissing(stat(settingsPath(home))))?.mtimeMs ?? 0

export async function noteTime(home: string, seen?: number): Promise<void> {
  const time = new Date(Math.max(Date.now(), seen ?? (await latestTimeSeen(home))))
  await unlessMissing(utimes(settingsPath(home), time, time))
}

/** Dates a conversation that is going to the trash. */
export async function trashDate(home: string, [{ file }]: Tree): Promise<Pick<Manifest, 'trashedAt' | 'clockBehind'>> {
  const seen = Math.floor(Math.max(await latestTimeSeen(home), file?.mtimeMs ?? 0))
  const trashedAt = Date.now()
  return { trashedAt, ...(seen - trashedAt > CLOCK_SLACK_MS && { clockBehind: seen }) }
}
