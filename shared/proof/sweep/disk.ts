// A model of the home that follows every write, and knows which of them a power cut could still take back.
import { relative, sep } from 'node:path'
import { coarse, type Content, type Image } from './image.ts'

export class File {
  content: Content
  synced: Content

  constructor(content: Content = { bytes: Buffer.alloc(0), mtimeMs: coarse(Date.now()) }) {
    this.content = this.synced = content
  }
}

export class Directory {
  readonly entries = new Map<string, Inode>()
  readonly synced = new Map<string, Inode>()
}

export type Inode = File | Directory

interface Edit {
  directory: Directory
  name: string
  inode: Inode | undefined
}

/** The edits of one call. A rename has two, and they reach the disk together. */
interface Unsynced {
  edits: Edit[]
  removed: Inode | undefined
}

function apply(entries: Map<string, Inode>, { name, inode }: Edit): void {
  if (inode) entries.set(name, inode)
  else entries.delete(name)
}

const follows = (later: Unsynced, earlier: Unsynced) =>
  earlier.edits.some(
    ({ directory, name }) =>
      directory === later.removed || later.edits.some((edit) => edit.directory === directory && edit.name === name),
  )

export class Disk {
  readonly #home: string
  readonly #root = new Directory()
  #unsynced: Unsynced[] = []

  /** All of `image` counts as synced. */
  constructor(home: string, image: Image) {
    this.#home = home
    const directories = new Map([['', this.#root]])
    for (const [path, content] of image) {
      const cut = path.lastIndexOf('/') + 1
      const { entries, synced } = directories.get(path.slice(0, cut))!
      const inode = content ? new File(content) : new Directory()
      if (inode instanceof Directory) directories.set(`${path}/`, inode)
      for (const names of [entries, synced]) names.set(path.slice(cut), inode)
    }
  }

  /** Undefined outside the home too. */
  find(path: string): Inode | undefined {
    let inode: Inode | undefined = this.#root
    for (const name of relative(this.#home, path).split(sep).filter(Boolean)) {
      inode = inode instanceof Directory ? inode.entries.get(name) : undefined
    }
    return inode
  }

  add<Added extends Inode>(path: string, inode: Added): Added {
    this.#change([this.#edit(path, inode)])
    return inode
  }

  remove(path: string): void {
    this.#change([this.#edit(path, undefined)], this.find(path))
  }

  rename(from: string, to: string): void {
    this.#change([this.#edit(from, undefined), this.#edit(to, this.find(from))])
  }

  /** Syncing a file does not save its name, and syncing a directory does not save what its files hold. */
  sync(inode: Inode): void {
    if (inode instanceof File) return void (inode.synced = inode.content)
    const saved = this.#withEarlier(this.#unsynced.filter(({ edits }) => edits.some((one) => one.directory === inode)))
    for (const edit of saved.flatMap(({ edits }) => edits)) apply(edit.directory.synced, edit)
    this.#unsynced = this.#unsynced.filter((change) => !saved.includes(change))
  }

  /** What a killed process leaves. */
  image(): Image {
    return this.#walk(
      ({ entries }) => entries,
      ({ content }) => content,
    )
  }

  /** What a power cut can leave: only synced data, under none, all or any one of the unsynced changes of names. */
  powerCuts(): Image[] {
    const choices = [[], this.#unsynced, ...this.#unsynced.map((change) => this.#withEarlier([change]))]
    return choices.map((changes) => {
      const edited = new Map<Directory, Map<string, Inode>>()
      for (const edit of changes.flatMap(({ edits }) => edits)) {
        if (!edited.has(edit.directory)) edited.set(edit.directory, new Map(edit.directory.synced))
        apply(edited.get(edit.directory)!, edit)
      }
      return this.#walk(
        (directory) => edited.get(directory) ?? directory.synced,
        ({ synced }) => synced,
      )
    })
  }

  #edit(path: string, inode: Inode | undefined): Edit {
    const cut = path.lastIndexOf(sep)
    const directory = this.find(path.slice(0, cut))
    if (!(directory instanceof Directory)) throw new Error(`${path} was written, which is outside the home`)
    return { directory, name: path.slice(cut + 1), inode }
  }

  #change(edits: Edit[], removed?: Inode): void {
    for (const edit of edits) apply(edit.directory.entries, edit)
    this.#unsynced.push({ edits, removed })
  }

  /** Changes to one name reach the disk in order, and a directory goes only after what it held. */
  #withEarlier(changes: readonly Unsynced[]): Unsynced[] {
    const needed: Unsynced[] = []
    for (const change of this.#unsynced.toReversed()) {
      if (changes.includes(change) || needed.some((later) => follows(later, change))) needed.unshift(change)
    }
    return needed
  }

  #walk(entriesOf: (directory: Directory) => Map<string, Inode>, contentOf: (file: File) => Content): Image {
    const image = new Map<string, Content | null>()
    function visit(directory: Directory, prefix: string): void {
      for (const [name, inode] of entriesOf(directory)) {
        image.set(prefix + name, inode instanceof File ? contentOf(inode) : null)
        if (inode instanceof Directory) visit(inode, `${prefix}${name}/`)
      }
    }
    visit(this.#root, '')
    return image
  }
}
