import type { Included, Turn } from '@dsh-housekeeping/transcript/share'
import { Button, Checkbox, ConversationList, formatNumber, Hint, Notice, Row, Select } from '@dsh-housekeeping/ui'
import { TextInput, toggled, usePlugin, VirtualList } from '@dsh-housekeeping/ui'
import { useState } from 'react'
import { MAX_WORD_LENGTH, MAX_WORDS, type ShareRequest } from '../../share/protocol.ts'
import { own } from '../look.ts'
import type { ShareKey } from './locales.ts'
import type { SharedFile } from './use-shared-file.ts'

interface ChoiceProps {
  wanted: ShareRequest
  file: SharedFile | undefined
  change: (changes: Partial<ShareRequest>) => void
}

const turnKey = ({ number }: Turn) => String(number)
const removalKey = ({ id }: { id: string }) => id

export function Contents({ wanted, file, change }: ChoiceProps) {
  const { t } = usePlugin<ShareKey>()
  const { format, include } = wanted
  const turns = file?.turns ?? []
  const ticked = new Set(wanted.turns?.map(([first]) => String(first)) ?? turns.map(turnKey))
  const count = t('share.turns', { count: formatNumber(ticked.size), total: formatNumber(turns.length) })
  return (
    <>
      <Select
        label={t('share.format')}
        options={(['html', 'md'] as const).map((value) => ({ value, label: t(`share.${value}`) }))}
        value={format}
        onChange={(value) => change({ format: value })}
      />
      <fieldset aria-label={t('share.include')} className={own('share-kinds')}>
        {(Object.keys(include) as (keyof Included)[]).map((kind) => (
          <Checkbox
            key={kind}
            label={t(`share.${kind}`)}
            checked={include[kind]}
            onChange={(isIn) => change({ include: { ...include, [kind]: isIn } })}
          />
        ))}
      </fieldset>
      {turns.length > 1 && (
        <details>
          <summary>{count}</summary>
          <ConversationList
            label={count}
            items={turns}
            itemKey={turnKey}
            rowHeight={34}
            maxHeight="200px"
            ticked={ticked}
            onTick={(keys) => change({ turns: [...keys].map((key) => [Number(key), Number(key)]) })}
            summary={() => t('select.all')}
          >
            {({ number, opening }) => ({ title: `${number}. ${opening}` })}
          </ConversationList>
        </details>
      )}
    </>
  )
}

export function Removals({ wanted, file, change, onShow }: ChoiceProps & { onShow: (number: number) => void }) {
  const { t } = usePlugin<ShareKey>()
  const [word, setWord] = useState('')
  const { removeSecrets, words, keep } = wanted
  const removals = file?.removals ?? []
  const count = removals.reduce((sum, removal) => sum + (removal.kept ? 0 : removal.count), 0)
  const canAdd = word.trim() !== '' && words.length < MAX_WORDS

  function add() {
    if (!canAdd) return
    // A word that was kept and is asked for again goes again.
    const again = removals.find(({ hint }) => hint === word.trim())?.id
    change({ words: [...words, word.trim()], keep: keep.filter((id) => id !== again) })
    setWord('')
  }

  return (
    <>
      <Checkbox
        label={t('share.secrets')}
        checked={removeSecrets}
        onChange={(isOn) => change({ removeSecrets: isOn })}
      />
      {removeSecrets ? <Hint>{t('share.unchecked')}</Hint> : <Notice tone="warning">{t('share.secretsStay')}</Notice>}
      <Row>
        <TextInput label={t('share.word')} value={word} maxLength={MAX_WORD_LENGTH} onChange={setWord} onEnter={add} />
        <Button disabled={!canAdd} onClick={add}>
          {t('share.add')}
        </Button>
      </Row>
      {file && (removals[0] || file.wanted.removeSecrets) && (
        <div aria-live="polite">
          <Hint>{removals[0] ? t('share.removed', { count: formatNumber(count) }) : t('share.nothing')}</Hint>
        </div>
      )}
      {removals[0] && (
        <VirtualList label={t('share.secrets')} items={removals} itemKey={removalKey} rowHeight={30} maxHeight="240px">
          {({ id, number, name, hint, count: times, kept }) => (
            <div className={own('share-removal')}>
              <Checkbox
                label={`#${number} ${name} · ${hint}`}
                checked={!keep.includes(id)}
                onChange={(isRemoved) => change({ keep: [...toggled(new Set(keep), [id], !isRemoved)] })}
              />
              <Button
                small
                variant="ghost"
                disabled={kept}
                title={t('share.find', { name: `#${number}` })}
                aria-label={t('share.find', { name: `#${number}` })}
                onClick={() => onShow(number)}
              >
                {formatNumber(times)}×
              </Button>
            </div>
          )}
        </VirtualList>
      )}
    </>
  )
}
