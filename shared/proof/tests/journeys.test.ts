// One conversation passed from plugin to plugin, with the doctor's deep check after each journey.
import { deepEqual } from 'node:assert/strict'
import { rename } from 'node:fs/promises'
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest'
import { HOSTS, openStage, outcome } from './stage.ts'

describe.each(HOSTS)('on %s', (_, start) => {
  let dsh, shop, mobile, notes

  beforeAll(async () => {
    dsh = await openStage(start)
    ;({ shop, mobile, notes } = dsh)
  })
  afterAll(() => dsh?.stop())
  afterEach(async () => deepEqual(await dsh.leftovers(), []))

  async function renameFolder({ path }) {
    await rename(path, `${path}-renamed`)
    return dsh.reconnect(path, `${path}-renamed`)
  }

  describe('Undo of a move', () => {
    test('keeps the copy while the original is in the trash or deleted', async () => {
      const { id, title } = await dsh.conversation()
      const moved = await dsh.move(id, mobile)
      await dsh.trash(id)
      expect(outcome(await dsh.undoMove(moved))).toBe('original-missing')
      await dsh.untrash(id)
      expect(outcome(await dsh.undoMove(moved))).toBe('ok')
      expect(await dsh.places(title)).toEqual(['shop'])

      const again = await dsh.move(id, mobile)
      await dsh.purge(id, 'archive')
      expect(outcome(await dsh.undoMove(again))).toBe('original-missing')
      expect(await dsh.places(title)).toEqual(['mobile'])
    })

    test('keeps the copy when an older export has taken the original’s id, however far that continues', async () => {
      const { id, file } = await dsh.conversation()
      await dsh.prompt(id, 'Only in the copy')
      const moved = await dsh.move(id, mobile)
      await dsh.purge(id, 'archive')
      await dsh.import(file, shop)
      expect(outcome(await dsh.undoMove(moved))).toBe('original-missing')
      await dsh.prompt(id, 'Another way')
      await dsh.prompt(id, 'And further')
      expect(outcome(await dsh.undoMove(moved))).toBe('original-missing')
      expect(await dsh.places('Only in the copy')).toEqual(['mobile'])
    })

    test.each(['move', 'relocate'])('waits for the Undo of a later %s, and so shows it once', async (later) => {
      const { id, title } = await dsh.conversation()
      const first = await dsh.move(id, mobile)
      const second = await dsh[later](first.sessionId, notes)
      expect(outcome(await dsh.undoMove(first))).toBe('moved-since')
      expect([await dsh.undoMove(second), await dsh.undoMove(first)].map(outcome)).toEqual(['ok', 'ok'])
      expect(await dsh.places(title)).toEqual(['shop'])
    })

    test('leaves an original that was restored and moved where it now is', async () => {
      const { id, title } = await dsh.conversation()
      const moved = await dsh.move(id, mobile)
      await dsh.restore(id)
      await dsh.relocate(id, notes)
      expect(outcome(await dsh.undoMove(moved))).toBe('ok')
      expect(await dsh.places(title)).toEqual(['notes'])
    })

    test('finds the original in its reconnected workspace', async () => {
      const blog = await dsh.workspace('blog')
      const { id, title } = await dsh.conversation(blog)
      const moved = await dsh.move(id, mobile)
      await renameFolder(blog)
      expect(outcome(await dsh.undoMove(moved))).toBe('ok')
      expect(await dsh.places(title)).toEqual(['blog-renamed'])
    })

    test('that kept the id leaves a conversation archived that was archived since', async () => {
      const { id, title } = await dsh.conversation()
      const moved = await dsh.relocate(id, mobile)
      await dsh.archive(id)
      expect(outcome(await dsh.undoMove(moved))).toBe('ok')
      expect(await dsh.places(title)).toEqual(['shop, archived'])
    })
  })

  describe('Undo of an import', () => {
    test('leaves the original that came back from the trash meanwhile', async () => {
      const { id, title, file } = await dsh.conversation()
      await dsh.archive(id)
      await dsh.trash(id)
      const imported = await dsh.import(file, mobile)
      expect(await dsh.places(title)).toEqual(['mobile', 'trash'])
      expect(outcome(await dsh.untrash(id))).toBe('ok')
      expect(await dsh.places(title)).toEqual(['mobile', 'shop, archived'])
      expect(outcome(await dsh.undoImport(imported))).toBe('ok')
      expect(await dsh.places(title)).toEqual(['shop, archived'])
    })

    test('keeps another history of the same length that has taken the id', async () => {
      const { id, file } = await dsh.conversation()
      await dsh.prompt(id, 'On the laptop')
      const laptop = await dsh.export(id)
      await dsh.delete(id)
      await dsh.import(file, shop)
      await dsh.prompt(id, 'On the desktop')
      const desktop = await dsh.export(id)
      await dsh.delete(id)
      const imported = await dsh.import(laptop, shop)
      await dsh.delete(id)
      await dsh.import(desktop, shop)
      expect((await dsh.undoImport(imported)).ok).toBe(false)
      expect(await dsh.places('On the desktop')).toEqual(['shop'])
    })
  })

  test('an export outlives a permanent delete, and continues under its id', async () => {
    const { id, title } = await dsh.conversation()
    await dsh.prompt(id, 'Before the export')
    const zip = await dsh.export(id)
    await dsh.delete(id)
    expect(await dsh.places(title)).toEqual([])
    expect(await dsh.import(zip, mobile)).toMatchObject({ rootSessionId: id, cloned: false })
    await dsh.prompt(id, 'After the import')
    expect([await dsh.places('Before the export'), await dsh.places('After the import')]).toEqual([
      ['mobile'],
      ['mobile'],
    ])
  })

  test('Reconnect takes the archived along, and what was in the trash can follow', async () => {
    const wiki = await dsh.workspace('wiki')
    const [archived, trashed] = [await dsh.conversation(wiki), await dsh.conversation(wiki)]
    for (const { id } of [archived, trashed]) await dsh.archive(id)
    await dsh.trash(trashed.id)
    const reconnected = await renameFolder(wiki)
    expect(await dsh.places(archived.title)).toEqual(['wiki-renamed, archived'])
    expect(await dsh.untrash(trashed.id)).toMatchObject({ ok: true, workspaceId: null })
    await dsh.restore(trashed.id)
    expect(await dsh.places(trashed.title)).toEqual(['ungrouped'])
    expect(outcome(await dsh.relocate(trashed.id, reconnected))).toBe('ok')
    expect(await dsh.places(trashed.title)).toEqual(['wiki-renamed'])
  })
})
