import { isUtf8 } from 'node:buffer'
import { parseTree, printParseErrorCode, type Node, type NodeType, type ParseError } from 'jsonc-parser'
import { withoutBom } from '../text/decode.ts'

/** A fault in a hand-written file. Its message starts with the line. */
export class FaultAtLine extends Error {
  readonly line: number

  constructor(textBefore: string, problem: string) {
    const line = textBefore.split(/\r\n?|\n/).length
    super(`line ${line}: ${problem}`)
    this.line = line
  }
}

export function decodeDocument(bytes: Buffer): string {
  const text = bytes.toString()
  if (isUtf8(bytes)) return text
  throw new FaultAtLine(text.slice(0, text.indexOf('\uFFFD')), 'the text is not UTF-8; save the file as UTF-8')
}

const TYPE_NAMES: Partial<Record<NodeType, string>> = {
  object: 'an object in { }',
  array: 'a list in [ ]',
  string: 'text in quotes',
  number: 'a number',
  boolean: 'true or false',
}

/** JSON as people write it: a BOM, comments and trailing commas are fine. */
export class JsonDocument {
  /** Without the BOM. Node offsets count from here. */
  readonly text: string
  /** Undefined for a file with nothing but comments. */
  readonly root: Node | undefined

  constructor(source: string) {
    this.text = withoutBom(source)
    const errors: ParseError[] = []
    try {
      this.root = parseTree(this.text, errors, { allowTrailingComma: true, allowEmptyContent: true })
    } catch {
      throw new FaultAtLine('', 'the file is nested too deeply')
    }
    const [first] = errors
    if (!first) return
    const problem = printParseErrorCode(first.error)
      .replaceAll(/\B[A-Z]/g, ' $&')
      .toLowerCase()
    const advice = /escape|unicode/.test(problem) ? ' (write each backslash twice)' : ''
    throw this.fault(first, problem + advice)
  }

  fault({ offset }: { offset: number }, problem: string): FaultAtLine {
    return new FaultAtLine(this.text.slice(0, offset), problem)
  }

  expect(node: Node, type: NodeType, what: string): Node {
    if (node.type !== type) throw this.fault(node, `${what} must be ${TYPE_NAMES[type]}`)
    return node
  }

  /** An object's values by key. A repeated key is a fault, since one of the two would be lost. */
  members(node: Node, what: string): Map<string, Node> {
    const members = new Map<string, Node>()
    for (const property of this.expect(node, 'object', what).children ?? []) {
      const [{ value: key }, value] = property.children as [{ value: string }, Node]
      if (members.has(key)) throw this.fault(property, `${JSON.stringify(key)} appears twice`)
      members.set(key, value)
    }
    return members
  }

  /** A member of the given type. Null counts as absent. */
  optional(members: Map<string, Node>, key: string, type: NodeType): Node | undefined {
    const node = members.get(key)
    return node && node.type !== 'null' ? this.expect(node, type, `"${key}"`) : undefined
  }

  string(members: Map<string, Node>, key: string): string | undefined {
    return this.optional(members, key, 'string')?.value as string | undefined
  }
}
