import { existsSync, readdirSync, readlinkSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import markdownit from 'markdown-it';
import { expect, test } from 'vitest';
import { drawPicture, toSVG } from '../../src/entries/index.ts';
import { expectRefusal, folderWith } from './folder.ts';

const fence = (moves, margin = '', info = 'turtleboard') => `\`\`\`${info}\n${margin}moves: ${moves}\n${margin}\`\`\``;
const WRITTEN = /(\r\n?|\n)[ \t>]*<!-- drawn by turtleboard --><p>.*<\/p>|<picture data-turtleboard>.*?<\/picture>/g;
const linksIn = (text) => Array.from(text.matchAll(/ src(?:set)?="\.\/([^"]+)"/g), ([, link]) => link);

function pagesWith(files) {
  const folder = folderWith(files);
  return {
    ...folder,
    write: (name, text) => writeFileSync(join(folder.path, name), text),
    pictures: (name = 'pictures') => readdirSync(join(folder.path, name)).sort(),
  };
}

test('a fence is followed by its picture, light and dark', async () => {
  const { run, read } = pagesWith({ 'a.md': `# A\n\n${fence('a1')}\nAfter.\n` });
  expect((await run('markdown a.md')).status).toBe(0);
  const [dark, light] = linksIn(read('a.md'));
  const drawing = drawPicture({ moves: 'a1' });
  expect(read('a.md')).toContain(`<source media="(prefers-color-scheme: dark)" srcset="./${dark}">`);
  expect(read('a.md')).toContain(`alt="${drawing.title}. ${drawing.description}"`);
  expect([light, dark].map((file) => read(file).split('<!--')[0])).toEqual([
    toSVG(drawing),
    toSVG(drawing, { palette: 'dark' }),
  ]);
});

test.each([
  ['CRLF and a byte-order mark', `\ufeff${fence('a1')}\n\ntrailing  \n`.replaceAll('\n', '\r\n'), 1],
  ['no last line ending', `é\n${fence('a1')}`, 1],
  ['a tight list', `10. ${fence('a1', '    ')}\n11. two\n    - ${fence('b1', '      ')}\n    text`, 2],
  ['a quotation', `> - a\n>\n>   ${fence('a1', '>   ')}\n> # Next\n`, 1],
  ['twin fences', `${fence('a1')}\n${fence('a1', '', '{turtleboard}')}\n`, 2],
  ['comments', '<!-- turtleboard moves=a1 -->\n# Next\n\n- <!--\n  turtleboard\n  moves: b1\n  -->\n', 2],
  [
    'HTML',
    '<p align="center">\n  <!-- turtleboard\n  moves: a1\n  -->\n</p>\n\n<!-- turtleboard moves=b1 --> <!-- turtleboard moves=c1 -->',
    3,
  ],
  ['front matter', `---\nsee: "<!-- turtleboard x -->"\nalso: |\n  ${fence('x', '  ')}\n---\n${fence('a1')}\n`, 1],
  ['front matter that ends in dots', `---\nalso: |\n  ${fence('x', '  ')}\n...\n${fence('a1')}\n\n---\n`, 1],
  ['front matter in TOML', `+++\nsee = "<!-- turtleboard x -->"\n+++\n${fence('a1')}\n`, 1],
  ['a rule at the top', `---\nA game:\n\n${fence('a1')}\n\n---\n${fence('b1')}\n`, 2],
  ['a rule above a heading', `---\n# Game\n<!-- turtleboard moves=a1 -->\n---\n`, 1],
  ['a comment shown in code of two lines', 'A `b\nc <!-- d -->` <!-- turtleboard moves=a1 -->\n', 1],
  ["a comment in a link's title", '[a](b "<!-- turtleboard x -->") <!-- turtleboard moves=a1 -->\n', 1],
  ["a comment in an image's words", '![<!-- turtleboard x -->](b.png) <!-- turtleboard moves=a1 -->\n', 1],
  ['an escaped comment', '\\<!-- turtleboard x --> <!-- turtleboard moves=a1 -->\n', 1],
  [
    'a comment in an attribute or a script',
    '<div title="<!-- turtleboard x -->">\n<script>"<!-- turtleboard x -->"</script><!-- turtleboard moves=a1 --></div>\n',
    1,
  ],
  ['a code group before it', `::: code-group\n${fence('x', '', 'js')}\n:::\n${fence('a1')}\n`, 1],
  ['CRLF within a sentence', '> A <!-- note --> b <!--\r\n> turtleboard moves=a1 --> c\r\n', 1],
  [
    'a table',
    '| a | b |\n| - | - |\n| `<!-- turtleboard x -->` | <!-- turtleboard moves=a1 caption="a\\|b" --> x <!-- turtleboard moves=b1 --> |\n',
    2,
  ],
  [
    'fences that are only shown',
    `\`\`\`\`md\n${fence('x')}\n\`\`\`\`\n\n    ${fence('x', '    ')}\n\n<!--\n${fence('x')}\n-->\n<!-- turtleboards -->`,
    0,
  ],
])('with %s no other byte changes, and a second run does nothing', async (_, text, count) => {
  const { run, read } = pagesWith({ 'a.md': text });
  expect(await run('markdown a.md')).toMatchObject({ status: 0, stderr: '' });
  const after = read('a.md');
  expect(after.replace(WRITTEN, '')).toBe(text);
  expect(after.match(/<picture/g) ?? []).toHaveLength(count);
  expect(after.replaceAll(text.includes('\r') ? '\r\n' : '\n', '')).not.toMatch(/[\r\n]/);
  expect(after.match(/turtleboard x --><picture|d --><picture/)).toBeNull();
  // Each picture lies within the list or the quotation that holds its fence.
  const html = (markdown) =>
    markdownit({ html: true })
      .render(markdown.replace('\ufeff', ''))
      .replace(/<!-- drawn.*<\/p>|<picture.*?<\/picture>/g, '')
      .replace(/\s/g, '');
  expect(html(after)).toBe(html(text));
  for (const flags of ['', ' --check']) {
    expect(await run(`markdown a.md${flags}`)).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/^Up to date/),
    });
  }
  expect(read('a.md')).toBe(after);
});

