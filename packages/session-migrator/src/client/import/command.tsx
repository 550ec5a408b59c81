// DSH shows a command's answer as one cut line, in English, and not at all before the first message.
import {
  BusyState,
  createStore,
  Dialog,
  Button,
  ErrorState,
  Notice,
  usePlugin,
  useReply,
  useStore,
  type Plugin,
} from '@dsh-housekeeping/ui'
import { ROUTES, type CommandOutcome, type ImportResult } from '../../protocol.ts'
import type { Key } from '../locales.ts'
import { own } from '../look.ts'
import { kindsOf, RemarkSummary, useNames } from './remarks.tsx'
import { ResultDialog, useOutcome } from './result-dialog.tsx'

const COMMAND = 'session-import'

interface Answer {
  kind: string
  text?: string | undefined
}

function Imported({ result }: { result: ImportResult }) {
  const [{ t }, names] = [usePlugin<Key>(), useNames()]
  const titles = names(result.conversations.map(({ title }) => title ?? t('untitled')))
  return (
    <>
      <Notice tone="success">
        {useOutcome({ mode: 'import', result })}{' '}
        {t('command.into', { names: titles, folder: result.workspacePath ?? '' })}
      </Notice>
      <RemarkSummary kinds={result.conversations.flatMap(kindsOf)} />
    </>
  )
}

function Answered({ kind, text = '' }: Answer) {
  const { t } = usePlugin<Key>()
  const { reply } = useReply(ROUTES['command-outcome'], { text })
  const { result, problem } = reply?.ok ? reply : ({} as CommandOutcome)
  if (result) return <Imported result={result} />
  if (problem) return <ErrorState failure={{ ok: false, ...problem }} />
  // After a restart only the log's own text is left.
  return (
    <Notice tone={kind === 'success' ? 'success' : 'error'}>
      {t(kind === 'success' ? 'command.done' : 'command.failed')}
      <details>
        <summary>{t('command.record')}</summary>
        {text}
      </details>
    </Notice>
  )
}

/** A command that a crash cut off never gets its answer. */
function Unanswered({ since }: { since: number }) {
  const { t } = usePlugin<Key>()
  const { reply } = useReply(ROUTES['command-outcome'], { text: '' }, { onFocus: true })
  const isCutOff = reply?.ok && since < reply.hostStartedAt
  return isCutOff ? <Notice tone="warning">{t('command.cutOff')}</Notice> : <BusyState label={t('command.running')} />
}

function CommandCard({ node }: { node: { time: number; args?: string | null; outcome: Answer | null } }) {
  return (
    <div className={own('command')}>
      <code>{`/${COMMAND} ${node.args?.trim() ?? ''}`}</code>
      {node.outcome ? <Answered {...node.outcome} /> : <Unanswered since={node.time} />}
    </div>
  )
}

export function addCommand(plugin: Plugin<Key>): void {
  const shown = createStore<CommandOutcome | undefined>(undefined)
  const close = () => shown.set(undefined)
  plugin.slot('conversation.chat.commandview', { id: 'command', key: COMMAND }, CommandCard)

  plugin.onCommand(COMMAND, ({ text = '' }) => {
    void plugin.api.call(ROUTES['command-outcome'], { text }).then((reply) => reply.ok && shown.set(reply))
  })

  plugin.slot('shell.overlay', { id: 'command-result' }, function CommandResult() {
    const { t } = usePlugin<Key>()
    const { result, problem } = useStore(shown) ?? {}
    if (result) return <ResultDialog finished={{ mode: 'import', result }} onClose={close} />
    if (!problem) return null
    const footer = (
      <Button data-autofocus onClick={close}>
        {t('close')}
      </Button>
    )
    return (
      <Dialog title={t('import.title')} onClose={close} footer={footer}>
        <ErrorState failure={{ ok: false, ...problem }} />
      </Dialog>
    )
  })
}
