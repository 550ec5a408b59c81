import {
  applyEdits,
  createScanner,
  findNodeAtLocation,
  modify,
  type Edit,
  type FormattingOptions,
  type JSONPath,
  type Node,
} from 'jsonc-parser'
import { bomOf } from '../text/decode.ts'
import { JsonDocument } from './jsonc.ts'

/** Changes JSON in place, so that comments, layout and keys that we do not know all stay. */
export class JsonEditor {
  document: JsonDocument
  private readonly bom: string
  private readonly formattingOptions: FormattingOptions

  constructor(source: string) {
    this.bom = bomOf(source)
    this.document = new JsonDocument(source)
    const indent = /^[ \t]+(?=")/m.exec(source)?.[0] ?? '  '
    this.formattingOptions = { insertSpaces: !indent.startsWith('\t'), tabSize: indent.length }
  }

  get text(): string {
    return this.bom + this.document.text
  }

  at(path: JSONPath): Node | undefined {
    return this.document.root && findNodeAtLocation(this.document.root, path)
  }

  /** A last step of -1 appends to a list. */
  set(path: JSONPath, value: unknown): void {
    const present = this.at(path)
    if (present && present.value === value) return
    this.apply(modify(this.document.text, path, value, { formattingOptions: this.formattingOptions }))
  }

  /** Swaps one string for another. `set` would also lay out the line anew. */
  replace(path: JSONPath, text: string): void {
    const { offset, length, value } = this.at(path)!
    if (value !== text) this.apply([{ offset, length, content: JSON.stringify(text) }])
  }

  rename(path: JSONPath, key: string): void {
    const { offset, length } = this.at(path)!.parent!.children![0]!
    this.apply([{ offset, length, content: JSON.stringify(key) }])
  }

  /** The library's own removal takes the neighbours' comments with it. */
  remove(path: JSONPath): void {
    const value = this.at(path)
    if (!value) return
    const node = value.parent?.type === 'property' ? value.parent : value
    const siblings = node.parent!.children!
    const previous = siblings[siblings.indexOf(node) - 1]
    const comma = this.commaAfter(node) ?? (previous && this.commaAfter(previous))
    const { text } = this.document
    const end = node.offset + node.length
    const leadingSpace = node.offset - text.slice(0, node.offset).trimEnd().length
    // Its line goes too, unless something follows on it.
    const start = /^,?[ \t]*[\r\n]/.test(text.slice(end)) ? node.offset - leadingSpace : node.offset
    this.apply([{ offset: start, length: end - start, content: '' }, ...(comma ? [comma] : [])])
  }

  /** Rearranges a list: `order` gives, for each place, the index of the item that goes there. */
  reorder(path: JSONPath, order: readonly number[]): void {
    const items = this.at(path)!.children!
    const texts = items.map(({ offset, length }) => this.document.text.slice(offset, offset + length))
    this.apply(items.map(({ offset, length }, place) => ({ offset, length, content: texts[order[place]!]! })))
  }

  private commaAfter({ offset, length }: Node): Edit | undefined {
    const scanner = createScanner(this.document.text, true)
    scanner.setPosition(offset + length)
    scanner.scan()
    const at = scanner.getTokenOffset()
    return this.document.text[at] === ',' ? { offset: at, length: 1, content: '' } : undefined
  }

  private apply(edits: Edit[]): void {
    this.document = new JsonDocument(applyEdits(this.document.text, edits))
  }
}
