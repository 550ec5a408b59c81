import { Button, Dialog, SettingsPage, Tabs, usePlugin } from '@dsh-housekeeping/ui'
import { useState } from 'react'
import type { Key } from '../locales/index.ts'
import { OrganizeDialog } from '../organize/dialog.tsx'
import { PageNotice } from '../reconnect/notice.tsx'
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

export function ConversationsPage() {
  const { t } = usePlugin<Key>()
  const [organizing, setOrganizing] = useState(false)
  const organize = (
    <Button small onClick={() => setOrganizing(true)}>
      {t('organize.action')}
    </Button>
  )
  return (
    <SettingsPage title={t('manage.title')} actions={organize}>
      <Conversations />
      {organizing && <OrganizeDialog onClose={() => setOrganizing(false)} />}
    </SettingsPage>
  )
}

/** The same from a conversation's header, since a plugin cannot open Settings. */
export function ConversationsDialog({ onClose }: { onClose: () => void }) {
  const { t } = usePlugin<Key>()
  return (
    <Dialog
      title={t('manage.title')}
      onClose={onClose}
      width={640}
      footer={<Button onClick={onClose}>{t('close')}</Button>}
    >
      <div className="dshhk-move-to-workspace-panel">
        <Conversations />
      </div>
    </Dialog>
  )
}
