import markdownit from 'markdown-it';
import plugin from '../dist/markdown-it.js';
import { pages, site } from './served-site.ts';

export const fence = (opening, code) => `\`\`\`${opening}\n${code}\n\`\`\`\n\n`;
export const tag = (code, attributes = '') => `<turtle-code ${attributes}><pre>${code}</pre></turtle-code>`;

/** HTML from Markdown that lies among the goals of tests/fixtures/lesson. */
export const built = (markdown) =>
  markdownit().use(plugin, { code: true }).render(markdown, { path: 'tests/fixtures/lesson/page.md' });

/** Puts a plain page beside the site's lesson.js, and gives its address. */
export function publish(
  body,
  { name = 'lesson.html', script = '<script type="module" src="lesson.js"></script>' } = {},
) {
  pages.set(
    `/${name}`,
    `<!doctype html><html lang="en"><meta charset="utf-8"><title>A lesson</title><link rel="icon" href="data:,">
    <meta name="viewport" content="width=device-width"><meta name="color-scheme" content="light dark">${script}
    <main><h1>A lesson</h1>${body}</main>`,
  );
  return site + name;
}
