import { counted, Notice, Remark, shorten, someOf, usePlugin } from '@dsh-housekeeping/ui'
import type { Losses } from '../../protocol.ts'
import type { Key } from '../locales.ts'

const NAMES_SHOWN = 3

type Kind = Extract<Key, `remark.${string}`>

export const kindsOf = ({ missing, missingSubagents, adjustments }: Losses): Kind[] => [
  ...(missing.length > 0 ? (['remark.attachments'] as const) : []),
  ...(missingSubagents > 0 ? (['remark.subagents'] as const) : []),
  ...adjustments.map((adjustment) => `remark.${adjustment}` as const),
]

/** Whatever does not come across as it was, in one conversation. */
export function Remarks({ of: { missing, missingSubagents, adjustments } }: { of: Losses }) {
  const { t, say } = usePlugin<Key>()
  const names = missing
    .slice(0, NAMES_SHOWN)
    .map(({ name, cause }) => shorten(name) + (cause ? ` (${say(cause)})` : ''))
  return (
    <>
      {missing.length > 0 && <Remark>{t('remark.missing', { names: someOf(t, names, missing.length) })}</Remark>}
      {missingSubagents > 0 && (
        <Remark>{t('remark.subagentCount', { subagents: counted(t, 'subagent', missingSubagents) })}</Remark>
      )}
      {adjustments.map((adjustment) => (
        <Remark key={adjustment}>{t(`remark.${adjustment}`)}</Remark>
      ))}
    </>
  )
}

/** The same for many: each remark once, with the number of conversations that it concerns. */
export function RemarkSummary({ kinds }: { kinds: readonly Kind[] }) {
  const { t } = usePlugin<Key>()
  if (kinds.length === 0) return null
  const counts = new Map<Kind, number>()
  for (const kind of kinds) counts.set(kind, (counts.get(kind) ?? 0) + 1)
  return (
    <Notice tone="warning">
      {[...counts].map(([kind, count]) => (
        <div key={kind}>
          {t('remark.counted', { conversations: counted(t, 'conversation', count), remark: t(kind) })}
        </div>
      ))}
    </Notice>
  )
}

export function useNames(): (names: readonly string[]) => string {
  const { t } = usePlugin()
  return (names) =>
    someOf(
      t,
      names.slice(0, NAMES_SHOWN).map((name) => shorten(name)),
      names.length,
    )
}
