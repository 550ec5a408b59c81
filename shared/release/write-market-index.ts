import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { marketIndex } from './market-index.ts'
import { REPOSITORY } from './plugins.ts'

const index = marketIndex(REPOSITORY)
writeFileSync(join(REPOSITORY, 'market-index.json'), `${JSON.stringify(index, null, 2)}\n`)
console.log(`market-index.json lists ${index.plugins.length} released plugins.`)
