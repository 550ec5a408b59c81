import { Home } from '@dsh-housekeeping/testkit/host/home'
import { writeFixture } from './fixture.ts'
import { interceptFiles } from './intercept.ts'
import { SETUPS, type Job } from './jobs.ts'
import { sweepOperation } from './operations.ts'
import { takeOverProcess } from './process.ts'
import { REPAIRS, sweepRepair } from './repairs.ts'
import { Rig } from './rig.ts'
import { scenarios } from './scenarios.ts'
import { Tally, type Report } from './tally.ts'

async function sweep(job: Job): Promise<Report> {
  const { generation, storeOnOtherVolume } = SETUPS[job.setup]
  const tally = new Tally(job, job.operation + job.setup)
  try {
    const rig = new Rig(await writeFixture(await Home.at(job.scratch), generation), storeOnOtherVolume)
    const scenario = scenarios.find(({ name }) => name === job.operation)
    await (scenario
      ? sweepOperation(rig, scenario, tally)
      : sweepRepair(rig, REPAIRS[job.operation as keyof typeof REPAIRS], tally))
  } catch (error) {
    tally.report.failures.push({ where: 'before any fault', complaint: String(error), cases: 1 })
  }
  return tally.report
}

takeOverProcess()
interceptFiles(process.argv[2]!)
process.on('message', (job: Job) => void sweep(job).then((report) => process.send!(report)))
process.on('disconnect', () => process.exit())
