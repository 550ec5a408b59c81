import { Remark, shorten, someOf, usePlugin } from '@dsh-housekeeping/ui'
import type { ConversationPreview, Problem } from '../../protocol.ts'
import type { Key } from '../locales.ts'

const NAMES_SHOWN = 3

type RemarksProps = Pick<ConversationPreview, 'missing' | 'adjustments'> & { problem?: Problem | undefined }

/** Whatever does not come across as it was. */
export function Remarks({ missing, adjustments, problem }: RemarksProps) {
  const { t, explain, say } = usePlugin<Key>()
  const names = missing
    .slice(0, NAMES_SHOWN)
    .map(({ name, cause }) => shorten(name) + (cause ? ` (${say(cause)})` : ''))
  return (
    <>
      {problem && <Remark error>{explain({ ok: false, ...problem })}</Remark>}
      {missing.length > 0 && <Remark>{t('remark.missing', { names: someOf(t, names, missing.length) })}</Remark>}
      {adjustments.map((adjustment) => (
        <Remark key={adjustment}>{t(`remark.${adjustment}`)}</Remark>
      ))}
    </>
  )
}
