import { Notice, shorten, someOf, usePlugin } from '@dsh-housekeeping/ui'
import type { KeptConversation, Remark } from '../../backup/protocol.ts'
import type { BackupKey } from './locales.ts'

const NAMES = 3
const CAUSES = 8

interface RemarksProps {
  remarks: readonly Remark[]
  /** Names those that DSH no longer lists. */
  kept?: readonly KeptConversation[] | undefined
  unlisted?: number
}

/** Each cause once, after the conversations that it concerns. */
export function Remarks({ remarks, kept = [], unlisted = 0 }: RemarksProps) {
  const { t, host, say } = usePlugin<BackupKey>()
  const nameOf = ({ title, sessionId = '' }: Remark) =>
    title ??
    kept.find((one) => one.sessionId === sessionId)?.title ??
    host.sessions.getSnapshot().byId[sessionId]?.displayTitle ??
    sessionId
  const causes = new Map<string, Remark[]>()
  for (const remark of remarks) {
    const { message } = remark.reason
    if (!causes.get(message)?.push(remark)) causes.set(message, [remark])
  }
  const more = unlisted + [...causes.values()].slice(CAUSES).flat().length
  return (
    <>
      {[...causes].slice(0, CAUSES).map(([message, same]) => {
        const named = same.filter(({ sessionId }) => sessionId !== undefined)
        const names = named
          .slice(0, NAMES)
          .map((remark) => t(remark.ofSubagent ? 'backup.subagentOf' : 'quoted', { name: shorten(nameOf(remark)) }))
        return (
          <Notice key={message} tone={same[0]!.severity === 'fault' ? 'warning' : 'info'}>
            {named.length > 0 && <div>{someOf(t, names, named.length)}</div>}
            {say(same[0]!.reason)}
          </Notice>
        )
      })}
      {more > 0 && <Notice>{t('more', { count: more })}</Notice>}
    </>
  )
}
