/** Drags files from disk onto an element, through the browser's own drag and drop. */
export async function dropOn(locator, paths) {
  const page = locator.page()
  const { x, y, width, height } = await locator.boundingBox()
  const session = await page.context().newCDPSession(page)
  const at = { x: x + width / 2, y: y + height / 2, data: { items: [], files: paths, dragOperationsMask: 1 } }
  for (const type of ['dragEnter', 'dragOver', 'drop']) await session.send('Input.dispatchDragEvent', { type, ...at })
  await session.detach()
}
