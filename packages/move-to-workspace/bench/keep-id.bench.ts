import type { Goal, Scenario, Scenarios } from '@dsh-housekeeping/testkit/bench/index'
import type { HomeConversation } from '@dsh-housekeeping/testkit/logs/index'
import { PLUGIN } from '../src/protocol.ts'
import { FLAT, MB, move, moveBy, type Fixture, type Moved } from './move-scenario.ts'

function keepId(name: string, moved: HomeConversation, goal: Goal, homeSize?: number): Scenario<Fixture, Moved> {
  const copying = move(name, moved, goal, homeSize)
  const run = moveBy('/move-to-workspace', { plugins: [PLUGIN] }, { keepId: true })
  const baselines = copying.ways.filter(({ baseline }) => baseline)
  return { ...copying, name: `keep id, ${name}`, ways: [{ name: 'plugin', run }, ...baselines] }
}

export const scenarios: Scenarios = ({ quick }) => {
  const [subagents, homeSize] = quick ? [10, 200] : [200, 2000]
  const children = Array.from({ length: subagents }, () => ({ bytes: 50_000 }))
  const large = [
    keepId('10 MB', { bytes: 10 * MB }, FLAT),
    keepId('100 MB', { bytes: 100 * MB }, { ...FLAT, speedup: 150 }),
  ]
  return [
    keepId('1 MB', { bytes: MB }, FLAT),
    ...(quick ? [] : large),
    keepId(`with ${subagents} subagents`, { bytes: MB, subagents: children }, FLAT),
    keepId(`in a home of ${homeSize.toLocaleString('en-US')}`, { bytes: 100_000 }, FLAT, homeSize),
  ]
}
