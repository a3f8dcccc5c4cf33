import { existsSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import markdownit from 'markdown-it';
import { build, preview } from 'vite';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import plugin from '../../dist/markdown-it.js';
import { blocksIn, blocksOf, DOCS, withoutTypes } from '../../scripts/doc-blocks.js';
import { CLI } from '../cli/folder.ts';
import { runIn } from '../commands/folder.ts';
import { publish } from '../lesson-page.ts';
import { checkJSON } from './json-blocks.ts';
import { newPage } from './page.ts';
import { readersFolder } from './reader.ts';

/** What cannot be run here, and why. Each is reported as skipped, with its rule. */
const EXEMPT = [
  { kind: 'text', code: /^/, rule: 'it is output, not code' },
  { kind: 'js', code: /from 'vitepress/, rule: 'it needs VitePress, which is not installed' },
  { kind: 'jsx', code: /from 'react-markdown|<turtle-board /, rule: 'it needs React, which is not installed' },
  {
    kind: 'sh',
    code: /^npm (start|test|run|init|pkg|pack|install|ci)\b/,
    rule: 'it installs, builds or starts a project',
  },
  { kind: 'sh', code: / --watch\b|turtleboard serve\b|^npx vite$/, rule: 'it runs until it is stopped' },
  { kind: 'js', code: /^\/\/ flower\.test\.js/, rule: 'it fails until approved, so the last test here runs it' },
  { kind: 'html', code: /^<!-- index\.html/, rule: 'it is part of a Vite project, which a test here builds' },
  { kind: 'js', code: /^\/\/ main\.js/, rule: 'it is part of a Vite project, which a test here builds' },
  { kind: 'sh', code: /^npx tsx /, rule: 'it needs tsx, which is not installed' },
  { kind: 'sh', code: /^node --test$/, rule: 'it fails until approved, so the last test here runs it' },
];

function expectSuccess({ status, stdout, stderr }) {
  expect({ status, stderr }, stdout).toEqual({ status: 0, stderr: '' });
}

/** Node itself imports it, with the built package, as vitest.config.js leaves a reader's folder alone. */
async function expectToImport(path, folder) {
  const home = process.cwd();
  const [, ...complaints] = ['log', 'warn', 'error'].map((name) => vi.spyOn(console, name).mockReturnValue());
  process.chdir(folder.path);
  onTestFinished(() => {
    process.chdir(home);
    vi.restoreAllMocks();
  });
  await import(pathToFileURL(path).href);
  expect(complaints.flatMap(({ mock }) => mock.calls)).toEqual([]);
}

function expectPicture({ kind, keys, code }, folder) {
  const html = markdownit()
    .use(plugin, { code: true })
    .render(`~~~${kind} ${keys}\n${code}\n~~~`, { path: join(folder.path, 'page.md') });
  expect(html).toContain('<img src="data:image/svg+xml');
}

async function runModule(block, folder) {
  const { code, line, file, keys } = block;
  if (keys.startsWith('turtleboard') && !/^export /m.test(code)) return expectPicture(block, folder);
  const name = `block-${line}.js`;
  const path = folder.write(name, withoutTypes(code));
  const isDrawn = /^export default/m.test(code) && !file?.includes('config.');
  if (isDrawn) expectSuccess(await runIn(folder.path, ['draw', name, '-o', `${name}.svg`]));
  else await expectToImport(path, folder);
}

async function runCommand({ code }, folder) {
  const words = [...code.replace(/^npx /, '').matchAll(/"([^"]*)"|'([^']*)'|(\S+)/g)];
  const [program, ...args] = words.map(([, double, single, bare]) => double ?? single ?? bare);
  expect(['turtleboard', 'node']).toContain(program);
  // A drawn file may read standard input, and a GIF's second thread runs only from the build.
  const needsProcess = args[0] === 'draw' || code.endsWith('.gif');
  if (program === 'node') expectSuccess(folder.node(...args));
  else expectSuccess(needsProcess ? folder.node(CLI, ...args) : await runIn(folder.path, args));
  if (args.includes('-o'))
    expect(existsSync(join(folder.path, args[args.indexOf('-o') + 1].replace('{seed}', '1')))).toBe(true);
}

const RUNNERS = {
  js: runModule,
  ts: runModule,
  sh: runCommand,
  async python(block, folder, doc) {
    if (block.keys.startsWith('turtleboard')) return expectPicture(block, folder);
    const picture = block.file.replace(/\.py$/, '.svg');
    expectSuccess(folder.node(CLI, 'draw', block.file, '--seed', '7', '-o', picture));
    if (!readFileSync(doc, 'utf8').includes(`/${picture})`)) return;
    // The page shows this picture. `vitest -u` draws it again.
    await expect(readFileSync(join(folder.path, picture), 'utf8')).toMatchFileSnapshot(
      `../../docs/pictures/${picture}`,
    );
  },
  turtleboard: expectPicture,
  json: checkJSON,
  async html({ code, line }, folder) {
    const page = await newPage();
    // Only a lesson needs a server.
    if (code.includes('lesson.js')) await page.goto(publish(code, { script: '' }));
    else {
      await page.context().setOffline(true);
      await page.goto(pathToFileURL(folder.write(`block-${line}.html`, `<!doctype html>${code}`)).href);
    }
    await expect.poll(() => page.locator('canvas, svg').count()).toBeGreaterThan(0);
  },
  async css({ code }) {
    // A browser drops what it cannot read, so count what is left.
    const kept = await (await newPage()).evaluate((text) => {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(text);
      return [...sheet.cssRules].map((rule) => rule.cssText).join('');
    }, code);
    expect(kept.split(';')).toHaveLength(code.split(';').length);
  },
};

/** A shell block's parts are its commands, and a Markdown block's are the blocks inside it. */
function partsOf(block) {
  if (block.kind === 'md') {
    return blocksIn(block.code).flatMap((inner) => partsOf({ ...inner, line: block.line + inner.line }));
  }
  if (block.kind !== 'sh') return [block];
  return block.code
    .split('\n')
    .map((text, i) => ({ ...block, code: text.replace(/(^|\s)#.*/, '').trim(), line: block.line + 1 + i }))
    .filter(({ code }) => code);
}

/** One page goes on with the tutorial's files. */
const blocksFor = (doc) => [...(doc === 'docs/projects.md' ? blocksOf('docs/tutorial.md') : []), ...blocksOf(doc)];

for (const doc of DOCS.filter((name) => blocksOf(name).length > 0)) {
  describe(doc, () => {
    let folder: ReturnType<typeof readersFolder>;
    beforeAll(() => {
      folder = readersFolder(blocksFor(doc));
    });
    afterAll(() => rmSync(folder.root, { recursive: true }));

    for (const part of blocksOf(doc).flatMap(partsOf)) {
      const exempt = EXEMPT.find(({ kind, code }) => kind === part.kind && code.test(part.code));
      const name = `line ${part.line} (${part.kind}) ${exempt ? `is exempt: ${exempt.rule}` : 'runs'}`;
      test.skipIf(exempt)(name, async () => {
        expect(Object.keys(RUNNERS), 'Name a kind of block that this test can run').toContain(part.kind);
        await RUNNERS[part.kind](part, folder, doc);
      });
    }
  });
}

test("the manual's snapshot test fails until its picture is approved, and again once the flower changes", () => {
  const folder = readersFolder(blocksFor('docs/projects.md'));
  onTestFinished(() => rmSync(folder.root, { recursive: true }));
  const pathOf = (name) => join(folder.path, name);
  expect(folder.node('--test')).toMatchObject({ status: 1, stdout: expect.stringContaining('flower.png is missing') });
  renameSync(pathOf('flower.new.png'), pathOf('flower.png'));
  expectSuccess(folder.node('--test'));
  folder.write('garden.js', readFileSync(pathOf('garden.js'), 'utf8').replace("'gold'", "'brown'"));
  expect(folder.node('--test')).toMatchObject({ status: 1, stdout: expect.stringMatching(/\d+ pixels changed/) });
  expect(existsSync(pathOf('flower.diff.png'))).toBe(true);
});

test("the manual's Vite project walks to a click, and clears on Escape", async () => {
  const folder = readersFolder(blocksFor('docs/pages.md'));
  onTestFinished(() => rmSync(folder.root, { recursive: true }));
  const project = { root: folder.path, configFile: false, logLevel: 'error' };
  await build({ ...project, base: './' });
  const server = await preview({ ...project, base: '/a/folder/', preview: { host: '127.0.0.1', port: 0 } });
  onTestFinished(() => server.close());
  const page = await newPage({ reducedMotion: 'reduce' });
  await page.route('**/favicon.ico', (route) => route.fulfill());
  await page.goto(server.resolvedUrls.local[0]);
  const canvas = page.locator('canvas');
  const halfway = () => canvas.evaluate((each) => each.getContext('2d').getImageData(200, 225, 1, 1).data.join());
  await canvas.click({ position: { x: 100, y: 225 } });
  await expect.poll(halfway).toBe('0,128,128,255');
  await page.keyboard.press('Escape');
  await expect.poll(halfway).toBe('255,255,240,255');
});
