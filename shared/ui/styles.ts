import sheet from './styles.css'

// Class names carry a hash of the sheet, so kits of different versions in one page never restyle each other.
let hash = 0
for (let index = 0; index < sheet.length; index++) hash = (Math.imul(hash, 31) + sheet.charCodeAt(index)) >>> 0
const prefix = `dshhk-${hash.toString(36)}-`

/** The page's names for classes that styles.css spells `hk-<name>`. */
export const cx = (...names: (string | false | undefined)[]): string =>
  names.flatMap((name) => (name ? prefix + name : [])).join(' ')

/** Adds this plugin's own copy of the kit's sheet, followed by its own rules. Returns the disposer. */
export function addStyles(owner: string, pluginSheet = ''): () => void {
  const style = document.createElement('style')
  style.dataset.dshHousekeeping = owner
  style.textContent = sheet.replaceAll('hk-', prefix) + pluginSheet
  document.head.append(style)
  return () => style.remove()
}
