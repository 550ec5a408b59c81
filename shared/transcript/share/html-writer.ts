import { HtmlRenderer, type RenderOptions } from '../render/html.ts'
import { escapeHtml } from '../render/html-text.ts'
import type { Language } from '../render/labels.ts'
import { MARKS } from '../render/marks.ts'
import { DARK, LIGHT, ROOT_CLASS, TRANSCRIPT_STYLES } from '../render/styles.ts'
import { localTime } from '../render/text.ts'
import type { Writer } from './writer.ts'

const COLOURING = { messages: 1_000_000, calls: 300_000 }

/** There is nothing in the file that this forbids. It is there in case that is ever untrue. */
const POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'"

const PAGE_STYLES = `
:root{color-scheme:light dark;${LIGHT}}
@media screen and (prefers-color-scheme:dark){:root{${DARK}}}
body{margin:0;background:var(--t-page);font:15px -apple-system,BlinkMacSystemFont,"Segoe UI",Roboto,"PingFang SC","Microsoft YaHei","Noto Sans CJK SC",sans-serif;-webkit-text-size-adjust:100%}
main{max-width:780px;margin:0 auto;padding:20px 16px 48px}
.title{margin:12px 0 20px;padding-bottom:12px;border-bottom:1px solid var(--t-line)}
.title :is(h1,h2){margin:0;font-size:1.45em;line-height:1.3}
section+section,nav+section{margin-top:56px}
@media print{
:root{color-scheme:light}
body{font-size:10.5pt;print-color-adjust:exact;-webkit-print-color-adjust:exact}
main{max-width:none;padding:0}
section+section{break-before:page}
details::details-content{content-visibility:visible}
main.${ROOT_CLASS} summary{white-space:normal;break-after:avoid}
main.${ROOT_CLASS} .table{overflow:visible}
main.${ROOT_CLASS} table{overflow-wrap:anywhere}
img,tr{break-inside:avoid}
}`

export function htmlWriter(options: Required<RenderOptions>, language: Language): Writer {
  const { labels } = options
  const renderer = new HtmlRenderer({ ...options, colouring: COLOURING })
  const unmarked = (text: string) => escapeHtml(text.replace(MARKS, '…'))
  const contents = (title: string, titles: readonly string[]) =>
    `<nav aria-label="${labels.contents}"><header class="title"><h1>${unmarked(title)}</h1></header><ol>\n` +
    titles.map((one, at) => `<li><a href="#conversation-${at + 1}">${renderer.text.plain(one)}</a></li>\n`).join('') +
    '</ol></nav>\n'
  return {
    start: (title, titles) => `<!doctype html>
<html lang="${language === 'zh' ? 'zh-CN' : 'en'}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta http-equiv="x-dns-prefetch-control" content="off">
<meta name="referrer" content="no-referrer">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${unmarked(title)}</title>
<style>${TRANSCRIPT_STYLES}${PAGE_STYLES}</style>
</head>
<body>
<main class="${ROOT_CLASS}">
${titles.length > 1 ? contents(title, titles) : ''}`,
    conversation(title, time, number) {
      const tag = number === undefined ? 'h1' : 'h2'
      const heading = `<${tag} dir="auto">${renderer.text.plain(title)}</${tag}><small>${time === null ? '' : localTime(time)}</small>`
      return [`<section id="conversation-${number ?? 1}"><header class="title">${heading}</header>\n`, '</section>\n']
    },
    subagent: (label) => [
      `<details class="subagent"><summary><b>${labels.subagent}</b> ${renderer.text.plain(label)}</summary><div>\n`,
      '</div></details>\n',
    ],
    entry: (entry, previous) => renderer.entry(entry, previous),
    note: (text) => renderer.note(text),
    end: () => '</main>\n</body>\n</html>\n',
  }
}
