import type { Reason } from '@dsh-housekeeping/core/wording'
import { Icon, type Translate } from '@dsh-housekeeping/ui'
import { useMemo, useState } from 'react'
import { STATUS_TONES, type ROOT_TOOLS } from '../../protocol.ts'
import { css } from '../classes.ts'
import { ICON_OPEN, ICON_ROOTS } from '../icons.ts'
import type { Key } from '../locales.ts'
import { PathText } from '../root-lines.tsx'
import type { FailureCode } from './failures.ts'
import { cardModel, type Block, type ShownResult } from './model.ts'

type Worded = { t: Translate<Key | `failure.${FailureCode}`> }

export interface ToolCardProps extends Worded {
  toolName: (typeof ROOT_TOOLS)[number]
  block: Block
  home?: string | undefined
  say: (reason: Reason) => string
}

const LINE_KINDS: Record<string, string> = { '+': 'added', '-': 'removed', '@': 'range', '\\': 'range' }

/** Ours and ripgrep's remarks on a long line are for the model. */
const withPlainCuts = (text: string) =>
  text.replaceAll(/(… \[line cut at \d+ characters| \[\.\.\. (omitted end of long line|\d+ more matche?s?))\]$/gm, '…')

function StatusTag({
  result: { root, status, detail },
  count = 1,
  t,
}: { result: ShownResult; count?: number } & Worded) {
  const isUnread = typeof detail === 'object' && detail.code === 'not-read'
  return (
    <span className={css('status')} data-tone={STATUS_TONES[status]}>
      <b title={root}>{root}</b> {t(isUnread ? 'card.notRead' : `status.${status}`)}
      {count > 1 && ` ×${count}`}
    </span>
  )
}

function RootOutcome({ result, home, t, say }: { result: ShownResult } & Omit<ToolCardProps, 'toolName' | 'block'>) {
  const { path, detail, diff, files, body, cut } = result
  const worded = (reason: Reason | string) => (typeof reason === 'string' ? reason : say(reason))
  return (
    <li>
      <div className={css('line')}>
        <StatusTag result={result} t={t} />
        <PathText path={path} home={home} />
      </div>
      {detail && <p>{worded(detail)}</p>}
      {diff && (
        <pre className={css('code')}>
          {withPlainCuts(diff)
            .split('\n')
            .map((line, index) => (
              <span key={index} data-kind={LINE_KINDS[line.charAt(0)]}>
                {line.startsWith('\\') ? `\\ ${t('card.noNewline')}` : line}
              </span>
            ))}
        </pre>
      )}
      {files?.length ? (
        <pre className={css('code')}>
          {files.map((file) => `${t(`status.${file.status}`)}  ${file.path}`).join('\n')}
        </pre>
      ) : null}
      {body && <pre className={css('code')}>{withPlainCuts(body)}</pre>}
      {cut.length > 0 && <p>{cut.map(worded).join(' ')}</p>}
    </li>
  )
}

/** One line with every root's status, which opens to each root's diff or text. */
export function ToolCard({ toolName, block, home, t, say }: ToolCardProps) {
  const [open, setOpen] = useState(false)
  const { state, subject, dryRun, text, results, isWhole, failure } = useMemo(() => cardModel(block), [block])
  const tags = [...Map.groupBy(results, ({ root, status }) => `${status} ${root}`)]
  const plainText = <pre className={css('code')}>{text}</pre>
  return (
    <div className={css('card')} data-tool={toolName} aria-busy={state === 'running'}>
      <button type="button" aria-expanded={open} onClick={() => setOpen(!open)}>
        <Icon path={open ? ICON_OPEN : ICON_ROOTS} size={14} />
        <span>{t(`tool.${toolName}`)}</span>
        <span className={css('muted')}>{subject}</span>
        {dryRun && <span className={css('tag')}>{t('card.dryRun')}</span>}
        {state === 'running' && <span className={css('muted')}>{t('card.running')}</span>}
        {failure && (
          <span className={css('status')} data-tone="bad">
            {t(failure.code === 'rejected' ? 'status.denied' : 'status.failed')}
          </span>
        )}
        {!(open && isWhole) &&
          tags.map(([key, alike]) => <StatusTag key={key} result={alike[0]!} count={alike.length} t={t} />)}
      </button>
      {open && (
        <div>
          {failure && (
            <p>{t(failure.code ? `failure.${failure.code}` : 'card.failure', { message: failure.message })}</p>
          )}
          {isWhole && (
            <ul>
              {results.map((result, index) => (
                <RootOutcome key={index} {...{ result, home, t, say }} />
              ))}
            </ul>
          )}
          {isWhole || failure ? (
            <details>
              <summary>{t('card.told')}</summary>
              {plainText}
            </details>
          ) : (
            plainText
          )}
        </div>
      )}
    </div>
  )
}
