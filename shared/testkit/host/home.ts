/// <reference lib="esnext.disposable" />
import { mkdir, mkdtemp, realpath, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'

/** A scratch DSH home, with room for project folders beside it. */
export class Home {
  /** Holds `home/` and `projects/`, and is the host's `~`. */
  readonly root: string
  /** `$DSH_HOME`. */
  readonly dir: string

  private constructor(root: string) {
    this.root = root
    this.dir = join(root, 'home')
  }

  /** The sandbox always allows writes in the temp folder, so a test of a denial passes another `parent`. */
  static async create(parent = tmpdir()): Promise<Home> {
    await mkdir(parent, { recursive: true })
    return Home.at(await mkdtemp(join(parent, 'dsh-housekeeping-')))
  }

  static async at(root: string): Promise<Home> {
    await mkdir(join(root, 'home'), { recursive: true })
    return new Home(await realpath(root))
  }

  path(...segments: string[]): string {
    return join(this.dir, ...segments)
  }

  /** Makes a project folder, with files by relative path, and returns its path. */
  async project(name: string, files: Record<string, string | Uint8Array> = {}): Promise<string> {
    const dir = join(this.root, 'projects', name)
    await mkdir(dir, { recursive: true })
    for (const [file, content] of Object.entries(files)) {
      await mkdir(dirname(join(dir, file)), { recursive: true })
      await writeFile(join(dir, file), content)
    }
    return dir
  }

  remove(): Promise<void> {
    return rm(this.root, { recursive: true, force: true, maxRetries: 10 })
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.remove()
  }
}
