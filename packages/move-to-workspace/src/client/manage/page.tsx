import {
  Button,
  conversationsPage,
  Dialog,
  SettingsPage,
  Tabs,
  usePlugin,
  useStore,
  withoutConversationsPage,
} from '@dsh-housekeeping/ui'
import type { Plugin } from '@dsh-housekeeping/ui'
import { useState } from 'react'
import { MoveManyDialog } from '../batch/move-dialog.tsx'
import { ICON_MOVE, ICON_RENAME } from '../icons.ts'
import type { Key } from '../locales/index.ts'
import { MoveDialog } from '../move/dialog.tsx'
import { OrganizeDialog } from '../organize/dialog.tsx'
import { PageNotice } from '../reconnect/notice.tsx'
import { RenameDialog } from '../rename-dialog.tsx'
import { MoveHistory } from './history.tsx'
import { AllConversations } from './list.tsx'

function Conversations() {
  const { t } = usePlugin<Key>()
  const [tab, setTab] = useState<'all' | 'history'>('all')
  const tabs = (['all', 'history'] as const).map((value) => ({ value, label: t(`manage.${value}`) }))
  return (
    <>
      <PageNotice />
      <Tabs label={t('manage.title')} tabs={tabs} value={tab} onChange={setTab}>
        {tab === 'all' ? <AllConversations /> : <MoveHistory />}
      </Tabs>
    </>
  )
}

function OrganizeButton() {
  const { t } = usePlugin<Key>()
  const [organizing, setOrganizing] = useState(false)
  return (
    <>
      <Button small onClick={() => setOrganizing(true)}>
        {t('organize.action')}
      </Button>
      {organizing && <OrganizeDialog onClose={() => setOrganizing(false)} />}
    </>
  )
}

function OwnPage() {
  const { t } = usePlugin<Key>()
  return (
    <SettingsPage title={t('manage.title')} actions={<OrganizeButton />}>
      <Conversations />
    </SettingsPage>
  )
}

/** The same from a conversation's header, since a plugin cannot open Settings. */
export function ConversationsDialog({ onClose }: { onClose: () => void }) {
  const { t } = usePlugin<Key>()
  const Body = useStore(conversationsPage)?.View ?? Conversations
  return (
    <Dialog
      title={t('manage.title')}
      onClose={onClose}
      width={640}
      footer={<Button onClick={onClose}>{t('close')}</Button>}
    >
      <div className="dshhk-move-to-workspace-panel">
        <Body />
      </div>
    </Dialog>
  )
}

/** Adds to Settings → Conversations, and stands in for that page while no other plugin provides it. */
export function addToSettings({ t, slot, addToPage }: Plugin<Key>): void {
  const section = { id: 'conversations', order: 24, label: () => t('manage.title'), when: withoutConversationsPage }
  slot('settings.section', section, OwnPage)
  addToPage({
    kind: 'action',
    id: 'rename',
    order: 200,
    label: () => t('rename.action'),
    icon: ICON_RENAME,
    on: ['active', 'archived'],
    View: ({ targets, onClose }) => <RenameDialog target={targets[0]!} onClose={onClose} />,
  })
  addToPage({
    kind: 'action',
    id: 'move',
    order: 350,
    label: () => t('manage.move'),
    icon: ICON_MOVE,
    on: ['active'],
    many: true,
    View: ({ targets, ...ends }) =>
      targets.length === 1 ? (
        <MoveDialog target={targets[0]!} {...ends} />
      ) : (
        <MoveManyDialog targets={targets} {...ends} />
      ),
  })
  addToPage({ kind: 'header', id: 'organize', order: 10, View: OrganizeButton })
  addToPage({ kind: 'notice', id: 'missing-folder', order: 10, View: PageNotice })
  addToPage({ kind: 'tab', id: 'history', order: 10, label: () => t('manage.history'), View: MoveHistory })
}
