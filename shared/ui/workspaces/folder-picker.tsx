import { useEffect, useId, useLayoutEffect, useRef, useState } from 'react'
import { usePlugin } from '../context.ts'
import { Button, IconButton } from '../controls/buttons.tsx'
import { Dialog } from '../controls/dialog.tsx'
import { TextInput } from '../controls/fields.tsx'
import { ICON_FOLDER, ICON_UP } from '../controls/icons.tsx'
import { OptionList } from '../controls/option-list.tsx'
import { Row } from '../controls/page.tsx'
import { BusyState, Hint, Notice } from '../controls/states.tsx'
import type { FolderListing } from '../host/services.ts'
import { cx } from '../styles.ts'
import { cleanTypedPath, isFullPath } from './typed-path.ts'

export interface FolderPickerProps {
  title: string
  /** If it rejects, the picker shows the path it received and lets the user correct it. It never creates a folder. */
  onPick: (path: string) => void | Promise<void>
  onClose: () => void
}

interface FoldersProps {
  listing: FolderListing
  selected: string
  onSelect: (path: string) => void
  onEnter: (path: string) => void
}

function Folders({ listing, selected, onSelect, onEnter }: FoldersProps) {
  const { t } = usePlugin()
  const id = useId()
  const options = listing.entries
    .filter((entry) => !entry.hidden)
    .map((entry) => ({ value: entry.path, label: entry.name, icon: ICON_FOLDER }))
  return (
    <div className={cx('folders')}>
      <OptionList
        id={id}
        label={t('folder.list')}
        options={options}
        value={options.find((option) => option.value === selected)?.value}
        onChange={onSelect}
        onActivate={onEnter}
        activateOnClick
      />
      {options.length === 0 && <p className={cx('hint', 'placeholder')}>{t('folder.empty')}</p>}
      {listing.truncated && <Hint>{t('folder.truncated')}</Hint>}
    </div>
  )
}

/** The system's chooser where the host has one, else a folder browser. A typed path works with either or neither. */
export function FolderPicker({ title, onPick, onClose }: FolderPickerProps) {
  const { t, host } = usePlugin()
  const [source, setSource] = useState<'native' | 'loading' | 'typed' | FolderListing>('native')
  const [text, setText] = useState('')
  const [problem, setProblem] = useState<string>()
  const [busy, setBusy] = useState(false)
  const browsing = useRef<AbortController>()
  const listing = typeof source === 'string' ? undefined : source

  function report(path: string, error: unknown) {
    const detail = error instanceof Error ? error.message : String(error)
    setProblem(t(/ENOENT|ENOTDIR|not a directory/.test(detail) ? 'folder.missing' : 'folder.failed', { path, detail }))
  }

  async function pick(path: string) {
    if (busy) return
    setText(path)
    if (!isFullPath(path)) return setProblem(t('folder.relative', { path }))
    setBusy(true)
    try {
      await onPick(path)
    } catch (error) {
      report(path, error)
    }
    setBusy(false)
  }

  async function browse(path?: string) {
    browsing.current?.abort()
    const { signal } = (browsing.current = new AbortController())
    try {
      const next = await host.listFolder(path, signal)
      if (signal.aborted) return
      setSource(next)
      // The first listing must replace neither what the user has begun to type nor the answer to it.
      setText((typed) => (path === undefined && typed ? typed : next.path))
      if (path !== undefined) setProblem(undefined)
    } catch (error) {
      if (signal.aborted) return
      if (path === undefined) setSource('typed')
      else report(path, error)
    }
  }

  // The native chooser answers long after this render, so it reads the handlers of the newest one.
  const latest = useRef({ pick, browse, onClose })
  useEffect(() => {
    latest.current = { pick, browse, onClose }
  })
  useEffect(() => {
    let open = true
    host.pickFolder().then(
      (path) => {
        if (!open) return
        setSource('typed')
        if (path === null) latest.current.onClose()
        else void latest.current.pick(path)
      },
      () => {
        if (!open) return
        setSource('loading')
        void latest.current.browse()
      },
    )
    return () => {
      open = false
    }
  }, [host])

  // The first listing can arrive just as the user starts to type, so the path that it fills in is there to be typed over.
  const home = listing?.home
  useLayoutEffect(() => {
    const field = document.activeElement
    if (field instanceof HTMLInputElement && field.value === home) field.select()
  }, [home])

  const typed = cleanTypedPath(text, home)
  const parent = listing?.crumbs.at(-2)
  return (
    <Dialog
      title={title}
      onClose={onClose}
      busy={busy}
      footer={
        <>
          <Button onClick={onClose}>{t('cancel')}</Button>
          <Button variant="primary" disabled={busy || !typed} onClick={() => void pick(typed)}>
            {t('folder.use')}
          </Button>
        </>
      }
    >
      <Row>
        {listing && (
          <IconButton
            icon={ICON_UP}
            label={t('folder.up')}
            disabled={!parent}
            onClick={() => void browse(parent?.path)}
          />
        )}
        <TextInput
          label={t('folder.path')}
          value={text}
          aria-invalid={problem !== undefined}
          onChange={(value) => {
            setText(value)
            setProblem(undefined)
          }}
          onEnter={() => typed && void pick(typed)}
        />
      </Row>
      {problem && <Notice tone="error">{problem}</Notice>}
      {listing && (
        <Folders listing={listing} selected={typed} onSelect={setText} onEnter={(path) => void browse(path)} />
      )}
      {source === 'loading' && <BusyState />}
      {(source === 'native' || source === 'typed') && <Hint>{t(`folder.${source}`)}</Hint>}
    </Dialog>
  )
}
