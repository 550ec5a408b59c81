// What steps are made of: changes to the model, and choices from it.
import { basename } from 'node:path'
import { expect } from 'vitest'

export const ok = async (pending) => {
  const reply = await pending
  expect(reply).toMatchObject({ ok: true })
  return reply
}

export const newWord = (walk) => `word${++walk.words}x`
export const changing = (subject, change) => (world) =>
  world.map((one) => (one === subject ? { ...one, ...change } : one))
export const adding = (added) => (world) => [...world, { ...added, id: undefined }]
export const removing = (subject) => (world) => world.filter((one) => one !== subject)
export const both = (first, second) => (world) => second(first(world))
export const nothing = (world) => world

export const is =
  (...states) =>
  (one) =>
    states.includes(one.state)
export const elsewhere = ({ random, workspaces }, { folder }) =>
  random.pick(workspaces.filter(({ path }) => basename(path) !== folder))
