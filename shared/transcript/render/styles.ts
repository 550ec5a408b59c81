export const ROOT_CLASS = 'dshhk-transcript'

const colours = (values: Record<string, string>) =>
  Object.entries(values)
    .map(([name, value]) => `--t-${name}:${value}`)
    .join(';')

export const LIGHT = colours({
  page: '#ffffff',
  text: '#16181d',
  quiet: '#5d636d',
  line: '#dfe2e7',
  bubble: '#edf3fe',
  code: '#f5f6f8',
  link: '#2457c5',
  added: '#dcf5e3',
  deleted: '#fde4e2',
  danger: '#b42318',
  removed: '#ffe7b3',
  keyword: '#b0286c',
  string: '#176b34',
  number: '#9a4a00',
  title: '#5b3cc4',
  attribute: '#12609c',
})

export const DARK = colours({
  page: '#17181b',
  text: '#e9eaee',
  quiet: '#a0a6b0',
  line: '#3c3f46',
  bubble: '#363a43',
  code: '#212328',
  link: '#8ab4ff',
  added: '#1b3a26',
  deleted: '#4a2222',
  danger: '#ff9187',
  removed: '#5c4300',
  keyword: '#f792c0',
  string: '#8fd9a3',
  number: '#f5b573',
  title: '#c0acff',
  attribute: '#83c5f7',
})

/** `&` is the root. It is spelt out, because a shared file is opened in browsers that cannot nest rules. */
const RULES = `
&{color:var(--t-text);line-height:1.6;overflow-wrap:anywhere}
& article{margin:4px 0;min-width:0}
& article[data-role=user],& article[data-role=agent]{width:fit-content;max-width:88%;box-sizing:border-box;margin:18px 0 14px auto;padding:9px 14px;border-radius:16px;background:var(--t-bubble)}
& article[data-role=agent]{margin-left:0;max-width:100%;border:1px dashed var(--t-line);background:none}
& article>header,& .note,& .attachment,& .address,& small{color:var(--t-quiet);font-size:.86em}
& article>header b{font-weight:600;margin-right:4px}
& .note{display:block;margin:10px 0;text-align:center}
& .note[data-role=failed],& .failed{color:var(--t-danger)}
& .plain{white-space:pre-wrap}
& .prose>:first-child{margin-top:4px}
& .prose>:last-child{margin-bottom:4px}
& .prose :is(p,ul,ol,blockquote,.table){margin:10px 0}
& .prose :is(h1,h2,h3,h4,h5,h6){margin:16px 0 8px;font-size:1em;font-weight:600;line-height:1.35}
& .prose h1{font-size:1.3em}
& .prose h2{font-size:1.18em}
& .prose h3{font-size:1.08em}
& .prose :is(ul,ol){padding-left:1.6em}
& .prose li>:is(ul,ol){margin:2px 0}
& blockquote{padding-left:12px;border-left:3px solid var(--t-line);color:var(--t-quiet)}
& hr{border:0;border-top:1px solid var(--t-line)}
& a{color:var(--t-link)}
& .table{overflow-x:auto}
& table{border-collapse:collapse;overflow-wrap:break-word}
& th,& td{padding:5px 10px;border:1px solid var(--t-line)}
& th{background:var(--t-code);text-align:start}
& code{font:.88em/1.55 ui-monospace,SFMono-Regular,Menlo,Consolas,"Liberation Mono",monospace}
& .prose :not(pre)>code{padding:1px 5px;border-radius:5px;background:var(--t-code)}
& pre{margin:8px 0;padding:10px 12px;border-radius:10px;background:var(--t-code);white-space:pre-wrap;tab-size:4}
& .diff span:is(.added,.deleted,.kept){display:block;margin:0 -12px;padding:0 12px}
& .added,& .hljs-addition{background:var(--t-added)}
& .deleted,& .hljs-deletion{background:var(--t-deleted)}
& img{display:block;max-width:100%;height:auto;margin:6px 0;border-radius:10px}
& details{margin:2px 0}
& summary{padding:2px 0;color:var(--t-quiet);font-size:.93em;cursor:pointer;overflow:hidden;text-overflow:ellipsis;white-space:nowrap}
& details[open]>summary{white-space:normal}
& summary:hover{color:var(--t-text)}
& summary:focus-visible{outline:2px solid var(--t-link);outline-offset:-2px;border-radius:4px}
& summary b{font-weight:600}
& details>:not(summary){margin-left:16px}
& details>article[data-role=user]{margin-left:auto}
& .reasoning>div,& .injected>div{color:var(--t-quiet)}
& .subagent>div{padding-left:12px;border-left:2px solid var(--t-line)}
& mark.removed{padding:0 3px;border-radius:4px;background:var(--t-removed);color:var(--t-text)}
& :is(.hljs-comment,.hljs-quote){color:var(--t-quiet);font-style:italic}
& :is(.hljs-keyword,.hljs-literal,.hljs-name,.hljs-selector-tag,.hljs-doctag){color:var(--t-keyword)}
& :is(.hljs-string,.hljs-regexp){color:var(--t-string)}
& :is(.hljs-number,.hljs-symbol,.hljs-bullet,.hljs-variable,.hljs-built_in){color:var(--t-number)}
& :is(.hljs-title,.hljs-section,.hljs-type,.hljs-selector-class,.hljs-selector-id){color:var(--t-title)}
& :is(.hljs-attr,.hljs-attribute,.hljs-meta,.hljs-property){color:var(--t-attribute)}
`

/** Whoever shows it sets the colours: `LIGHT` or `DARK`. */
export const TRANSCRIPT_STYLES = RULES.replaceAll('&', `.${ROOT_CLASS}`)
