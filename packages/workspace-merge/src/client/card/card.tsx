import { Icon, type Translate } from '@dsh-housekeeping/ui'
import { useState } from 'react'
import { STATUS_TONES, type CardMeta, type ROOT_TOOLS } from '../../protocol.ts'
import { css } from '../classes.ts'
import type { Key } from '../locales.ts'
import { shortPath } from '../short-path.ts'
import { cardModel, type Block } from './model.ts'

type Result = CardMeta['results'][number]
type Worded = { t: Translate<Key> }

const ICON_ROOTS = 'M1.5 8h13M4 8c4 0 3-4.5 7-4.5h3.5M4 8c4 0 3 4.5 7 4.5h3.5'
const ICON_OPEN = 'M4 6l4 4l4-4'
const SHOWN_AS_TEXT = ['ws_ls', 'ws_read', 'ws_grep']
const LINE_KINDS: Record<string, string> = { '+': 'added', '-': 'removed', '@': 'range', '\\': 'range' }

function StatusTag({ result: { root, status }, t }: { result: Result } & Worded) {
  return (
    <span className={css('status')} data-tone={STATUS_TONES[status]}>
      <b>{root}</b> {t(`status.${status}`)}
    </span>
  )
}

function RootOutcome({ result, home, t }: { result: Result; home: string | undefined } & Worded) {
  const { path, detail, diff, files, cut } = result
  return (
    <li>
      <div className={css('line')}>
        <StatusTag result={result} t={t} />
        <span className={css('muted')} title={path}>
          {shortPath(path, home)}
        </span>
      </div>
      {detail && <p>{detail}</p>}
      {diff && (
        <pre className={css('code')}>
          {diff.split('\n').map((line, index) => (
            <span key={index} data-kind={LINE_KINDS[line.charAt(0)]}>
              {line}
            </span>
          ))}
        </pre>
      )}
      {files?.length ? (
        <pre className={css('code')}>
          {files.map((file) => `${t(`status.${file.status}`)}  ${file.path}`).join('\n')}
        </pre>
      ) : null}
      {cut && <p>{cut}</p>}
    </li>
  )
}

interface ToolCardProps extends Worded {
  toolName: (typeof ROOT_TOOLS)[number]
  block: Block
  home?: string | undefined
}

/** One line with every root's status, which opens to each root's diff or text. */
export function ToolCard({ toolName, block, home, t }: ToolCardProps) {
  const [open, setOpen] = useState(false)
  const { state, subject, dryRun, text, results } = cardModel(block)
  const asText = results.length === 0 || SHOWN_AS_TEXT.includes(toolName)
  return (
    <div className={css('card')} data-tool={toolName} aria-busy={state === 'running'}>
      <button type="button" aria-expanded={open} onClick={() => setOpen(!open)}>
        <Icon path={open ? ICON_OPEN : ICON_ROOTS} size={14} />
        <span>{t(`tool.${toolName}`)}</span>
        <span className={css('muted')}>{subject}</span>
        {dryRun && <span className={css('tag')}>{t('card.dryRun')}</span>}
        {state === 'running' && <span className={css('muted')}>{t('card.running')}</span>}
        {state === 'error' && (
          <span className={css('status')} data-tone="bad">
            {t('status.failed')}
          </span>
        )}
        {(asText || !open) && results.map((result) => <StatusTag key={result.root} result={result} t={t} />)}
      </button>
      {open && asText && <pre className={css('code')}>{text}</pre>}
      {open && !asText && (
        <ul>
          {results.map((result) => (
            <RootOutcome key={result.root} result={result} home={home} t={t} />
          ))}
        </ul>
      )}
    </div>
  )
}
