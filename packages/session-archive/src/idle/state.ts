import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { makeDirectory, parseJson, Refusal, unlessMissing, writeAtomically } from '@dsh-housekeeping/core/base'
import { placesIn } from '@dsh-housekeeping/core/operation'
import * as z from '@dsh-housekeeping/core/schema'
import { daysSchema } from '../trash/retention.ts'
import { versioned } from '../trash/manifest.ts'
import { because } from '../wording.ts'

const RULE_FORMAT = 1

/** `auto-archive.json`. Later releases must go on reading this. */
const stateSchema = z.looseObject({
  format: z.literal(RULE_FORMAT),
  afterDays: daysSchema,
  /** What each run took, newest first. */
  runs: z._default(z.array(z.object({ at: z.number(), sessionIds: z.array(z.string()) })), []),
  /** What was out of the sidebar at the last look. Whichever of them is back has been restored. */
  away: z._default(z.array(z.string()), []),
  /** When that was noticed. Their idle time starts again then, or an Undo would last an hour. */
  back: z._default(z.array(z.tuple([z.string(), z.number()])), []),
})

export type RuleState = z.infer<typeof stateSchema>

const pathIn = (home: string) => join(placesIn(home).root, 'auto-archive.json')

const readJson = async (home: string) =>
  parseJson(new TextDecoder().decode(await unlessMissing(readFile(pathIn(home)))))

/** Unless the file clearly says otherwise, the rule is off. */
export async function readState(home: string): Promise<RuleState> {
  return stateSchema.safeParse(await readJson(home)).data ?? stateSchema.parse({ format: RULE_FORMAT, afterDays: null })
}

export async function writeState(home: string, state: RuleState): Promise<void> {
  const path = pathIn(home)
  const format = versioned.safeParse(await readJson(home)).data?.format ?? RULE_FORMAT
  if (format !== RULE_FORMAT) throw new Refusal(409, 'trash-unreadable', because('settings-newer', { path }))
  await makeDirectory(placesIn(home).root)
  await writeAtomically(path, `${JSON.stringify(state)}\n`)
}
