// The browser imports this folder, so it imports nothing from outside.
import { HOST_WORDING } from './host.ts'
import { LOG_WORDING } from './log.ts'
import { OPERATION_WORDING } from './operation.ts'
import { reasonsOf } from './reason.ts'
import { REQUEST_WORDING } from './requests.ts'
import { SYSTEM_WORDING } from './system.ts'

export { reasonsOf, type Reason, type Wording } from './reason.ts'

export const CORE_WORDING = {
  ...SYSTEM_WORDING,
  ...REQUEST_WORDING,
  ...LOG_WORDING,
  ...HOST_WORDING,
  ...OPERATION_WORDING,
}

export const because = reasonsOf(CORE_WORDING)
