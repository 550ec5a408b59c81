import type { Scenarios } from '@dsh-housekeeping/testkit/bench/index'
import { FLAT, MB, move } from './move-scenario.ts'

const SMALL = 100_000

export const scenarios: Scenarios = ({ quick }) => {
  const [size, subagents, largeHome] = quick ? [1, 10, 200] : [100, 200, 2000]
  const children = Array.from({ length: subagents }, () => ({ bytes: 50_000 }))
  const inSmallHome = move('in a home of 20', { bytes: SMALL }, FLAT, 20)
  const within = { scenario: inSmallHome.name, factor: 2 }
  const large = [
    move('10 MB', { bytes: 10 * MB }, { ...FLAT, speedup: 15 }),
    move('100 MB', { bytes: 100 * MB }, { ...FLAT, speedup: 25 }),
  ]
  return [
    move('1 MB', { bytes: MB }, FLAT),
    ...(quick ? [] : large),
    move(`one giant frame, ${size} MB`, { bytes: size * MB, frames: 'giant' }, FLAT),
    move(`little streaming, ${size} MB`, { bytes: size * MB, streaming: 'little' }, FLAT),
    move(`with ${subagents} subagents`, { bytes: MB, subagents: children }, FLAT),
    inSmallHome,
    move(`in a home of ${largeHome.toLocaleString('en-US')}`, { bytes: SMALL }, { ...FLAT, within }, largeHome),
  ]
}
