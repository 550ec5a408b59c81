import { pace, Refusal } from '@dsh-housekeeping/core/base'
import { fileStamp, type Host, type Tree } from '@dsh-housekeeping/core/host'

/** Returns a check that throws once anything has been written to the tree, or has started in it. */
export async function watchSource(host: Host, tree: Tree): Promise<() => Promise<void>> {
  async function stampNow() {
    const stamps = []
    for (const session of tree) {
      stamps.push(await host.store.stamp(session))
      await pace()
    }
    return stamps
  }
  const copied = host.store.files ? tree.map(fileStamp) : await stampNow()
  return async () => {
    await host.assertIdle(tree)
    await host.store.flush(tree.map(({ header }) => header.id))
    if ((await stampNow()).every((stamp, index) => stamp === copied[index])) return
    throw new Refusal(
      409,
      'source-changed',
      'The conversation changed while it was being copied, so it stays where it is. Try again.',
    )
  }
}
