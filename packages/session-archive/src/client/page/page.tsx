import { BusyState, ErrorState, formatNumber, SettingsPage, Tabs, usePlugin, useStore } from '@dsh-housekeeping/ui'
import { useEffect, useState } from 'react'
import type { Tab } from '../entries.ts'
import type { Key } from '../locales.ts'
import type { Model } from '../model.ts'
import { Browser } from './browser.tsx'
import { TrashControls } from './trash-controls.tsx'

const TABS: Tab[] = ['archive', 'trash']

export function Page({ model }: { model: Model }) {
  const { t } = usePlugin<Key>()
  const state = useStore(model.store)
  const [tab, setTab] = useState<Tab>('archive')
  useEffect(() => model.open(), [model])

  const tabs = TABS.map((value) => {
    const count = state[value]?.sessions.length
    return { value, label: count ? `${t(`tab.${value}`)} (${formatNumber(count)})` : t(`tab.${value}`) }
  })
  const entries = state[tab]?.sessions
  return (
    <SettingsPage title={t('title')}>
      <Tabs label={t('title')} tabs={tabs} value={tab} onChange={setTab}>
        {state.failure && <ErrorState failure={state.failure} onRetry={() => void model.load()} />}
        {!entries && !state.failure && <BusyState />}
        {tab === 'trash' && state.trash && <TrashControls model={model} trash={state.trash} />}
        {entries && <Browser key={tab} tab={tab} entries={entries} model={model} />}
      </Tabs>
    </SettingsPage>
  )
}
