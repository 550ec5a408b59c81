export { HtmlRenderer } from './html.ts'
export { LABELS, type Language } from './labels.ts'
export { DARK, LIGHT, ROOT_CLASS, TRANSCRIPT_STYLES } from './styles.ts'
