import { readdir, stat } from 'node:fs/promises'
import { basename, dirname, resolve } from 'node:path'
import { codeOf, exists, messageOf, printable, reasonOf, Refusal } from '@dsh-housekeeping/core/base'
import { resolveHome } from '@dsh-housekeeping/core/host'
import { lockHome, placesIn } from '@dsh-housekeeping/core/operation'
import { siteOf, type Site } from '@dsh-housekeeping/core/site'
import { uncheckedBy } from '@dsh-housekeeping/core/verdict'
import { Command, CommanderError, Option } from 'commander'
import { commandFor, markFlags } from '../check/command.ts'
import { examine } from '../check/examine.ts'
import { isFault } from '../protocol.ts'
import { fix, type RepairOutcome } from '../repair/fix.ts'
import { sweepTemporaries } from '../repair/sweep.ts'
import { undoLastRepair } from '../repair/undo.ts'
import { why } from '../wording.ts'
import { judgesFor } from './judges.ts'
import { becomeOwner } from './owner.ts'
import { formatOutcome, progressBar, redacted } from './print.ts'
import { assertStopped } from './running.ts'

interface Flags {
  home?: string
  file?: string
  store?: string
  compression?: 'zstd' | 'none'
  deep?: boolean
  fix?: boolean
  force?: boolean
  undo?: boolean
  json?: boolean
  redact?: boolean
  markIgnorable?: string[]
  mendText?: boolean
  switchPreset?: string
  full?: boolean
  dsh?: string
}

const REPORT_FORMAT = 1
/** Refusals after which the faults are still there, as opposed to those that kept the doctor from starting. */
const EXIT_1 = ['repair-failed', 'changed-since', 'backup-incomplete', 'backup-unreadable']

const program = () =>
  new Command('dsh-registry-doctor')
    .description(
      'Finds what stops DeepSeek Harness or a conversation from loading. Only reports, unless you add --fix.',
    )
    .option('--home <dir>', 'the DSH home (default: $DSH_HOME, or ~/.dsh)')
    .option('--file <path>', 'the workspace list (default: storages/workspace.json in the home)')
    .option('--store <dir>', 'the folder of logs (default: as DSH is set, or sessions in the home)')
    .addOption(new Option('--compression <kind>', 'how DSH is set to store logs').choices(['zstd', 'none']))
    .option('--deep', 'read every frame and row of every log')
    .addOption(new Option('--full', 'also have DSH’s own code read each log whole; slower').implies({ deep: true }))
    .addOption(new Option('--dsh <dir>', 'the installed DSH, if the home does not link to it').implies({ deep: true }))
    .option('--fix', 'repair, after a backup; DSH must be stopped')
    .option('--force', 'go on when it cannot be told whether DSH is running')
    .addOption(new Option('--undo', 'restore what the last repair changed').conflicts(['fix', 'deep']))
    .addOption(
      new Option('--mark-ignorable <types...>', 'have DSH skip events of these unknown types').implies({ deep: true }),
    )
    .addOption(new Option('--mend-text', 'replace half characters in messages').implies({ deep: true }))
    .addOption(
      new Option('--switch-preset <name>', 'give this preset to conversations whose own is gone').implies({
        deep: true,
      }),
    )
    .option('--json', 'print the findings as JSON')
    .addOption(
      new Option('--redact', 'print JSON without titles, ids or paths, for a bug report').implies({ json: true }),
    )
    .addHelpText(
      'after',
      '\nExit: 0 all is well or repaired, 1 faults remain, 2 bad usage, an unreadable home or DSH is running.',
    )
    .showHelpAfterError('Run with --help for the options.')
    .exitOverride()

async function findSite({ home: givenHome, file, store, compression }: Flags): Promise<Site> {
  const registryFile = file && resolve(file)
  // A registry in its usual place tells which home it belongs to.
  const homeOfFile =
    registryFile && basename(dirname(registryFile)) === 'storages' ? dirname(dirname(registryFile)) : undefined
  const home = resolveHome(givenHome ?? homeOfFile ?? process.env.DSH_HOME)
  try {
    const names = await readdir(home)
    for (const path of [file, store]) if (path !== undefined) await stat(path)
    const looksLikeHome =
      names.length === 0 ||
      names.some((name) =>
        /^(sessions|storages|profiles|cordis\.patch\.yml|(settings|\.credentials)\.yaml)$/.test(name),
      )
    if (!looksLikeHome && !file && !store) throw new Error('it has no sessions, storages or profiles folder')
    const encoding = compression === 'none' ? 'plain' : compression
    const site = await siteOf(home, { registryFile, storeRoot: store && resolve(store), encoding })
    return { ...site, isEncodingChosen: encoding !== undefined }
  } catch (error) {
    throw new Refusal(
      400,
      'home-unreadable',
      `Cannot read the DSH home ${home}: ${messageOf(error)}. Name the right one with --home.`,
    )
  }
}