test('an animation has a still picture for paper, which goes when it does', async () => {
  const { run, read, write, pictures } = pagesWith({ 'a.md': fence('a1', '', 'turtleboard animated') });
  await run('markdown a.md');
  const [, still] = /<source media="print" srcset="([^"]+)">/.exec(read('a.md'));
  expect(read(still).split('<!--')[0]).toBe(toSVG(drawPicture({ moves: 'a1' })));
  write('a.md', read('a.md').replace(' animated', ''));
  await run('markdown a.md');
  expect(pictures()).toHaveLength(2);
});

test('--check names what is stale, and changes nothing', async () => {
  const { run, read, write, names } = pagesWith({ 'a.md': fence('a1') });
  expect(await run('markdown . --check')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('a.md is out of date'),
  });
  expect([names(), read('a.md')]).toEqual([['a.md'], fence('a1')]);
  await run('markdown .');
  const [file] = linksIn(read('a.md'));
  write(file, '<svg/>');
  expect(await run('markdown . --check')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('-dark.svg is out of date'),
  });
});

test('only its own stale pictures are removed', async () => {
  const own = { 'pictures/a-12345678.svg': '<svg/>', 'pictures/logo.svg': '<svg/>' };
  const { run, read, write, pictures, path } = pagesWith({
    ...own,
    'a.md': `A\n${fence('a1')}\nB\n`,
    'b.md': fence('b1'),
  });
  await run('markdown a.md b.md');
  write('pictures/kept.svg', read(linksIn(read('a.md'))[0]));
  const others = ['a-12345678.svg', 'kept.svg', 'logo.svg'];
  const needed = (...pages) =>
    [...others, ...pages.flatMap((page) => linksIn(read(page)).map((link) => link.slice('pictures/'.length)))].sort();

  write('a.md', read('a.md').replace('a1', 'a2'));
  await run('markdown a.md');
  expect(pictures()).toEqual(needed('a.md', 'b.md'));
  renameSync(join(path, 'b.md'), join(path, 'c.md'));
  await run('markdown c.md');
  expect(pictures()).toEqual(needed('a.md', 'c.md'));
  write('a.md', read('a.md').replace(`${fence('a2')}\n`, ''));
  rmSync(join(path, 'c.md'));
  await run('markdown .');
  expect([read('a.md'), pictures()]).toEqual(['A\nB\n', others]);
});

test('words that are added after a picture stay, when it changes and when it goes', async () => {
  const { run, read, write } = pagesWith({ 'a.md': `${fence('a1')}\n\nA <!-- turtleboard moves=b1 -->.` });
  await run('markdown a.md');
  write('a.md', read('a.md').replace('<p>', '<p align="center">').replace('</p>', '<br>Mine</p>').replace('a1', 'a2'));
  await run('markdown a.md');
  expect(read('a.md')).toMatch(/--><p align="center"><picture>.*a: Clownfish[^<]*<\/picture><br>Mine<\/p>\n/);
  write('a.md', read('a.md').replace(fence('a2'), 'Top').replace('<!-- turtleboard moves=b1 -->', 'b'));
  await run('markdown a.md');
  expect(read('a.md')).toBe('Top\n<p align="center"><br>Mine</p>\n\nA b.');
});

