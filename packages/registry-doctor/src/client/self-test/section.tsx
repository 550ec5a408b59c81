import { declareRoutes } from '@dsh-housekeeping/core/wire'
import {
  Button,
  ErrorState,
  Hint,
  Icon,
  ICON_ALERT,
  ICON_CHECK,
  ICON_INFO,
  Notice,
  RequestProgress,
  Row,
  usePlugin,
  useRequest,
} from '@dsh-housekeeping/ui'
import { useState } from 'react'
import { SELF_TEST_ROUTES, type SelfTestReport, type Step, type StepName } from '../../self-test/protocol.ts'
import type { SelfTestKey } from './messages.ts'
import { Report } from './report.tsx'
import styles from './styles.css'

const ROUTE = declareRoutes(SELF_TEST_ROUTES)['self-test']
const ICONS = { passed: ICON_CHECK, failed: ICON_ALERT, 'not-run': ICON_INFO }

function Verdict({ report: { passed, steps } }: { report: SelfTestReport }) {
  const { t } = usePlugin<SelfTestKey>()
  const count = steps.filter(({ outcome }) => outcome === 'failed').length
  if (passed) return <Notice tone="success">{t('self-test.passed')}</Notice>
  if (count === 0) return <Notice>{t('self-test.cancelled')}</Notice>
  return (
    <Notice tone="warning">
      {t('self-test.failed', { count })} {steps.at(-1)?.outcome !== 'passed' && t('self-test.leftovers')}
    </Notice>
  )
}

function Steps({ steps }: { steps: readonly Step[] }) {
  const { t, say } = usePlugin<SelfTestKey>()
  return (
    <ol>
      {steps.map(({ name, outcome, reason }) => (
        <li key={name} data-outcome={outcome}>
          <Icon path={ICONS[outcome]} />
          <span>
            {t(`self-test.step.${name}`)}
            {reason && <small>{say(reason)}</small>}
          </span>
          <small>{t(`self-test.outcome.${outcome}`)}</small>
        </li>
      ))}
    </ol>
  )
}

export function SelfTestSection() {
  const { t, host } = usePlugin<SelfTestKey>()
  const request = useRequest()
  const [steps, setSteps] = useState<Step[]>([])
  const [report, setReport] = useState<SelfTestReport>()
  const stage = request.progress?.stage as StepName | undefined

  async function run() {
    setSteps([])
    setReport(undefined)
    const result = await request.run(ROUTE, {}, { onItem: (step) => setSteps((earlier) => [...earlier, step]) })
    setSteps(result?.steps ?? [])
    setReport(result)
    await host.refreshSessions()
  }

  // One button starts and cancels in turn, so that the keyboard's focus stays where it is.
  return (
    <section className="dshhk-registry-doctor-self-test" aria-label={t('self-test.title')}>
      <style>{styles}</style>
      <h3>{t('self-test.title')}</h3>
      <Hint>{t('self-test.intro')}</Hint>
      <Row>
        <Button small onClick={() => (request.running ? request.cancel() : void run())}>
          {t(request.running ? 'cancel' : 'self-test.run')}
        </Button>
      </Row>
      <RequestProgress request={request} stages={stage && { [stage]: t(`self-test.step.${stage}`) }} />
      {request.failure && <ErrorState failure={request.failure} />}
      {report && <Verdict report={report} />}
      {steps.length > 0 && <Steps steps={steps} />}
      {report && <Report report={report} />}
    </section>
  )
}
