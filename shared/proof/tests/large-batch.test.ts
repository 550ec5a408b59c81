import { buildConversation, storeConversation } from '@dsh-housekeeping/testkit/logs/index'
import { expect, test } from 'vitest'
import { openStage, outcome, realHost } from './stage.ts'

test("a batch of 600 moves keeps all its Undo records, and the last import's", async () => {
  const sessionIds: string[] = []
  const dsh = await openStage(async (home) => {
    const cwd = await home.project('shop')
    for (let seed = 0; seed < 600; seed++) {
      const conversation = buildConversation({ cwd, seed, turns: 1 })
      await storeConversation(home.dir, conversation)
      sessionIds.push(conversation.id)
    }
    return realHost(home, {})
  })
  try {
    const { imported } = await dsh.conversation()
    const { sessions } = await dsh.call('move-to-workspace', 'move-many', {
      sessionIds,
      workspaceId: dsh.notes.workspaceId,
    })
    expect(sessions.filter(({ moveId }) => moveId)).toHaveLength(600)
    await dsh.move(sessions[300].movedId, dsh.mobile)
    const undone = [await dsh.undoMove(sessions[0]), await dsh.undoMove(sessions[599]), await dsh.undoImport(imported)]
    expect(undone.map(outcome)).toEqual(['ok', 'ok', 'ok'])
  } finally {
    await dsh.stop()
  }
})
