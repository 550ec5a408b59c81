import { CORE_WORDING } from '@dsh-housekeeping/core/wording'
import * as fc from 'fast-check'
import { parse } from 'jsonc-parser'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { parseCodeWorkspace } from '../src/groups/code-workspace.ts'
import { withGroup, withoutGroup } from '../src/groups/edit.ts'
import { decodeDocument, FaultAtLine } from '../src/groups/jsonc.ts'
import { parseGroups } from '../src/groups/parse.ts'
import { suggestId } from '../src/protocol.ts'
import { WORDING } from '../src/wording/index.ts'

const RUNS = { seed: 6, numRuns: 300 }
const names = fc.constantFrom('app', '__proto__', 'a "b"', '商城', 'x.y')
const root = fc.record(
  {
    id: fc.constantFrom('pc', 'mobile', 'lib', '网页'),
    path: fc.constantFrom('/a', '/b', '/c d', '/e/"f"'),
    label: fc.constant('// no comment'),
    readOnly: fc.constant(true),
  },
  { requiredKeys: ['id', 'path'] },
)
const roots = fc
  .uniqueArray(root, { selector: ({ id }) => id, minLength: 1 })
  .filter((list) => new Set(list.map(({ path }) => path)).size === list.length)
const group = fc.record(
  { name: names, description: fc.constant('/* text */'), roots },
  { requiredKeys: ['name', 'roots'] },
)
const groups = fc.uniqueArray(group, { selector: ({ name }) => name })
const style = fc.record({
  bom: fc.constantFrom('', '\uFEFF'),
  ending: fc.constantFrom('\n', '\r\n'),
  indent: fc.constantFrom(0, 2, '\t'),
  commas: fc.boolean(),
  comments: fc.boolean(),
})

function save(list, { bom, ending, indent, commas, comments }) {
  const entries = list.map(({ name, ...rest }) => [name, { ...rest, colour: 'red' }])
  let text = JSON.stringify({ version: 1, groups: Object.fromEntries(entries), mine: [1] }, null, indent)
  if (commas) text = text.replaceAll(/([^,[{\s])(\n\s*[\]}])/g, '$1,$2')
  if (comments) text = text.replaceAll('\n', ' // note\n')
  return bom + text.replaceAll('\n', ending)
}

const spelledOut = (wanted) => ({
  description: '',
  ...wanted,
  roots: wanted.roots.map((entry) => ({ label: '', readOnly: false, ...entry })),
})

test('a file reads the same however it was saved', async () => {
  await fc.assert(
    fc.property(groups, style, (list, how) => {
      expect(parseGroups(save(list, how))).toEqual(list)
    }),
    RUNS,
  )
})

test('saving or removing one group changes that group alone', async () => {
  await fc.assert(
    fc.property(groups, style, group, (list, how, wanted) => {
      const index = list.findIndex(({ name }) => name === wanted.name)
      const saved = withGroup(save(list, how), spelledOut(wanted))
      expect(parseGroups(saved)).toEqual(index < 0 ? [...list, wanted] : list.with(index, wanted))
      expect(saved.match(/"colour"/g) ?? []).toHaveLength(list.length)
      const removed = withoutGroup(saved, wanted.name)
      expect(parseGroups(removed)).toEqual(list.filter(({ name }) => name !== wanted.name))
      expect([removed.startsWith(`${how.bom}{`), parse(removed.slice(how.bom.length)).mine]).toEqual([true, [1]])
    }),
    RUNS,
  )
})

test('a damaged file is read, or refused with a line that it has', async () => {
  await fc.assert(
    fc.property(groups, style, fc.nat(), fc.constantFrom('', '"', '{', ']', ',', '1'), (list, how, place, junk) => {
      const text = save(list, how)
      const at = place % text.length
      let line = 1
      try {
        parseGroups(text.slice(0, at) + junk + text.slice(at + 1))
      } catch (error) {
        line = error instanceof FaultAtLine ? error.line : Infinity
      }
      expect(line).toBeLessThanOrEqual(text.split('\n').length)
    }),
    RUNS,
  )
})

