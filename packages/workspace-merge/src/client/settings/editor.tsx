import type { Failure } from '@dsh-housekeeping/core/wire'
import {
  Button,
  Checkbox,
  Dialog,
  ErrorState,
  FolderPicker,
  formatList,
  Hint,
  ICON_CLOSE,
  ICON_PLUS,
  IconButton,
  Notice,
  Row,
  TextInput,
  usePlugin,
} from '@dsh-housekeeping/ui'
import { useState } from 'react'
import { MAX_ROOTS, suggestId, type Group, type Root } from '../../protocol.ts'
import { css } from '../classes.ts'
import type { Key } from '../locales.ts'
import { useSubmit } from './use-submit.ts'

const ICON_UP = 'M8 13.5v-11M3.5 7L8 2.5L12.5 7'

/** `key` keeps a row's fields, and the focus, with it while its id and path are typed. */
type DraftRoot = Root & { key: number }

function problemOf(name: string, roots: readonly Root[]): Key | undefined {
  const ids = roots.map(({ id }) => id.trim())
  if (name.trim() === '') return 'problem.name'
  if (roots.length === 0) return 'problem.roots'
  return ids.includes('') || new Set(ids).size < ids.length ? 'problem.ids' : undefined
}

interface RootFieldsProps {
  root: Root
  onChange: (change: Partial<Root>) => void
  onRaise: (() => void) | undefined
  onRemove: () => void
}

function RootFields({ root: { id, path, readOnly }, onChange, onRaise, onRemove }: RootFieldsProps) {
  const { t } = usePlugin<Key>()
  return (
    <li className={css('root')} aria-label={id}>
      <TextInput label={t('root.id')} value={id} onChange={(value) => onChange({ id: value })} />
      <TextInput label={t('root.path')} title={path} value={path} onChange={(value) => onChange({ path: value })} />
      <Checkbox
        label={t('root.readOnly')}
        checked={readOnly === true}
        onChange={(value) => onChange({ readOnly: value })}
      />
      <IconButton icon={ICON_UP} label={t('root.raise', { id })} disabled={!onRaise} onClick={onRaise} />
      <IconButton icon={ICON_CLOSE} label={t('root.remove', { id })} onClick={onRemove} />
    </li>
  )
}

interface GroupEditorProps {
  title: string
  initial: Group
  /** Folders of an imported workspace that cannot be roots. */
  skipped: string[] | undefined
  onSave: (group: Group) => Promise<Failure | undefined>
  onClose: () => void
}

export function GroupEditor({ title, initial, skipped = [], onSave, onClose }: GroupEditorProps) {
  const { t } = usePlugin<Key>()
  const { busy, failure, submit } = useSubmit()
  const [name, setName] = useState(initial.name)
  const [description, setDescription] = useState(initial.description ?? '')
  const [roots, setRoots] = useState<DraftRoot[]>(() => initial.roots.map((root, key) => ({ ...root, key })))
  const [picking, setPicking] = useState(false)
  const [tried, setTried] = useState(false)
  const problem = problemOf(name, roots)

  function save(): void {
    setTried(true)
    if (!problem)
      submit(() => onSave({ name, description, roots: roots.map((root) => ({ readOnly: false, ...root })) }))
  }

  function add(path: string): void {
    setPicking(false)
    if (roots.some((root) => root.path === path)) return
    const taken = roots.map(({ id }) => id)
    setRoots([...roots, { id: suggestId(path, taken), path, key: Math.max(0, ...roots.map(({ key }) => key)) + 1 }])
  }

  const footer = (
    <>
      <Button onClick={onClose}>{t('cancel')}</Button>
      <Button variant="primary" disabled={busy} onClick={save}>
        {t('save')}
      </Button>
    </>
  )
  return (
    <Dialog width={680} {...{ title, busy, footer, onClose }}>
      <Row>
        <TextInput label={t('group.name')} value={name} onChange={setName} onEnter={save} />
        <TextInput label={t('group.description')} value={description} onChange={setDescription} onEnter={save} />
      </Row>
      <Hint>{t('roots.hint')}</Hint>
      <ul className={css('list')} aria-label={t('roots')}>
        {roots.map((root, index) => (
          <RootFields
            key={root.key}
            root={root}
            onChange={(change) => setRoots(roots.with(index, { ...root, ...change }))}
            onRaise={index > 0 ? () => setRoots(roots.toSpliced(index - 1, 2, root, roots[index - 1]!)) : undefined}
            onRemove={() => setRoots(roots.toSpliced(index, 1))}
          />
        ))}
      </ul>
      <Row>
        <Button small icon={ICON_PLUS} disabled={roots.length >= MAX_ROOTS} onClick={() => setPicking(true)}>
          {t('root.add')}
        </Button>
      </Row>
      {skipped.length > 0 && <Notice tone="warning">{t('import.skipped', { folders: formatList(skipped) })}</Notice>}
      {tried && problem ? <Notice tone="error">{t(problem)}</Notice> : failure && <ErrorState failure={failure} />}
      {picking && <FolderPicker title={t('root.pick')} onPick={add} onClose={() => setPicking(false)} />}
    </Dialog>
  )
}
