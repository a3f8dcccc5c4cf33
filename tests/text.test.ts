import { JSDOM } from 'jsdom';
import markdownit from 'markdown-it';
import rehypeStringify from 'rehype-stringify';
import remarkParse from 'remark-parse';
import remarkRehype from 'remark-rehype';
import { draw, drawGame, drawTheme, toSVG } from 'turtleboard';
import { unified } from 'unified';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import forMarkdownIt from '../src/entries/markdown-it.ts';
import { toGIF, toPDF, toPNG } from '../src/entries/node.ts';
import forRemark from '../src/entries/remark.ts';
import { TEXTS, themeOf } from './texts.ts';

/** Throws unless it is well-formed XML. */
const parsed = (svg) => new JSDOM(svg, { contentType: 'image/svg+xml' }).window.document;
const labelsOf = (svg) => [...parsed(svg).querySelectorAll('[aria-label]')].map((g) => g.getAttribute('aria-label'));

describe.each(TEXTS)('%s', (text) => {
  test.each([false, true])('is whole in an SVG (animated: %s)', (animated) => {
    const drawing = draw((t) => t.wait(1).write(text), { title: text, description: text });
    const svg = toSVG(drawing, { animated });
    const texts = ['title', 'desc'].map((name) => parsed(svg).querySelector(name).textContent);
    expect([...texts, ...labelsOf(svg)]).toEqual([text, text, text]);
    expect(parsed(svg).querySelector('[aria-label]').children).toHaveLength(text.replaceAll(' ', '').length);
  });

  test("is whole as a theme's title and a token's name", () => {
    for (const drawing of [drawGame([['a', 1]], { theme: themeOf(text) }), drawTheme(themeOf(text))]) {
      expect(labelsOf(toSVG(drawing)).join(' ')).toContain(`${text} 3`);
      expect(parsed(toSVG(drawing)).querySelector('title').textContent).toContain(text);
    }
  });

  test('is whole as a caption in both plugins', async () => {
    const page = `\`\`\`turtleboard\nmoves: a1\ncaption: ${text}\n\`\`\`\n`;
    const remark = unified().use(remarkParse).use(forRemark).use(remarkRehype).use(rehypeStringify);
    for (const html of [String(await remark.process(page)), markdownit().use(forMarkdownIt).render(page)]) {
      const source = JSDOM.fragment(html).querySelector('img').getAttribute('src');
      expect(labelsOf(Buffer.from(source.split('base64,')[1], 'base64').toString()).join(' ')).toContain(text);
    }
  });
});

test.each([toPNG, toGIF, toPDF])('%o paints each sign as its own, or warns that no font has it', async (toFile) => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  const signs = [...` <>&"'eéëzŻł${{ toPNG: '日本', toGIF: 'かめ', toPDF: '漢の' }[toFile.name]}`];
  const files = new Map();
  for (const sign of signs) {
    const bytes = await toFile(draw((t) => t.write(sign, { size: 20 }), { width: 60, height: 60 }));
    files.set(sign, Buffer.from(bytes).toString('base64'));
  }
  const again = await toFile(draw((t) => t.write('e', { size: 20 }), { width: 60, height: 60 }));
  expect(Buffer.from(again).toString('base64')).toBe(files.get('e'));
  const shown = signs.filter((sign) => sign < 'ぁ' || !warn.mock.calls.join().includes(`"${sign}"`));
  expect(new Set(shown.map((sign) => files.get(sign))).size).toBe(shown.length);
});