test("the pictures of a folder's last page go with it", async () => {
  const { run, pictures, path } = pagesWith({ 'a.md': '', 'docs/b.md': fence('a1') });
  await run('markdown .');
  rmSync(join(path, 'docs/b.md'));
  await run('markdown .');
  expect(pictures('docs/pictures')).toEqual([]);
});

test.each([
  [`<!-- turtleboard seed=4 ->\n\n${fence('a1')}`, 'a.md:1: This comment is never closed'],
  [
    `${fence('a1')}\n<!-- drawn by turtleboard --><p><picture>\n<img src="a.svg"></picture></p>`,
    'no longer on one line',
  ],
  [`<details>\n${fence('a1')}\n</details>`, 'a.md:2: This fence is part of the HTML above it'],
  ['<div>\n<!-- turtleboard seed=4\n</div>', 'a.md:2: This comment is never closed'],
  [
    `${fence('a1')}\n<!-- drawn by turtleboard --><p><img src="100%.png"></p>`,
    'a.md:1: The picture after this has been',
  ],
  [`::: code-group\n${fence('a1')}\n:::`, 'a.md:2: VitePress would take a picture here for one more tab'],
  [fence('a1', '', 'turtleboard js'), 'put the language first'],
])('%j is refused', async (text, cause) =>
  expectRefusal(await pagesWith({ 'a.md': text }).run('markdown a.md'), cause),
);

test('pages of one name share a folder given by --out', async () => {
  const { run, read, pictures } = pagesWith({
    'x/a.md': fence('a1'),
    'y z/a.md': fence('a1'),
    'node_modules/b.md': fence('x'),
  });
  await run(['markdown', '.', '--out', 'my art']);
  expect(pictures('my art')).toHaveLength(4);
  expect(read('x/a.md')).toContain(' src="../my%20art/a-');
  expect((await run(['markdown', 'x', '--out', 'my art', '--check'])).status).toBe(0);
});

test('one bad spec stops it all, and each is named', async () => {
  const files = {
    'a.md': fence('a1'),
    'b.md': `\n${fence('h1')}\n<!-- turtleboard\nsede: 1\n-->`,
    'c.md': '- ```turtleboard\n  seed: 1',
  };
  const { run, read, names } = pagesWith(files);
  const result = await run('markdown .');
  for (const words of ['b.md:3: Move 1', 'b.md:6: A picture has no key "sede"', 'c.md:1: This fence is never closed'])
    expectRefusal(result, words);
  expect([names(), read('a.md')]).toEqual([Object.keys(files), files['a.md']]);
});

test.each([
  ['markdown gone.md', 'no such file'],
  ['markdown notes.txt', 'it must be a .md file'],
  ['markdown empty', 'There is no .md file'],
  ['markdown old.md', 'not in UTF-8'],
  ['markdown ok.md --out notes.txt', 'Cannot'],
])('%s is refused', async (line, cause) => {
  const old = Buffer.from(`é\n${fence('a1')}`, 'latin1');
  const { run, read } = pagesWith({ 'notes.txt': '', 'empty/a.txt': '', 'old.md': old, 'ok.md': fence('a1') });
  expectRefusal(await run(line), cause);
  expect(read('ok.md')).toBe(fence('a1'));
});

test.each([
  [fence('a1', '', 'turtlebord'), 'opens with "turtlebord". Did you mean turtleboard?'],
  [fence('a1', '', 'turtle-board'), 'Did you mean turtleboard?'],
  [fence('a1', '', 'js turtlebaord'), 'code with js turtleboard'],
  [fence('a1', '', 'python turtlebaord'), 'code with python turtleboard'],
  [fence('a1', '', 'js editable turtleboard'), 'code with js turtleboard'],
  [fence('a1', '', 'python3 turtleboard'), 'code with python turtleboard'],
  ['<!-- turtleboard: seed=42 -->', 'opens with "turtleboard:"'],
  ['Look: <!-- turtlebord seed=42 -->', 'Did you mean turtleboard?'],
])('what is nearly a request gets a warning: %j', async (text, words) => {
  const { run } = pagesWith({ 'a.md': `# A\n\n${text}\n` });
  const { stderr } = await run('markdown a.md');
  expect((await run('markdown a.md --check')).status).toBe(1);
  expect(stderr).toMatch(/^warning: a.md:3: This is not drawn/);
  expect(stderr).toContain(words);
});

