import { Refusal } from '@dsh-housekeeping/core/base'
import type { AttachmentStore } from '@dsh-housekeeping/core/host'
import { NO_STORE } from '@dsh-housekeeping/core/http'
import { imageTypeOf } from '@dsh-housekeeping/transcript/model'
import type { AttachmentRef } from '@dsh-housekeeping/core/session-log'

/** The browser must not keep it, or it would outlive a permanent delete there. */
export async function imageResponse(attachments: AttachmentStore, request: Request): Promise<Response> {
  try {
    const attachment = JSON.parse(new URL(request.url).searchParams.get('ref') ?? '') as AttachmentRef
    const type = imageTypeOf(attachment)
    if (type) {
      const bytes = Buffer.concat(await Array.fromAsync(attachments.content({ type: 'image', attachment })))
      return new Response(bytes, { headers: { ...NO_STORE, 'content-type': type } })
    }
  } catch {
    // The reader shows the same for an image that is gone, damaged or wrongly named.
  }
  throw new Refusal(404, 'image-missing', 'That image is not stored here. Use an address from a transcript.')
}
