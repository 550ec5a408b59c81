import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { reparent } from '../registry/index.ts'

test.each([
  ['/old/shop', '/old/', '/new/', '/new/shop'],
  ['/old/', '/old', '/new/', '/new'],
  ['/older/shop', '/old', '/new', undefined],
  ['/Old/shop', '/old', '/new', undefined],
  ['/old/../shop', '/old', '/new', undefined],
  ['/old/a\\b', '/old', '/new', '/new/a\\b'],
  ['/shop', '/', '/mnt', '/mnt/shop'],
  ['/cafe\u0301/the\u0301', '/caf\u00e9', '/new', '/new/the\u0301'],
  ['C:\\Users\\Me\\项目\\Shop', 'c:/users/me/', '/home/me', '/home/me/项目/Shop'],
  ['/home/me/shop/api', '/home/me', 'D:/Work/', 'D:\\Work\\shop\\api'],
  ['\\\\?\\C:\\Work\\shop', 'C:\\', 'D:\\', 'D:\\Work\\shop'],
  ['\\\\?\\UNC\\nas\\code\\shop', '//NAS/code', 'D:\\', 'D:\\shop'],
  ['D:\\Work\\shop', 'C:\\Work', '/new', undefined],
  ['/Work/shop', 'C:\\Work', '/new', undefined],
  ['shop', '/', '/new', undefined],
])('%s, when %s became %s, is %s', (path, from, to, expected) => {
  expect(reparent(path, [{ from, to }])).toBe(expected)
})

test('the innermost mapping decides, and only one is applied', () => {
  const mappings = [
    { from: '/a', to: '/b' },
    { from: '/a/x', to: '/c' },
    { from: '/b', to: '/d' },
  ]
  expect(['/a/y', '/a/x/y'].map((path) => reparent(path, mappings))).toEqual(['/b/y', '/c/y'])
})

test('a path that goes to Windows and back is the same', async () => {
  const segments = fc.array(fc.stringMatching(/^[\w 项İß-]{1,8}$/), { minLength: 1, maxLength: 4 })
  await fc.assert(
    fc.property(segments, segments, segments, (one, other, rest) => {
      const [from, to] = [`/${one.join('/')}`, `C:\\${other.join('\\')}`]
      const path = `${from}/${rest.join('/')}`
      expect(reparent(reparent(path, [{ from, to }]), [{ from: to, to: from }])).toBe(path)
    }),
    { seed: 15 },
  )
})
