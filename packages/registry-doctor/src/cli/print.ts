import { styleText } from 'node:util'
import { counted, printable } from '@dsh-housekeeping/core/base'
import type { Progress } from '@dsh-housekeeping/core/wire'
import { isRepairable, requestFlags } from '../check/command.ts'
import { currentRuntime } from '../check/shell.ts'
import { clausesOf, losesSomething } from '../kept.ts'
import { isFault, type Finding } from '../protocol.ts'
import type { RepairOutcome } from '../repair/fix.ts'
import { FINDINGS, FIXES, hasNextStep, NEXT_STEPS, SEVERITY_NAMES } from '../wording.ts'

const COLOURS = { 'blocks-start': 'red', 'will-not-load': 'yellow', notice: 'dim' } as const
const NOTICES_PER_CODE = 3
const BAR_WIDTH = 30
const BAR_AFTER_MS = 300

function describe(
  { code, severity, file, line, sessionId, title, seq, eventType, detail, fix, kept, rest }: Finding,
  repaired = false,
): string {
  const label = repaired ? styleText('green', 'Repaired') : styleText(COLOURS[severity], SEVERITY_NAMES[severity])
  const facts: [string, string | false | undefined][] = [
    ['Conversation', title === undefined ? sessionId : `“${title}” (${sessionId})`],
    ['File', line === undefined ? file : `${file}, line ${line}`],
    ['Detail', [eventType, detail, seq === undefined ? undefined : `at event ${seq}`].filter(Boolean).join(', ')],
    ['Fix', hasNextStep(code, fix) ? NEXT_STEPS[code] : fix !== 'none' && FIXES[fix]],
    [
      repaired ? 'Kept' : 'Would keep',
      kept &&
        clausesOf(kept)
          .map(({ message }) => message)
          .join('; '),
    ],
    [
      'The rest',
      rest ??
        (!repaired &&
          kept &&
          losesSomething(kept) &&
          'what can be read of it will be saved as text in housekeeping/backups'),
    ],
  ]
  const lines = facts.flatMap(([name, value]) => (value ? [`  ${`${name}:`.padEnd(14)}${printable(value)}`] : []))
  return [`${label}: ${FINDINGS[code]} [${code}]`, ...lines].join('\n')
}

export interface NextSteps {
  deep: boolean
  fixed: boolean
  /** `--full` would judge more. */
  canReadWhole: boolean
  commands: { undo: string; fix: (...flags: string[]) => string }
}

export function formatOutcome(
  { findings, repaired, logs, backup, unchecked }: RepairOutcome,
  { deep, fixed, commands, canReadWhole }: NextSteps,
): string {
  const faults = findings.filter(isFault)
  const blocks = [...repaired.map((finding) => describe(finding, true)), ...faults.map((finding) => describe(finding))]
  const notices = findings.filter((finding) => !isFault(finding))
  for (const [code, alike] of Map.groupBy(notices, (notice) => notice.code)) {
    blocks.push(...alike.slice(0, NOTICES_PER_CODE).map((notice) => describe(notice)))
    if (alike.length > NOTICES_PER_CODE)
      blocks.push(`… and ${alike.length - NOTICES_PER_CODE} more [${code}]; --json lists them all.`)
  }
  const summary = [
    `Checked the settings files, the workspace list, the title cache and ${deep ? 'every row' : 'the headers'} of ${counted(logs, 'log')}.`,
  ]
  if (repaired.length > 0) summary.push(`Repaired ${counted(repaired.length, 'fault')}.`)
  if (backup) summary.push(`The originals, and anything set aside, are in ${backup}`, `To undo: ${commands.undo}`)
  const sound = deep
    ? 'Nothing stops DSH or a conversation from loading.'
    : 'Nothing stops DSH from starting. If a conversation will not open, add --deep.'
  if (faults.length === 0) summary.push(unchecked ? 'No fault was found.' : sound)
  else summary.push(`${counted(faults.length, 'fault')} ${fixed ? 'left' : 'found. Nothing was changed'}.`)
  const run = `Quit DSH, then run${currentRuntime().isPowerShell ? ' in PowerShell' : ''}`
  if (faults.some(isRepairable)) summary.push(`${run}: ${commands.fix()}`)
  for (const [fix, flags] of requestFlags(findings)) {
    const wish = fix === 'on-request-ignore' ? 'To have DSH skip the unknown events' : 'To replace the half characters'
    summary.push(`${wish}: ${commands.fix(...flags)}`)
  }
  if (unchecked) summary.push(`${unchecked.message}${canReadWhole ? ' Add --full to have DSH read each log.' : ''}`)
  return [...blocks, summary.map(printable).join('\n')].join('\n\n')
}

/** Without titles, paths or particulars, for a bug report. */
export const redacted = ({ code, severity, line, seq, eventType, fix, kept }: Finding) => ({
  code,
  severity,
  line,
  seq,
  eventType,
  fix,
  kept,
})

/** Draws on a terminal only, once a scan has taken a moment. */
export function progressBar(stream: NodeJS.WriteStream): { update: (progress: Progress) => void; clear: () => void } {
  let nextDraw = performance.now() + BAR_AFTER_MS
  let drawn = false
  return {
    update({ stage, percent, completed, total }) {
      if (!stream.isTTY || performance.now() < nextDraw) return
      nextDraw = performance.now() + 100
      drawn = true
      const bar = '█'.repeat(Math.round((BAR_WIDTH * percent) / 100)).padEnd(BAR_WIDTH, '░')
      stream.write(`\r\x1b[KReading ${stage} ${bar} ${completed}/${total}`)
    },
    clear() {
      if (drawn) stream.write('\r\x1b[K')
    },
  }
}