test('an edit keeps comments, unknown keys, ~ and whatever it does not name', () => {
  const before = `// mine
{
  "version": 1,
  "groups": {
    "app": {
      "roots": [
        { "id": "pc", "path": "~/pc", "owner": "ann", "readOnly": true }, // desktop
        // retired soon
        { "id": "old", "path": "/old" },
        { "id": "lib", "path": "/lib" } // shared
      ]
    }
  }
}
`
  const kept = [
    { id: 'desktop', path: join(homedir(), 'pc') },
    { id: 'lib', path: '/lib' },
  ]
  const expected = before
    .replace('"app"', '"shop"')
    .replace('"pc"', '"desktop"')
    .replace(/.*"old".*\n/, '')
  expect(withGroup(before, { name: 'shop', roots: kept }, 'app')).toBe(expected)
})

test.each(['', '\uFEFF', '// nothing yet', '{}', '{ "groups": null }'])('%j has no groups, and takes one', (text) => {
  const first = { name: 'a', roots: [{ id: 'a', path: '/a' }] }
  expect([parseGroups(text), parseGroups(withGroup(text, first))]).toEqual([[], [first]])
})

const fileWith = (list) => `{ "groups": { "a": { "roots": [\n${list}\n] } } }`

test('a missing id is numbered, and a repeated path is dropped without losing read-only', () => {
  const text = fileWith('{ "path": "/a" }, { "path": "/a/", "readOnly": true }, { "path": "C:\\\\b" }')
  expect(parseGroups(text)[0].roots).toEqual([
    { id: 'root1', path: '/a', readOnly: true },
    { id: 'root3', path: 'C:\\b' },
  ])
})

test.each([
  [fileWith('{ "id": "x", "path": "/a" },\n{ "id": "x", "path": "/b" }'), 'line 3: the root id "x" appears twice'],
  [fileWith('{ "path": "../a" }'), 'line 2: "../a" is not a full path'],
  [fileWith('{ "path": "C:\\work" }'), 'line 2: invalid escape character (write each backslash twice)'],
  [fileWith('{ "path": "/a", "readOnly": "yes" }'), 'line 2: "readOnly" must be true or false'],
  ['{ "groups": { "a": { "roots": [] },\n"a": { "roots": [] } } }', 'line 2: "a" appears twice'],
  [fileWith('{ "path": "/a", "read_only": true }'), 'line 2: write "readOnly" instead of "read_only"'],
  ['{\n"version": 2 }', 'line 2: this release reads version 1 only'],
  ['['.repeat(100_000), 'nested too deeply'],
])('fault %# names its cause', (text, message) => {
  expect(() => parseGroups(text)).toThrow(message)
})

test('a share on another computer is left out of an import where it cannot be opened', () => {
  const { group, skipped } = parseCodeWorkspace('{ "folders": [{ "uri": "file://box/app" }] }', '/a.code-workspace')
  expect([group.roots.length, skipped]).toEqual(process.platform === 'win32' ? [1, []] : [0, ['file://box/app']])
})

test('every Chinese text takes only values that the English one has, and is no English sentence', () => {
  const valuesOf = (text) => text.match(/\{\w+\}/g) ?? []
  for (const [code, { en, zh }] of Object.entries(WORDING)) {
    expect([code, valuesOf(zh).filter((value) => !valuesOf(en).includes(value) || value === '{text}')]).toEqual([
      code,
      [],
    ])
    expect([code, /[a-z]+ [a-z]+/i.test(zh), code in CORE_WORDING]).toEqual([code, false, false])
  }
})

test('a file in another encoding is refused', () => {
  expect(() => decodeDocument(Buffer.from('{\n"é": 1}', 'latin1'))).toThrow('line 2: the text is not UTF-8')
})

test('a VS Code workspace becomes a group', () => {
  const text = `\uFEFF{ // folders
    "folders": [{ "path": "." }, { "name": "Mobile App", "path": "..\\\\mobile" }, { "path": "/x/pc" }, { "path": "./" },
      { "uri": "file:///srv/my%20lib" }, { "uri": "vscode-remote://ssh-remote+box/app" },],
    "settings": {} }`
  expect(parseCodeWorkspace(text, '/work/pc/shop.code-workspace')).toEqual({
    group: {
      name: 'shop',
      roots: [
        { id: 'pc', path: '/work/pc' },
        { id: 'mobile-app', path: '/work/mobile', label: 'Mobile App' },
        { id: 'pc-2', path: '/x/pc' },
        { id: 'my-lib', path: '/srv/my lib' },
      ],
    },
    skipped: ['vscode-remote://ssh-remote+box/app'],
  })
})

test('a folder name with separate accents, as macOS stores it, gives the same id', () => {
  expect(suggestId('/work/Mo\u0301vil', [])).toBe('m\u00F3vil')
})