/** Says so when it has to wait. */
const lockAloud = (home: string) =>
  lockHome(home, { waitMs: 0 }).catch((error: unknown) => {
    if (codeOf(error) !== 'home-busy') throw error
    console.error('Waiting for another operation on this home to end…')
    return lockHome(home)
  })

async function undo(site: Site, flags: Flags): Promise<number> {
  const { home } = site
  const unlock = (await exists(placesIn(home).root)) ? await lockAloud(home) : undefined
  const backup = await sweepTemporaries(site)
    .then(() => undoLastRepair(home))
    .finally(unlock)
  const result = { format: REPORT_FORMAT, ok: true, ...(!flags.redact && { backup }) }
  console.log(
    flags.json ? JSON.stringify(result) : `Restored the files as they were before the repair in ${printable(backup)}`,
  )
  return 0
}

async function check(site: Site, flags: Flags): Promise<number> {
  const { deep = false, full, markIgnorable, mendText, switchPreset } = flags
  const bar = progressBar(process.stderr)
  // A quick repair also reads the logs that it rewrites.
  const judges = deep || flags.fix ? await judgesFor(site.home, flags.dsh) : {}
  if (switchPreset !== undefined && !judges.presets?.includes(switchPreset)) {
    const unknown =
      judges.presets && why('preset-unknown', { preset: switchPreset, presets: judges.presets.join(', ') })
    throw new Refusal(
      400,
      'preset-unknown',
      unknown ?? 'Only the running DSH knows its presets. Use Settings → Doctor.',
    )
  }
  const options = { deep, full, ...judges, markIgnorable, mendText, switchPreset, progress: bar.update }
  const stopped = () => assertStopped(site.home, flags.force)
  const running = flags.fix
    ? fix(site, options, stopped, lockAloud)
    : examine(site, options).then((found) => ({ ...found, repaired: [] }))
  const outcome: RepairOutcome = await running.finally(bar.clear)
  const { findings, repaired, logs, backup, unchecked } = outcome
  const ok = !findings.some(isFault)
  if (flags.json) {
    const lists = flags.redact
      ? { findings: findings.map(redacted), repaired: repaired.map(redacted) }
      : { home: site.home, findings, repaired, backup }
    console.log(JSON.stringify({ format: REPORT_FORMAT, ok, deep, logs, unchecked, ...lists }, null, 2))
  } else {
    const requests = [
      ...(mendText ? ['--mend-text'] : []),
      ...markFlags(markIgnorable ?? []),
      ...(switchPreset ? ['--switch-preset', switchPreset] : []),
    ]
    const depth = [...(flags.dsh ? ['--dsh', resolve(flags.dsh)] : []), ...(full ? ['--full'] : deep ? ['--deep'] : [])]
    const commands = {
      undo: commandFor(site, '--undo'),
      fix: (...more: string[]) => commandFor(site, ...depth, '--fix', ...requests, ...more),
    }
    const canReadWhole = deep && !full && !!judges.reader && !!uncheckedBy(judges.dsh)
    console.log(formatOutcome(outcome, { deep, fixed: !!flags.fix, commands, canReadWhole }))
  }
  return ok ? 0 : 1
}

/** Gives the exit code. */
export async function main(args: readonly string[]): Promise<number> {
  // Node 22 announces that the lock's SQLite is experimental, which says nothing to someone repairing their DSH.
  process.removeAllListeners('warning')
  let flags: Flags = {}
  try {
    flags = program().parse(args, { from: 'user' }).opts<Flags>()
    const site = await findSite(flags)
    const isChanging = flags.fix || flags.undo
    // A DSH that root runs on this home cannot be seen afterwards.
    if (isChanging && process.getuid?.() === 0) await assertStopped(site.home, true)
    await becomeOwner(site)
    if (isChanging) await assertStopped(site.home, flags.force)
    return await (flags.undo ? undo : check)(site, flags)
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2
    const refused = error instanceof Refusal
    const code = refused ? error.code : 'failed'
    const message = refused
      ? error.message
      : `${reasonOf(error).message} Nothing was lost. Remove the cause and run the same command again.`
    const cause = flags.redact ? { cause: refused ? undefined : codeOf(error) } : { message }
    if (flags.json) console.log(JSON.stringify({ format: REPORT_FORMAT, ok: false, code, ...cause }))
    else console.error(printable(message))
    return EXIT_1.includes(code) ? 1 : 2
  }
}
