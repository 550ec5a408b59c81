import { stat } from 'node:fs/promises'
import { messageOf, Refusal } from '@dsh-housekeeping/core/base'
import { beaconsOn, listDshProcesses, runsOn, type DshProcess } from '@dsh-housekeeping/core/host'

type HostState = { running: { pid?: number } } | { doubt: string } | undefined

async function hostState(home: string, list: typeof listDshProcesses): Promise<HostState> {
  const [beacon] = await beaconsOn(home)
  if (beacon) return { running: beacon }
  let processes: DshProcess[]
  try {
    processes = await list()
  } catch (error) {
    return { doubt: `the list of processes could not be read (${messageOf(error)})` }
  }
  const verdicts = await Promise.all(processes.map((found) => runsOn(home, found)))
  const [running, unclear] = [processes[verdicts.indexOf(true)], processes[verdicts.indexOf(undefined)]]
  if (running) return { running }
  if (unclear) return { doubt: `process ${unclear.pid} may be DSH, and its home cannot be seen` }
  const isOurs = process.getuid === undefined || (await stat(home)).uid === process.getuid()
  return isOurs ? undefined : { doubt: 'the home belongs to another user, whose processes are not looked at' }
}

const APP = 'Closing the window of the desktop app does not end it: quit from the tray, or with ⌘Q.'

/** `force` overrides doubt, never a DSH that was seen on this home. */
export async function assertStopped(home: string, force: boolean | undefined, list = listDshProcesses): Promise<void> {
  const host = await hostState(home, list)
  if (!host) return
  if ('running' in host) {
    const message = `DSH is running on ${home} (process ${host.running.pid ?? '?'}) and would overwrite the result. Quit it and run this again. ${APP}`
    throw new Refusal(409, 'dsh-running', message)
  }
  if (force) return
  const message = `Cannot tell whether DSH is running: ${host.doubt}. ${APP} Make sure that it is stopped, then add --force.`
  throw new Refusal(409, 'dsh-maybe-running', message)
}
