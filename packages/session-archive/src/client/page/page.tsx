import {
  BusyState,
  ErrorState,
  formatNumber,
  pageEntries,
  SettingsPage,
  Tabs,
  usePlugin,
  useStore,
} from '@dsh-housekeeping/ui'
import { useEffect, useMemo, useState } from 'react'
import { SHELVES } from '../entries.ts'
import { LastRun, RuleButton } from '../idle/rule.tsx'
import type { Key } from '../locales.ts'
import type { Model } from '../model.ts'
import { Storage } from '../storage/storage.tsx'
import { plainView, type View } from '../view.ts'
import { Browser } from './browser.tsx'
import { cx } from './classes.ts'
import { Status } from './status.tsx'
import { TrashControls } from './trash-controls.tsx'

interface PageProps {
  model: Model
  /** Closes Settings. */
  close?: (() => void) | undefined
}

function Parts({ kind }: { kind: 'header' | 'notice' }) {
  const entries = useStore(pageEntries())
  return entries.map(
    (entry) =>
      (entry.kind === 'header' || entry.kind === 'notice') && entry.kind === kind && <entry.View key={entry.id} />,
  )
}

function Actions({ model }: PageProps) {
  return (
    <div className={cx('actions')}>
      <Parts kind="header" />
      <RuleButton model={model} />
    </div>
  )
}

function Body({ model, close }: PageProps) {
  const { t, host } = usePlugin<Key>()
  const state = useStore(model.lists.store)
  const added = useStore(pageEntries()).filter((entry) => entry.kind === 'tab')
  const [chosen, choose] = useState<{ tab: string; view: View }>({ tab: 'active', view: plainView('active') })
  useEffect(() => model.open(), [model])

  const tabs = [
    ...SHELVES.map((value) => {
      const count = state[value]?.length
      return { value, label: count ? `${t(`tab.${value}`)} (${formatNumber(count)})` : t(`tab.${value}`) }
    }),
    { value: 'storage', label: t('tab.storage') },
    ...added.map(({ id, label }) => ({ value: id, label: label() })),
  ]
  // The plugin that added it may have been switched off.
  const tab = tabs.some(({ value }) => value === chosen.tab) ? chosen.tab : 'active'
  const shelf = SHELVES.find((name) => name === tab)
  const Added = added.find(({ id }) => id === tab)?.View
  const { view } = chosen
  const { active, archive, trash } = state
  const all = useMemo(() => active && archive && trash && [...active, ...archive, ...trash], [active, archive, trash])
  const entries = shelf && (view.everywhere ? all : state[shelf])
  const open = (id: string) => void host.openSession(id).then((isOpen) => isOpen && close?.())

  return (
    <>
      <Parts kind="notice" />
      <Tabs
        label={t('title')}
        tabs={tabs}
        value={tab}
        onChange={(next) => choose({ tab: next, view: plainView(next === 'trash' ? 'trash' : 'active') })}
      >
        {shelf && state.failure && <ErrorState failure={state.failure} onRetry={() => void model.lists.load()} />}
        {shelf && !entries && !state.failure && <BusyState />}
        {shelf === 'archive' && <LastRun model={model} />}
        {shelf === 'trash' && trash && <TrashControls model={model} entries={trash} />}
        <Status model={model} />
        {entries && (
          <Browser
            key={shelf}
            {...{ shelf, entries, model, view }}
            onView={(next) => choose({ tab, view: next })}
            onOpen={open}
          />
        )}
        {tab === 'storage' && (
          <Storage
            onList={(part) =>
              choose({ tab: 'active', view: { ...plainView('active'), everywhere: true, order: 'size', ...part } })
            }
          />
        )}
        {Added && <Added />}
      </Tabs>
    </>
  )
}

export function Page(props: PageProps) {
  const { t } = usePlugin<Key>()
  return (
    <SettingsPage title={t('title')} actions={<Actions {...props} />}>
      <Body {...props} />
    </SettingsPage>
  )
}

/** The same under another plugin's title. */
export function Panel(props: PageProps) {
  return (
    <>
      <Actions {...props} />
      <Body {...props} />
    </>
  )
}
