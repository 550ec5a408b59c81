import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { makeDirectory, unlessMissing, writeAtomically } from '@dsh-housekeeping/core/base'
import { placesIn } from '@dsh-housekeeping/core/operation'
import * as z from '@dsh-housekeeping/core/schema'
import type { Retention } from '../protocol.ts'
import { parseJson } from './manifest.ts'

const SETTINGS_FORMAT = 1

export const retentionSchema = z.object({ expireAfterDays: z.nullable(z.int().check(z.gte(1), z.lte(36_500))) })

const settingsSchema = z.extend(retentionSchema, { format: z.literal(SETTINGS_FORMAT) })

const settingsPath = (home: string) => join(placesIn(home).root, 'session-archive.json')

/** Unless the file clearly says otherwise, nothing expires. */
export async function readRetention(home: string): Promise<Retention> {
  const bytes = await unlessMissing(readFile(settingsPath(home)))
  try {
    return { expireAfterDays: bytes ? settingsSchema.parse(parseJson(bytes)).expireAfterDays : null }
  } catch {
    return { expireAfterDays: null }
  }
}

export async function writeRetention(home: string, retention: Retention): Promise<void> {
  await makeDirectory(placesIn(home).root)
  await writeAtomically(settingsPath(home), `${JSON.stringify({ format: SETTINGS_FORMAT, ...retention }, null, 2)}\n`)
}
