// The report as one page that fetches nothing: the totals, a table, and then each student.
import { createHash } from 'node:crypto';
import { escaped } from '../../render/svg/markup.ts';
import { counted } from '../../text/plural.ts';
import { oneLine } from '../../text/printing.ts';
import { messagesOf, type Row, rankOfRow, totalInWords, VERDICTS, verdictOf } from '../row.ts';
import { type Figure, figureMaker } from './figures.ts';
import STYLE from './html.css?raw';
import { addControls } from './html-controls.ts';
import { PictureStore } from './html-pictures.ts';
import { fileOf, type Note, nameOf, notesOf, summaryOf, tokensHeading } from './notes.ts';
import type { Report, Writer } from './writer.ts';

const SCRIPT = `(${addControls})();`;
/** Even if a student's text were taken for markup, it could run nothing and fetch nothing. */
const POLICY = `default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'sha256-${createHash('sha256').update(SCRIPT).digest('base64')}'`;

/** As HTML. */
type Pictures = Record<'main' | 'tokens', string>;

export function htmlWriter(report: Report): Writer {
  const [figuresOf, store] = [figureMaker(report.seed), new PictureStore()];
  const pictures: Pictures[] = [];
  async function group(name: string, figures: Figure[]): Promise<string> {
    let html = '';
    for (const figure of figures) html += await store.figure(figure);
    const aspects = figures.map(({ view }) => view.width / view.height);
    const sizes = `--all:${aspects.reduce((sum, each) => sum + each, 0)};--widest:${Math.max(...aspects)}`;
    return html && `<div class="${name}" style="${sizes}">${html}</div>`;
  }
  return {
    async add(row) {
      const figures = figuresOf(row);
      pictures.push({ main: await group('pictures', figures.pictures), tokens: await group('tokens', figures.tokens) });
    },
    // The images come last, so that the table shows while they are read.
    finish: (rows) =>
      Buffer.concat([
        Buffer.from(`${page(report, rows, pictures)}<svg class="store" aria-hidden="true"><defs>`),
        ...store.images.values(),
        Buffer.from('</defs></svg>\n'),
      ]),
  };
}

function page({ kind, title, description }: Report, rows: Row[], pictures: Pictures[]): string {
  const filters = [...VERDICTS, 'ok'].map((verdict) => {
    const { length } = rows.filter((row) => verdictOf(row) === verdict);
    return length > 0 ? filter(verdict, `${badge(verdict)} ${length}`) : '';
  });
  const headings = ['Student', 'Verdict', 'Warnings', 'Message'].map(
    (name) => `<th scope="col"><button>${name}</button></th>`,
  );
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escaped(oneLine(title))}</title>
<link rel="icon" href="data:,">
<style>${STYLE}</style>
<header>
<h1>${escaped(oneLine(title))}</h1>
<p class="total">${totalInWords(rows, kind)}.</p>
<p>${escaped(oneLine(description, 1000))}</p>
</header>
<main>
<form role="search" autocomplete="off">
<input type="search" name="words" aria-label="Search" placeholder="Search names and messages">
<fieldset aria-label="Verdict">${filter('', `<b>all</b> ${rows.length}`)}${filters.join('')}</fieldset>
</form>
<p role="status"></p>
<table><thead><tr>${headings.join('')}</tr></thead>
<tbody>${rows.map(tableRow).join('\n')}</tbody></table>
<div id="students">${rows.map((row, i) => article(row, i, pictures[i])).join('\n')}</div>
</main>
<script>${SCRIPT}</script>
`;
}

const badge = (verdict: string): string => `<b class="verdict ${verdict}">${verdict}</b>`;

const filter = (verdict: string, words: string): string =>
  `<label><input type="radio" name="verdict" value="${verdict}"${verdict ? '' : ' checked'}>${words}</label>`;

function tableRow(row: Row, i: number): string {
  const warnings = messagesOf(row, 'warning');
  const message = summaryOf(row) || oneLine(warnings[0] ?? '');
  return `<tr id="r${i}" data-verdict="${verdictOf(row)}">
<th scope="row"><a href="#s${i}"><bdi>${escaped(nameOf(row))}</bdi></a></th>
<td data-key="${rankOfRow(row)}">${badge(verdictOf(row))}</td>
<td data-key="${warnings.length}">${warnings.length || ''}</td>
<td><span>${escaped(message)}</span></td></tr>`;
}

function article(row: Row, i: number, { main, tokens }: Pictures): string {
  const { length } = messagesOf(row, 'warning');
  const summary = row.judgment ? summaryOf(row) : '';
  return `<article id="s${i}" class="${verdictOf(row)}">
<header><h2><bdi>${escaped(nameOf(row))}</bdi></h2> ${badge(verdictOf(row))}
${length > 0 ? `<b class="warned">${counted(length, 'warning')}</b>` : ''}
<bdi class="file">${escaped(fileOf(row))}</bdi> <a class="back" href="#r${i}">Back to the table</a></header>
${summary && `<p>${escaped(summary)}</p>`}
<div class="body">${main}<div class="notes">
${tokens && `<section><h3>${tokensHeading(row)}</h3>${tokens}</section>`}${notesOf(row).map(section).join('')}</div></div></article>`;
}

function section({ kind, heading, items }: Note): string {
  const list = items.map(
    ({ text, verdict }) => `<li>${verdict ? `${badge(verdict)} ` : ''}<span>${escaped(text)}</span></li>`,
  );
  return `<section class="note-${kind}"><h3>${escaped(heading)}</h3><ul>${list.join('')}</ul></section>`;
}
