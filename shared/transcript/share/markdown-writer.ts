import { pace } from '@dsh-housekeeping/core/base'
import { isInjected, isPrompt, saidIn, SUMMARY_LENGTH, type Part } from '../model/index.ts'
import { diffOf } from '../render/diff.ts'
import type { RenderOptions } from '../render/html.ts'
import { escapeHtml } from '../render/html-text.ts'
import { spelt } from '../render/marks.ts'
import { continues, localTime, opening } from '../render/text.ts'
import { contained, fenced, literal } from './markdown-text.ts'
import type { Writer } from './writer.ts'

const CLOSING = '</details>\n\n'

const folding = (summary: string) => `<details>\n<summary>${summary}</summary>\n\n`

export function markdownWriter({ labels, imageUrl, describe }: Required<RenderOptions>): Writer {
  const shown = (text: string) => spelt(text, describe)
  const line = (text: string) => shown(opening(text, SUMMARY_LENGTH))
  const note = (text: string) => `*${literal(text)}*\n\n`

  async function partOf(part: Part): Promise<string> {
    switch (part.kind) {
      case 'plain':
        // Two spaces keep a prompt's line breaks.
        return contained(
          shown(part.text)
            .replace(/^/gm, '> ')
            .replace(/(?<=[^>\s])(?=\n> \S)/g, part.text.includes('```') ? '' : '  '),
        )
      case 'prose':
        return contained(shown(part.text))
      case 'reasoning':
        return `${folding(labels.reasoning)}${contained(shown(part.text))}\n\n</details>`
      case 'code':
        return fenced(shown(part.text), part.language)
      case 'diff':
        return fenced(shown(diffOf(part.before, part.after).join('\n')), 'diff')
      case 'image': {
        const url = await imageUrl(part.attachment)
        return url === undefined ? `*${labels.missingImage}*` : `![${labels.image}](${url})`
      }
      case 'file':
        return `*${labels.file}* ${literal(line(part.name))}`
      case 'call': {
        const title = `<b>${escapeHtml(line(part.name))}</b> <code>${escapeHtml(line(part.summary))}</code>`
        const asked = await partsOf(part.input)
        const output = part.output.length > 0 ? note(labels.output) + (await partsOf(part.output)) : ''
        return `${folding(part.failed ? `${title} ${labels.failed}` : title)}${asked}${output}</details>`
      }
    }
  }

  async function partsOf(parts: readonly Part[]): Promise<string> {
    let markdown = ''
    for (const part of parts) {
      markdown += `${await partOf(part)}\n\n`
      await pace()
    }
    return markdown
  }

  return {
    start: (title, titles) =>
      titles.length > 1
        ? `# ${literal(line(title))}\n\n${titles.map((one, at) => `${at + 1}. ${literal(line(one))}\n`).join('')}\n`
        : '',
    conversation: (title, time, number) => [
      `${number === undefined ? '#' : '---\n\n#'} ${literal(line(title))}\n\n${time === null ? '' : note(localTime(time))}`,
      '',
    ],
    subagent: (label) => [folding(`<b>${labels.subagent}</b> ${escapeHtml(line(label))}`), CLOSING],
    async entry(entry, previous) {
      const label = labels[entry.role]
      if (isInjected(entry)) return folding(label) + `${fenced(shown(saidIn(entry)))}\n\n` + CLOSING
      if (entry.role !== 'assistant' && !isPrompt(entry)) return note(label) + (await partsOf(entry.parts))
      const heading = entry.time === null ? label : `${label} · ${localTime(entry.time)}`
      return (continues(entry, previous) ? '' : `## ${heading}\n\n`) + (await partsOf(entry.parts))
    },
    note,
    end: () => '',
  }
}
