import type { Failure, Reply } from '@dsh-housekeeping/core/wire'
import { usePlugin } from '@dsh-housekeeping/ui'
import { useCallback, useEffect, useRef, useState } from 'react'
import type { GroupList } from '../../protocol.ts'

/** The stored groups, read again whenever the window regains focus: the file may have been edited by hand. */
export function useGroups() {
  const { api } = usePlugin()
  const [list, setList] = useState<Reply<GroupList>>()
  const latest = useRef(0)

  const reload = useCallback(() => {
    const request = ++latest.current
    void api.get<GroupList>('groups').then((reply) => request === latest.current && setList(reply))
  }, [api])

  useEffect(() => {
    reload()
    window.addEventListener('focus', reload)
    return () => window.removeEventListener('focus', reload)
  }, [reload])

  async function change(route: 'save' | 'remove', body: object): Promise<Failure | undefined> {
    const reply = await api.post<GroupList>(route, body)
    if (!reply.ok) {
      reload()
      return reply
    }
    latest.current++
    setList(reply)
    return undefined
  }
  return { list, reload, change }
}