test('other fences and comments get none', async () => {
  const text = [
    fence('a1', '', 'turtle'),
    fence('a1', '', 'turtlebot'),
    "<!-- Turtleboard's logo -->",
    '<!-- see turtleboard -->',
  ];
  expect(await pagesWith({ 'a.md': text.join('\n\n') }).run('markdown a.md')).toMatchObject({ status: 0, stderr: '' });
});

test.each([
  ['!!! note "A game"\n\n', '    '],
  ['Words\n???+ tip\n', '\t'],
  ['=== "One"\n\n    !!! note\n\n', '        '],
  ['- a\n\n    === "One"\n\n', '        '],
  ['- a\n\n  === "One"\n\n', '      '],
  ['[^1]: A footnote.\n\n', '    '],
  ['A term\n:   Its meaning.\n\n', '    '],
])('a fence under %j is drawn there, and one indented further is only shown', async (opening, margin) => {
  const deeper = `${margin}    `;
  const [top, rest] = [`${opening}${margin}${fence('a1', margin)}\n`, `\n${deeper}${fence('x', deeper)}\n\nAfter.\n`];
  const { run, read } = pagesWith({ 'a.md': top + rest });
  expect(await run('markdown a.md')).toMatchObject({ status: 0, stderr: '' });
  expect(read('a.md').replace(/<picture>.*<\/picture>/, '')).toBe(
    `${top}${margin}<!-- drawn by turtleboard --><p></p>\n${rest}`,
  );
  expect((await run('markdown a.md --check')).stdout).toBe('Up to date: 1 picture.\n');
});

test.each([
  ['<p>', '<p><img src="logo.png">'],
  ['<p>', '<p><img alt="a > b" src="./100%.png">'],
  ['<p>', '<p><picture><source srcset="b.webp"><img src="b.png"></picture>'],
  ['<p>', '<p><img src="./logo-1234abcd.svg">'],
  ['<!-- drawn', '<img src="logo.png"><!-- drawn'],
])("a writer's image on the picture's line stays: %s becomes %s", async (old, edited) => {
  const { run, read, write } = pagesWith({ 'a.md': `A\n${fence('a1')}\n`, 'logo-1234abcd.svg': '<svg/>' });
  await run('markdown a.md');
  const text = read('a.md').replace(old, edited);
  write('a.md', text);
  expect((await run('markdown a.md')).stdout).toBe('Up to date: 1 picture.\n');
  write('a.md', text.replace(`${fence('a1')}\n`, ''));
  await run('markdown a.md');
  expect(read('a.md')).toBe(
    `A\n${'<!-- drawn by turtleboard --><p></p>'.replace(old, edited).replace(/<!--.*-->/, '')}\n`,
  );
});

test("a % in our own picture's address is mended", async () => {
  const { run, read, write } = pagesWith({ 'a.md': fence('a1') });
  await run('markdown a.md');
  const drawn = read('a.md');
  write('a.md', drawn.replaceAll('./pictures/', './100%/'));
  expect((await run('markdown a.md')).status).toBe(0);
  expect(read('a.md')).toBe(drawn);
});

test.each(['docs/b.md', 'docs/deep/b.html', 'README.md', 'guide/b.mdx'])(
  'a picture stays for as long as %s shows it',
  async (other) => {
    const { run, read, write, path } = pagesWith({ 'docs/a.md': fence('a1'), [other]: '' });
    await run('markdown docs/a.md');
    const [dark, light] = linksIn(read('docs/a.md')).map((link) => join(path, 'docs', link));
    write(other, `<img src="${light}">`);
    write('docs/a.md', '');
    await run('markdown docs/a.md');
    expect([dark, light].map(existsSync)).toEqual([false, true]);
    write(other, '');
    await run('markdown docs/a.md');
    expect(existsSync(light)).toBe(false);
  },
);

test.each(['', ' --out docs/art'])(
  'a page that is reached by a link shows its pictures where it really is%s',
  async (out) => {
    const { run, read, path } = pagesWith({ 'README.md': fence('a1'), 'docs/b.md': '' });
    symlinkSync('../README.md', join(path, 'docs/index.md'));
    await run(`markdown docs${out}`);
    expect(linksIn(read('README.md')).map((link) => existsSync(join(path, link)))).toEqual([true, true]);
    expect(readlinkSync(join(path, 'docs/index.md'))).toBe('../README.md');
    expect((await run(`markdown README.md docs --check${out}`)).stdout).toBe('Up to date: 1 picture.\n');
  },
);
