import type { Generation } from './hosts.ts'
import type { Sampling } from './tally.ts'

export const SETUPS = {
  '0.1': { generation: '0.1', storeOnOtherVolume: false },
  '0.1, two volumes': { generation: '0.1', storeOnOtherVolume: true },
  '0.2 double': { generation: '0.2', storeOnOtherVolume: false },
} satisfies Record<string, { generation: Generation; storeOnOtherVolume: boolean }>

/** One operation in one setup. */
export interface Job extends Sampling {
  operation: string
  setup: keyof typeof SETUPS
  /** An empty directory for its home. */
  scratch: string
}
