import type { Marks, RegistryAccess } from '../registry-service.ts'

interface MarkingService {
  unarchiveSession(id: string): Promise<unknown>
  pinSession?(id: string): Promise<unknown>
  unpinSession?(id: string): Promise<unknown>
}

export function marks({ service }: RegistryAccess): Marks {
  const registry = service as unknown as MarkingService
  return {
    async unarchive(ids) {
      for (const id of ids) await registry.unarchiveSession(id)
    },
    pin: async (id) => registry.pinSession?.(id),
    unpin: async (id) => registry.unpinSession?.(id),
  }
}
