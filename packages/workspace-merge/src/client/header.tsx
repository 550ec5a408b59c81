import {
  afterPageStart,
  Button,
  createStore,
  Dialog,
  HeaderAction,
  usePlugin,
  useReply,
  useStore,
} from '@dsh-housekeeping/ui'
import { useEffect, useState } from 'react'
import { ROUTES } from '../protocol.ts'
import { css } from './classes.ts'
import { ICON_ROOTS } from './icons.ts'
import type { Key } from './locales.ts'
import { RootLines } from './root-lines.tsx'

/** Counts the changes made in this tab's Settings. */
export const groupsRevision = createStore(0)

const hasPageStarted = createStore(false)

/** Beside the title of a conversation that is in a group: its name, which opens to its roots. */
export function ActiveGroup({ sessionId }: { sessionId: string }) {
  const { t, host } = usePlugin<Key>()
  const [open, setOpen] = useState(false)
  const cwd = useStore(host.sessions, (list) => list.byId[sessionId]?.cwd)
  // A turn may change the groups, and so may a hand edit.
  const running = useStore(host.sessions, (list) => list.byId[sessionId]?.running)
  const revision = `${useStore(groupsRevision)} ${running}`
  const paused = !useStore(hasPageStarted) || cwd === undefined
  useEffect(() => void afterPageStart().then(() => hasPageStarted.set(true)), [])
  const { reply: list } = useReply(ROUTES.active, { sessionId, cwd: cwd ?? '' }, { revision, paused, onFocus: true })
  if (!list?.ok || list.groups.length === 0) return null

  const only = list.groups.length === 1 ? list.groups[0] : undefined
  const name = only?.name ?? t('active.several', { count: list.groups.length })
  const close = () => setOpen(false)
  return (
    <span className={css('active')}>
      <HeaderAction
        icon={ICON_ROOTS}
        label={name}
        aria-label={t('active', { name })}
        title={t('active', { name })}
        onClick={() => setOpen(true)}
      />
      {open && (
        <Dialog
          title={t('active', { name })}
          description={t(only ? 'active.text' : 'active.severalText')}
          width={520}
          onClose={close}
          footer={<Button onClick={close}>{t('close')}</Button>}
        >
          <ul className={css('list')}>
            {list.groups.map((group) => (
              <li key={group.name} className={css('group')}>
                {!only && <h3>{group.name}</h3>}
                <RootLines roots={group.roots} granted={group.granted} list={list} />
              </li>
            ))}
          </ul>
        </Dialog>
      )}
    </span>
  )
}
