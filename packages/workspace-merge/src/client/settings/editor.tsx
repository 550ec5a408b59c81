import {
  Button,
  Checkbox,
  formatList,
  Hint,
  ICON_CLOSE,
  ICON_PLUS,
  ICON_UP,
  IconButton,
  Notice,
  Row,
  TaskDialog,
  TextInput,
  usePlugin,
  useRequest,
} from '@dsh-housekeeping/ui'
import { useState } from 'react'
import { MAX_ROOTS, ROUTES, suggestId, type Group, type Root, type SaveRequest } from '../../protocol.ts'
import { css } from '../classes.ts'
import type { Key } from '../locales.ts'
import { AddFolderDialog } from './add-folder-dialog.tsx'

/** `key` keeps a row's fields, and the focus, with it while its id and path are typed. */
type DraftRoot = Root & { key: number }

function problemOf(name: string, roots: readonly Root[]): Key | undefined {
  const ids = roots.map(({ id }) => id.trim())
  if (name.trim() === '') return 'problem.name'
  if (roots.length === 0) return 'problem.roots'
  if (new Set(roots.map(({ path }) => path.trim())).size < roots.length) return 'problem.folders'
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
      <TextInput label={t('root.id')} title={id} value={id} onChange={(value) => onChange({ id: value })} />
      <TextInput label={t('root.path')} title={path} value={path} onChange={(value) => onChange({ path: value })} />
      <Checkbox
        label={t('root.readOnly')}
        checked={readOnly === true}
        onChange={(value) => onChange({ readOnly: value })}
      />
      <IconButton icon={ICON_UP} data-repeats label={t('root.raise', { id })} disabled={!onRaise} onClick={onRaise} />
      <IconButton icon={ICON_CLOSE} label={t('root.remove', { id })} onClick={onRemove} />
    </li>
  )
}

interface GroupEditorProps {
  title: string
  initial: Group
  /** Folders of an imported workspace that cannot be roots. */
  skipped: string[] | undefined
  replaces: SaveRequest['replaces']
  onClose: () => void
}

export function GroupEditor({ title, initial, skipped = [], replaces, onClose }: GroupEditorProps) {
  const { t } = usePlugin<Key>()
  const request = useRequest()
  const [name, setName] = useState(initial.name)
  const [description, setDescription] = useState(initial.description ?? '')
  const [roots, setRoots] = useState<DraftRoot[]>(() => initial.roots.map((root, key) => ({ ...root, key })))
  const [picking, setPicking] = useState(false)
  const [tried, setTried] = useState(false)
  const problem = problemOf(name, roots)

  function save(): void {
    setTried(true)
    request.reset()
    if (problem) return
    const group = { name, description, roots: roots.map((root) => ({ readOnly: false, ...root })) }
    void request.run(ROUTES.save, { group, replaces }).then((saved) => saved && onClose())
  }

  function add(path: string): void {
    setPicking(false)
    // Its row is added all the same, and the notice says what is wrong with it.
    if (roots.some((root) => root.path === path)) setTried(true)
    const taken = roots.map(({ id }) => id)
    setRoots([...roots, { id: suggestId(path, taken), path, key: Math.max(0, ...roots.map(({ key }) => key)) + 1 }])
  }

  return (
    <TaskDialog width={680} {...{ title, request, onClose }} confirm={{ label: t('save'), run: save }}>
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
      {tried && problem && <Notice tone="error">{t(problem)}</Notice>}
      {picking && (
        <AddFolderDialog taken={roots.map(({ path }) => path)} onPick={add} onClose={() => setPicking(false)} />
      )}
    </TaskDialog>
  )
}
