import { evaluate } from '@mdx-js/mdx';
import { compile } from '@vue/compiler-dom';
import { JSDOM } from 'jsdom';
import markdownit from 'markdown-it';
import { render } from 'preact';
import * as runtime from 'preact/jsx-runtime';
import rehypeStringify from 'rehype-stringify';
import remarkParse from 'remark-parse';
import remarkRehype from 'remark-rehype';
import { compareDrawings, draw, drawPicture, reef, toSVG } from 'turtleboard';
import { unified } from 'unified';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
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

  test('warns of a slip in the name of a fence', async () => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    onTestFinished(() => warn.mockRestore());
    await build(fence(SMALL).replace('turtleboard', 'turtlebord'));
    expect(warn.mock.calls).toEqual([[expect.stringMatching(/lesson.md:3: .* Did you mean turtleboard/)]]);
  });

  test('makes an image that follows the page, with words for alt text', async () => {
    const image = await imageFor(`${SMALL}\nwidth: 300\ncaption: ${CAPTION}`);
    const drawing = drawPicture({ ...small, caption: CAPTION });
    expect(svgOf(image)).toBe(toSVG(drawing, { palette: 'auto' }));
    expect(image.alt).toContain(drawing.description);
    expect(image.alt).toContain(CAPTION);
    expect([image.width, image.height]).toEqual([300, Math.round((300 * drawing.height) / drawing.width)]);
  });

  describe('an editable fence', () => {
    const page = (opening, code) => `# Lesson\n\n\`\`\`${opening}\n${code}\n\`\`\`\n`;
    const exampleOf = async (opening, code, options) =>
      (await build(page(opening, code), { code: true, ...options })).querySelector('turtle-code');
    const GOALS = '../tests/fixtures/lesson';

    test('is its code and its picture, in a tag that has its keys', async () => {
      const code = "t.dot(9 + t.random(1, 50)); // <b>{{ a }}</b> & 'b'";
      const example = await exampleOf('typescript turtleboard editable seed=7 width=90', code);
      const plain = await build(page('typescript turtleboard seed=7 width=90', code), { code: true });
      expect(example.querySelector('pre').textContent).toBe(`${code}\n`);
      expect(example.querySelector('img').outerHTML).toBe(plain.querySelector('img').outerHTML);
      expect(['language', 'seed', 'width'].map((name) => example.getAttribute(name))).toEqual(['ts', '7', '90']);
    });

    test('may draw nothing yet', async () => {
      expect((await exampleOf('js turtleboard editable', '// Yours')).children).toHaveLength(1);
    });

    test("carries its goal's drawing, and nothing of its code", async () => {
      const example = await exampleOf(`py turtleboard editable goal=${GOALS}/star.py ignore=Color, position`, '', {
        pyodide: '/python/',
      });
      const model = draw((t) => {
        for (let i = 0; i < 5; i++) t.penSize(3).penColor('red').forward(150).right(144);
      });
      expect(compareDrawings(JSON.parse(example.dataset.goal), model).same).toBe(true);
      expect(example.outerHTML + svgOf(example.querySelector('img'))).not.toMatch(/secret|star\.py/);
      expect(['ignore', 'pyodide'].map((name) => example.getAttribute(name))).toEqual(['color,position', '/python/']);
    });

    test.each([
      ['js turtleboard editable', 't.dot(1);\nt.oops();', '5: The turtle has no oops'],
      ['js turtleboard editable', "\nimport 'node:fs';", '5: A reader cannot import "node:fs"'],
      ['js turtleboard editable', `import '${GOALS}/square.js';`, '4: A reader cannot import'],
      ['js turtleboard editble', '', '3: A fence has no key "editble". Did you mean "editable"?'],
      ['js turtleboard goal=a.js', '', '3: "goal" is for code that a reader can change'],
      ['js turtleboard editable ignore=color', '', '3: "ignore" is for an exercise'],
      ['js turtleboard editable goal=a.js ignore=size', '', '3: "ignore" must be'],
      ['js turtleboard editable goal=a.png', '', '3: "goal" names a file of code'],
      ['js turtleboard editable goal=nowhere.js', '', '3: Cannot read notes/nowhere.js'],
      ['js turtleboard editable goal=../examples/space.ts', '', '3: A goal is a program or a drawing'],
      ['turtleboard editable', 'seed: 1', '3: Only code can be editable'],
    ])('%s with %j is refused', async (opening, code, message) => {
      await expect(exampleOf(opening, code)).rejects.toThrow(`${path}:${message}`);
    });
  });

  test('takes themes and a palette, which a fence may overrule', async () => {
    const options = { palette: 'dark', themes: { space: { ...reef, title: 'Space' } } };
    expect((await imageFor('theme: space', options)).alt).toMatch(/^Space/);
    expect(svgOf(await imageFor(SMALL, options))).toBe(toSVG(drawPicture(small), { palette: 'dark' }));
    const moving = await imageFor(`${SMALL}\npalette: light\nanimated\nloop: no`, options);
    expect(svgOf(moving)).toBe(toSVG(drawPicture(small), { animated: true, loop: false }));
    await expect(build('', { theme: reef })).rejects.toThrow(/Did you mean "themes"/);
  });

  test('an animation prints its finished, light picture, in palettes of your own too', async () => {
    const palette = { light: { paper: 'ivory' }, dark: { paper: 'navy' } };
    const picture = (await build(fence(`${SMALL}\nanimated`), { palette })).querySelector('p > picture');
    const [source, image] = picture.children;
    const address = source.getAttribute('srcset');
    expect(source.getAttribute('media')).toBe('print');
    expect(atob(address.split(',')[1])).toContain('fill="#fffff0"');
    expect(atob(address.split(',')[1])).not.toMatch(/keyframes|#000080/);
    expect(image.getAttribute('style')).toContain(address);
    expect(svgOf(image)).toBe(toSVG(drawPicture(small), { palette, animated: true }));
    expect(svgOf(await imageFor(`${SMALL}\npalette: dark`, { palette }))).toContain('fill="#000080"');
  });

  test('finds a fence in a list, and leaves other fences alone', async () => {
    const page = await build('- a\n\n  ~~~turtleboard\n  moves: a1\n  ~~~\n\n```turtleboard-like\nseed: 1\n```');
    expect(page.querySelectorAll('li img')).toHaveLength(1);
    expect(page.querySelector('pre code.language-turtleboard-like').textContent).toBe('seed: 1\n');
  });

  const opening = (info, body = '') => `# Lesson\n\n\`\`\`${info}\n${body}\n\`\`\`\n`;

  test.each([
    opening('turtleboard width=300 caption="Friday"', SMALL),
    opening('turtleboard tiles=2 3 4, target: 20 width = 300px caption=‘Friday’'),
    opening('{turtleboard}', `${SMALL}\n:width: 300\ncaption: ‘Friday’`),
    opening('{turtleboard} width=300', `${SMALL}\ncaption: „Friday“`),
    opening('{.turtleboard width=300 caption=Friday}', SMALL),
    `\ufeff\`\`\`turtleboard {width=300}\n${SMALL}\ncaption: Friday\n\`\`\``,
  ])('reads %j as people mean it', async (text) => {
    const image = (await build(text)).querySelector('img');
    expect([image.width, svgOf(image)]).toEqual([
      300,
      toSVG(drawPicture({ ...small, caption: 'Friday' }), { palette: 'auto' }),
    ]);
  });

  test("takes one's own drawing, alt text, background and share of the width", async () => {
    const drawings = { disc: (t) => t.dot(40), done: draw((t) => t.dot(40)) };
    expect(svgOf(await imageFor('drawing: done\npalette: dark', { drawings }))).toMatch(/<circle [^>]*"#e8eef5"/);
    const image = await imageFor('drawing: disc\nalt: Disc #1\nwidth: 50%\nbackground: #000 # night', { drawings });
    expect([image.alt, image.getAttribute('width'), image.getAttribute('height')]).toEqual(['Disc #1', '50%', null]);
    expect(svgOf(image)).toMatch(/<rect [^>]*fill="#000"\/><circle [^>]*fill="#e8eef5"\/>/);
    expect(svgOf(await imageFor('drawing: disc\nbackground: none', { drawings }))).not.toMatch(/<rect [^>]*fill/);
  });

  test.each([
    ['js', 't.dot(40);'],
    ['js', 'export default (t) => t.dot(40);'],
    [
      'ts',
      "import { draw, type Turtle } from 'turtleboard';\nexport default draw((t: Turtle) => t.dot(40), { background: 'paper' });",
    ],
  ])('shows %s code above its picture: %j', async (language, code) => {
    const page = await build(opening(`${language} turtleboard palette=light`, code), { code: true });
    expect(page.querySelector(`pre code.language-${language}`).textContent).toBe(`${code}\n`);
    const picture = draw((t) => t.dot(40), { background: 'paper' });
    expect(svgOf(page.querySelector('pre + p img'))).toBe(toSVG(picture));
  });

  test('a theme in a fence is its tokens, or with a seed a game, and may import a named block', async () => {
    const shapes = opening('js', "// shapes.js\nexport const title = 'Mine';");
    const code =
      "import { reef } from 'turtleboard';\nimport { title } from './shapes.js';\nexport default { ...reef, title };";
    const page = await build(
      shapes + opening('js turtleboard', code) + opening('js turtleboard seed=42 step=1', code),
      { code: true },
    );
    expect([...page.querySelectorAll('img')].map(({ alt }) => alt.slice(0, 34))).toEqual([
      'Mine. Four tokens: Sea Turtle, Clo',
      'Not Connect Four: Mine. Step 1 of ',
    ]);
  });

  test("a highlighter's words on a spec are warned of, and brackets in a value are not taken for them", async () => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    onTestFinished(() => warn.mockRestore());
    const text =
      opening('turtleboard title="Fig 1" expression=2 x [3 + 4]') + opening('js turtleboard alt="A [b] c"', 't.dot();');
    const images = (await build(text, { code: true })).querySelectorAll('img');
    expect([...images].map(({ alt }) => alt)).toEqual([expect.stringContaining('The answer is 14'), 'A [b] c']);
    expect(warn.mock.calls).toEqual([[expect.stringContaining(':3: title="Fig 1" is for code')]]);
  });

  test('without code: true, code is left as code, with a warning', async () => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    onTestFinished(() => warn.mockRestore());
    const page = await build(opening('js turtleboard animated', 'throw new Error();'));
    expect([page.querySelectorAll('pre code.language-js').length, page.querySelector('img')]).toEqual([1, null]);
    expect(warn.mock.calls).toEqual([[expect.stringMatching(/^notes\/lesson.md:3: .*code: true/)]]);
  });

  test.each([
    ['js turtleboard', 't.dot();\nt.foward(9);', '5: There is no foward()'],
    ['js turtleboard', "\nimport { a } from './gone.js';\na();", '5: Cannot import "./gone.js"'],
    ['js turtleboard', "export default { title: 'T', tokens: [] };", '4: A theme has four tokens'],
    [
      'js turtleboard',
      "import { reef } from 'turtleboard';\nconst a = { name: 'A', draw: (t) => nope };\nexport default { ...reef, tokens: [a, a, a, a] };",
      '5: There is nothing called nope',
    ],
    ['js turtleboard', 'const square = (t) => t.dot();', '3: This code draws nothing'],
    ['js turtleboard', 'process.exit();', '4: process.exit()'],
    ['js turtleboard step=5', 't.dot();', '3: This picture has 0 steps'],
    ['js turtleboard animted', 't.dot();', '3: A picture has no key "animted". Did you mean "animated"?'],
    ['turtleboard width', 'seed: 1', '3: "width" needs a value'],
    ['turtleboard seed=2', '\nseed: 1', '5: "seed" is given twice'],
  ])('fails on %s: %j', async (info, body, words) => {
    await expect(build(opening(info, body), { code: true })).rejects.toThrow(`${path}:${words}`);
  });

  test.each([
    ['tiles: 2 3\n\ntraget: 5', 6],
    ['# A note\ntiles: 2 x\ntarget: 5', 5],
    ['tiles: 2 3\ntarget: 0', 5],
    [`${SMALL}\nworking: 9 + 9`, 6],
    [`${SMALL}\nworking: 2 + 3 = 5\n  5 × 4 = 21`, 7],
    [`working: |\n  2 + 3 = 5\n\n  # Now the four\n  5 × 9 = 45\n  45 + 4\n${SMALL}`, 8],
    [`${SMALL}\nworking: "2 + 9\\n5 × 4\\n20"`, 6],
    ['show: board\nmoves: h1', 5],
    ['moves:\n  a1 b2\n\n  c3 h1\n  d4\ncaption: Friday', 7],
    ['moves: a1 b2\n  Game 2\n  c3 d4', 5],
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

test("a highlighter keeps its own words, and the command's picture gives way to the plugin's", () => {
  const md = markdownit({ html: true }).use(forMarkdownIt, { code: true });
  const text =
    '```js turtleboard {1} width=50 title="a b.js"\nt.dot();\n```\n<!-- drawn by turtleboard --><p><img></p>\n';
  expect(md.parse(text, {}).map(({ type, info }) => [type, info])).toEqual([
    ['fence', 'js {1} title="a b.js"'],
    ['turtleboard', ''],
  ]);
  const withoutHTML = markdownit().use(forMarkdownIt, { code: true });
  expect(withoutHTML.render(text)).toBe(md.render(text));
  expect(withoutHTML.render(`${text}After.`)).toBe(md.render(`${text}After.`));
});

test('the element can be imported where there is no DOM', async () => {
  await expect(import('../../src/entries/element.ts')).resolves.toBeTypeOf('object');
});

test('in a VitePress code group, a fence and its picture are one tab', () => {
  const md = markdownit();
  md.core.ruler.push('groups', ({ tokens }) => {
    tokens
      .filter(({ type }) => type === 'hr')
      .forEach((token, i) => {
        Object.assign(token, {
          type: `container_code-group_${i ? 'close' : 'open'}`,
          tag: 'main',
          nesting: i ? -1 : 1,
        });
      });
  });
  const block = (info, body) => `\`\`\`${info}\n${body}\n\`\`\`\n`;
  const fences = [block('js turtleboard [a.js]', 't.dot(9);'), block('turtleboard [A "sum"]', SMALL), block('py', '1')];
  const text = `***\n${fences.join('')}${fences[0]}***\n${block('turtleboard', SMALL)}`;
  const page = JSDOM.fragment(md.use(forMarkdownIt, { code: true }).render(text));
  const tabs = [...page.querySelector('main').children].map((tab) => [
    tab.className,
    tab.dataset.title,
    [...tab.querySelectorAll('code, img')].map(({ localName }) => localName).join(),
  ]);
  expect(tabs).toEqual([
    ['vp-block active', undefined, 'code,img'],
    ['vp-block', 'A "sum"', 'img'],
    ['', undefined, 'code'],
    ['vp-block', undefined, 'code,img'],
  ]);
  expect(page.querySelector('main + p > img')).not.toBeNull();
});
