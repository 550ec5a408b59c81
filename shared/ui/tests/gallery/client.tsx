// A plugin that shows every control. NAME and ORDER are set when it is built.
import { useMemo, useState } from 'react'
import * as ui from '../../index.ts'

const ROWS = Array.from({ length: 10_000 }, (_, index) => `Row ${index + 1}`)
const itself = (row) => row

function Rows() {
  const { toast } = ui.usePlugin()
  const [filter, setFilter] = useState('')
  const [sort, setSort] = useState('old')
  const [checked, setChecked] = useState([])
  const rows = useMemo(() => {
    const matching = ROWS.filter((row) => row.includes(filter))
    return sort === 'old' ? matching : matching.toReversed()
  }, [filter, sort])
  const sorts = [
    { value: 'old', label: 'Oldest first' },
    { value: 'new', label: 'Newest first' },
  ]
  return (
    <>
      <ui.Row>
        <ui.Checkbox label="All" checked={checked.length > 0 && 'mixed'} onChange={() => setChecked([])} />
        <ui.FilterInput label="Filter" value={filter} onChange={setFilter} />
        <ui.Select label="Sort" value={sort} onChange={setSort} options={sorts} />
      </ui.Row>
      <ui.VirtualList label="Rows" items={rows} itemKey={itself} rowHeight={28}>
        {(row) => (
          <ui.Row>
            <ui.Checkbox label={row} checked={checked.includes(row)} onChange={() => setChecked([...checked, row])} />
            <ui.Hint>
              {ui.formatBytes(1_250_000)} · {ui.formatDate(Date.UTC(2026, 5, 15, 12))}
            </ui.Hint>
            <ui.MenuButton
              label={`Actions for ${row}`}
              entries={[
                { label: 'Restore', disabled: true, run() {} },
                { label: 'Read', run: () => toast({ text: `Read ${row}` }) },
                {
                  label: 'Trash',
                  danger: true,
                  run: () =>
                    toast({ text: `Trashed ${row}`, actions: [{ label: 'Undo', run: () => toast({ text: 'Back' }) }] }),
                },
              ]}
            />
          </ui.Row>
        )}
      </ui.VirtualList>
    </>
  )
}

function States() {
  const activity = [
    { kind: 'turn', items: [{ id: 'turn' }] },
    { kind: 'job', items: ['build', 'lint', 'test', 'pack', 'ship'].map((label) => ({ id: label, label })) },
    { kind: 'from-a-newer-host', items: [] },
  ]
  return (
    <>
      <ui.ErrorState failure={{ ok: false, code: 'session-active', message: '', activity }} onRetry={() => {}} />
      <ui.ErrorState failure={{ ok: false, code: 'unheard-of', message: '<b>disk</b> is full' }} />
      <ui.Notice tone="success">Restored.</ui.Notice>
      <ui.ProgressBar label="Importing…" percent={40} />
      <ui.BusyState />
      <ui.EmptyState>Nothing here.</ui.EmptyState>
    </>
  )
}

function Page() {
  const [tab, setTab] = useState('rows')
  const [asking, setAsking] = useState(false)
  const close = () => setAsking(false)
  const tabs = [
    { value: 'rows', label: 'Rows' },
    { value: 'states', label: 'States' },
  ]
  const empty = (
    <ui.Button small variant="danger" onClick={() => setAsking(true)}>
      Empty trash
    </ui.Button>
  )
  return (
    <ui.SettingsPage title={NAME} intro="Every control of the kit." actions={empty}>
      <ui.Tabs label="Views" tabs={tabs} value={tab} onChange={setTab}>
        {tab === 'rows' ? <Rows /> : <States />}
      </ui.Tabs>
      {asking && (
        <ui.Dialog
          title="Empty the trash?"
          onClose={close}
          footer={
            <ui.Button data-autofocus variant="primary" onClick={close}>
              Keep
            </ui.Button>
          }
        />
      )}
    </ui.SettingsPage>
  )
}

export const { inject, apply } = ui.definePlugin({
  name: NAME,
  messages: { en: {}, zh: {} },
  setUp(plugin) {
    window[NAME] = plugin
    plugin.slot('settings.section', { id: 'page', order: ORDER, label: () => NAME }, Page)
    const run = ({ sessionId }) => plugin.toast({ text: `${NAME} got ${sessionId}` })
    plugin.rowMenuItem({ id: 'item', order: ORDER, icon: ui.ICON_INFO, label: () => NAME, run })
  },
})
