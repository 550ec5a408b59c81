import type { Reason } from '@dsh-housekeeping/core/wording'
import { isUtf8 } from 'node:buffer'
import { parseTree, printParseErrorCode, type Node, type ParseError } from 'jsonc-parser'
import { withoutBom } from '../text/decode.ts'
import { because } from '../wording/index.ts'

/** What is wrong with a hand-written file, as part of a sentence. */
export class FileFault extends Error {
  readonly reason: Reason

  constructor(reason: Reason) {
    super(reason.message)
    this.reason = reason
  }
}

export class FaultAtLine extends FileFault {
  readonly line: number

  constructor(textBefore: string, fault: Reason) {
    const line = textBefore.split(/\r\n?|\n/).length
    super(because('at-line', { line, fault }))
    this.line = line
  }
}

export function decodeDocument(bytes: Buffer): string {
  const text = bytes.toString()
  if (isUtf8(bytes)) return text
  throw new FaultAtLine(text.slice(0, text.indexOf('\uFFFD')), because('not-utf-8'))
}

type ValueType = 'object' | 'array' | 'string' | 'number' | 'boolean'

const SYNTAX_FAULTS = {
  CommaExpected: 'comma-expected',
  ColonExpected: 'colon-expected',
  ValueExpected: 'value-expected',
  PropertyNameExpected: 'name-expected',
  CloseBraceExpected: 'not-closed',
  CloseBracketExpected: 'not-closed',
  UnexpectedEndOfString: 'not-closed',
  UnexpectedEndOfComment: 'not-closed',
  InvalidEscapeCharacter: 'bad-escape',
  InvalidUnicode: 'bad-escape',
} as const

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
      throw new FaultAtLine('', because('nested-too-deeply'))
    }
    const [first] = errors
    if (!first) return
    const name = printParseErrorCode(first.error) as keyof typeof SYNTAX_FAULTS
    throw this.fault(first, because(SYNTAX_FAULTS[name] ?? 'not-json'))
  }

  fault({ offset }: { offset: number }, fault: Reason): FaultAtLine {
    return new FaultAtLine(this.text.slice(0, offset), fault)
  }

  /** An object's values by key. A repeated key is a fault, since one of the two would be lost. */
  members(node: Node): Map<string, Node> {
    if (node.type !== 'object') throw this.fault(node, because('type-expected', { type: because('type-object') }))
    const members = new Map<string, Node>()
    for (const property of node.children ?? []) {
      const [{ value: key }, value] = property.children as [{ value: string }, Node]
      if (members.has(key)) throw this.fault(property, because('key-twice', { key }))
      members.set(key, value)
    }
    return members
  }

  /** A member of the given type. Null counts as absent. */
  optional(members: Map<string, Node>, key: string, type: ValueType): Node | undefined {
    const node = members.get(key)
    if (!node || node.type === 'null') return undefined
    if (node.type !== type) throw this.fault(node, because('key-type', { key, type: because(`type-${type}`) }))
    return node
  }

  string(members: Map<string, Node>, key: string): string | undefined {
    return this.optional(members, key, 'string')?.value as string | undefined
  }
}
