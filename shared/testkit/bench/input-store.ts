import { existsSync } from 'node:fs'
import { readFile, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { Home } from '../host/index.ts'
import { mirror } from './mirror.ts'
import type { Input } from './scenario.ts'

export interface Restored<Fixture> {
  home: Home
  /** The same home as it was written. Read it, and never change it. */
  pristine: Home
  fixture: Fixture
}

export const fileName = (name: string): string => name.replaceAll(/\W+/g, '-')

/** The inputs of one seed. They stay on disk, so a rerun does not write them again. */
export class InputStore {
  private readonly dir: string
  private readonly seed: string

  constructor(dir: string, seed: string) {
    this.dir = dir
    this.seed = seed
  }

  async fixtureOf<Fixture>(input: Input<Fixture>): Promise<Fixture> {
    const saved = this.path(input, 'fixture.json')
    if (!existsSync(saved)) {
      await rm(this.path(input), { recursive: true, force: true })
      const home = await Home.at(this.path(input, 'work'))
      const fixture = await input.write(home, `${this.seed}:${input.name}`, this)
      mirror(home.root, this.path(input, 'pristine'))
      await writeFile(saved, JSON.stringify(fixture ?? null))
    }
    return JSON.parse(await readFile(saved, 'utf8')) as Fixture
  }

  async restore<Fixture>(input: Input<Fixture>): Promise<Restored<Fixture>> {
    const fixture = await this.fixtureOf(input)
    const [home, pristine] = [await Home.at(this.path(input, 'work')), await Home.at(this.path(input, 'pristine'))]
    mirror(pristine.root, home.root)
    return { home, pristine, fixture }
  }

  private path({ name }: Input, ...segments: string[]): string {
    return join(this.dir, fileName(name), ...segments)
  }
}
