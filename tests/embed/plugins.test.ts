import { evaluate } from '@mdx-js/mdx';
import { compile } from '@vue/compiler-dom';
import { JSDOM } from 'jsdom';
import markdownit from 'markdown-it';
import { render } from 'preact';
import * as runtime from 'preact/jsx-runtime';
import rehypeStringify from 'rehype-stringify';
import remarkParse from 'remark-parse';
import remarkRehype from 'remark-rehype';
import { drawPicture, reef, toSVG } from 'turtleboard';
import { unified } from 'unified';
import { describe, expect, test, vi } from 'vitest';
import forMarkdownIt from '../../src/entries/markdown-it.ts';
import forRemark from '../../src/entries/remark.ts';

const path = 'notes/lesson.md';
const fence = (body) => `# Lesson\n\n\`\`\`turtleboard\n${body}\n\`\`\`\n`;
const svgOf = (image) => Buffer.from(image.getAttribute('src').split('base64,')[1], 'base64').toString();
const SMALL = 'tiles: 2 3 4\ntarget: 20';
const small = { tiles: [2, 3, 4], target: 20 };
const CAPTION = '<b>"a" & {{ b }}</b> $& é';

const COMPILERS = {
  async remark(value, options) {
    const processor = unified().use(remarkParse).use(forRemark, options).use(remarkRehype).use(rehypeStringify);
    return JSDOM.fragment(String(await processor.process({ path, value })));
  },
  async MDX(value, options) {
    const page = await evaluate({ path, value }, { ...runtime, format: 'mdx', remarkPlugins: [[forRemark, options]] });
    const { document } = new JSDOM().window;
    vi.stubGlobal('document', document);
    render(runtime.jsx(page.default, {}), document.body);
    vi.unstubAllGlobals();
    return document.body;
  },
  'markdown-it': async (text, options) =>
    JSDOM.fragment(markdownit().use(forMarkdownIt, options).render(text, { path })),
};

describe.each(Object.entries(COMPILERS))('%s', (_, build) => {
  const imageFor = async (body, options) => (await build(fence(body), options)).querySelector('img');

  test('makes an image that follows the page, with words for alt text', async () => {
    const image = await imageFor(`${SMALL}\nwidth: 300\ncaption: ${CAPTION}`);
    const drawing = drawPicture({ ...small, caption: CAPTION });
    expect(svgOf(image)).toBe(toSVG(drawing, { palette: 'auto' }));
    expect(image.alt).toContain(drawing.description);
    expect(image.alt).toContain(CAPTION);
    expect([image.width, image.height]).toEqual([300, Math.round((300 * drawing.height) / drawing.width)]);
  });

  test('takes themes and a palette, which a fence may overrule', async () => {
    const options = { palette: 'dark', themes: { space: { ...reef, title: 'Space' } } };
    expect((await imageFor('theme: space', options)).alt).toMatch(/^Space/);
    expect(svgOf(await imageFor(SMALL, options))).toBe(toSVG(drawPicture(small), { palette: 'dark' }));
    const moving = await imageFor(`${SMALL}\npalette: light\nanimated\nloop: no`, options);
    expect(svgOf(moving)).toBe(toSVG(drawPicture(small), { animated: true, loop: false }));
    await expect(build('', { theme: reef })).rejects.toThrow(/Did you mean "themes"/);
  });

  test('finds a fence in a list, and leaves other fences alone', async () => {
    const page = await build('- a\n\n  ~~~turtleboard\n  moves: a1\n  ~~~\n\n```turtleboard-like\nseed: 1\n```');
    expect(page.querySelectorAll('li img')).toHaveLength(1);
    expect(page.querySelector('pre code.language-turtleboard-like').textContent).toBe('seed: 1\n');
  });

  test.each([
    ['tiles: 2 3\n\ntraget: 5', 6],
    ['# A note\ntiles: 2 x\ntarget: 5', 5],
    ['tiles: 2 3\ntarget: 0', 5],
    [`${SMALL}\nworking: 9 + 9`, 6],
    ['show: board\nmoves: h1', 5],
    ['seed: 1\nseed: 2', 5],
    ['caption: Nothing', 3],
  ])('fails on %j at line %i', async (body, line) => {
    const message = expect.stringContaining(`${path}:${line}: `);
    await expect(build(fence(body))).rejects.toMatchObject({ name: 'TurtleboardError', message, line });
  });
});

test("markdown-it's markup is static to Vue's compiler", () => {
  const md = markdownit().use(forMarkdownIt);
  const { code } = compile(md.render(fence(`${SMALL}\ncaption: ${CAPTION}`)));
  expect(code).toContain('{{ b }}');
  expect(code).not.toContain('toDisplayString');
});

test('markdown-it counts the front matter that an earlier plugin cuts off', () => {
  const md = markdownit();
  const whole = md.render.bind(md);
  md.render = (text, env) => whole(text.replace(/^---\n.*?---\n/s, ''), env);
  md.use(forMarkdownIt);
  expect(() => md.render(`---\ntitle: A\n---\n${fence('sede: 1')}`, { path })).toThrow(`${path}:7: `);
});

test('the element can be imported where there is no DOM', async () => {
  await expect(import('../../src/entries/element.ts')).resolves.toBeTypeOf('object');
});
