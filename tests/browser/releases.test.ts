// Everything in fixtures/release-* was written by or for that release, and is never made again.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { draw, duration, frameAt } from 'turtleboard';
import { describe, expect, onTestFinished, test } from 'vitest';
import { blocksIn } from '../../scripts/doc-blocks.js';
import { toPNG } from '../../src/entries/node.ts';
import { CLI } from '../cli/folder.ts';
import { startServing } from '../cli/serving.ts';
import { colorAt, decode, pixelsApart, render } from '../pixels.ts';
import { newPage } from './page.ts';
import { readersFolder } from './reader.ts';
import { button, choose, field, openSite, queryOf, STILL, soon } from './site.ts';
import { draftNames, editor, fromMenu, middleColor } from './studio.ts';

const open = (hash) => openSite(hash, STILL);
const frozen = (path, encoding = 'utf8') => readFileSync(`tests/fixtures/release-${path}`, encoding);

function folderWith(blocks) {
  const folder = readersFolder(blocks);
  onTestFinished(() => rmSync(folder.root, { recursive: true }));
  return folder;
}

describe.each(['1.0', '1.1'])('from release %s', (release) => {
  const frozenPicture = (name) => decode(frozen(`${release}/${name}`, null));

  test('a drawing saved as JSON gives its pictures, finished and midway', async () => {
    const drawing = JSON.parse(frozen(`${release}/drawing.json`));
    const midway = frameAt(drawing, duration(drawing) - 1.4);
    expect(pixelsApart(decode(await toPNG(drawing)), frozenPicture('drawing.png'))).toBe(0);
    expect(pixelsApart(decode(await toPNG(midway)), frozenPicture('drawing-midway.png'))).toBe(0);
  });

  test('a program prints the same times, game and deal, and saves the same pictures', () => {
    const folder = folderWith([{ file: 'program.js', code: frozen(`${release}/program.js`) }]);
    expect(folder.node('program.js')).toMatchObject({ status: 0, stdout: frozen(`${release}/printed.txt`) });
    for (const name of ['drawing.png', 'drawing-midway.png']) {
      expect(pixelsApart(decode(readFileSync(join(folder.path, name))), frozenPicture(name)), name).toBe(0);
    }
  });
});

describe('the README of 1.0', () => {
  const blocks = blocksIn(frozen('1.0/README.md'));
  const commands = [...frozen('1.0/README.md').matchAll(/npx turtleboard ([^#`\n]+)/g)].map(([, line]) => line.trim());
  const argsOf = (name) => commands.find((line) => line.split(' ')[0] === name).split(' ');

  test('has no command that is not tried below', () => {
    expect(commands.map((line) => line.split(' ')[0])).toEqual(['game', 'check-theme', 'solve', 'serve', 'site']);
  });

  test('game draws a theme of two files, and watches them', async () => {
    const { path } = folderWith(blocks);
    const child = spawn(process.execPath, [CLI, ...argsOf('game')], { cwd: path, stdio: 'ignore' });
    onTestFinished(() => child.kill() && once(child, 'close'));
    await expect.poll(() => existsSync(join(path, 'game.png'))).toBe(true);
    const skyBlue = Buffer.from('87ceebff87ceebff', 'hex');
    expect(decode(readFileSync(join(path, 'game.png'))).data.includes(skyBlue)).toBe(true);
    expect(child.exitCode).toBeNull();
  });

  test('check-theme, solve, site and serve do their jobs', async () => {
    const { path, node } = folderWith(blocks);
    expect(node(CLI, ...argsOf('check-theme'))).toMatchObject({ status: 0, stdout: expect.stringContaining(': ok') });
    expect(node(CLI, ...argsOf('solve')).status).toBe(0);
    expect(readFileSync(join(path, 'tree.svg'), 'utf8')).toMatch(/Making 952.*@keyframes/);
    expect(node(CLI, ...argsOf('site')).status).toBe(0);
    const served = await fetch(await startServing(CLI));
    expect(await served.text()).toBe(readFileSync(join(path, 'public/index.html'), 'utf8'));
  });

  test('its page shows a deal and a working', async () => {
    const file = folderWith([]).write('page.html', blocks.find(({ kind }) => kind === 'html').code);
    const page = await newPage({ reducedMotion: 'reduce' });
    await page.goto(pathToFileURL(file).href);
    await page.getByRole('img', { name: /^Make \d+ from/ }).waitFor();
    await page.getByRole('img', { name: /78 × 9 = 702/ }).waitFor();
    expect(await page.getByRole('alert').count()).toBe(0);
  });
});

describe('a link from 1.0', () => {
  const links = JSON.parse(frozen('1.0/links.json'));
  const picture = (page, name) => page.getByRole('img', { name }).first().waitFor();
  const SHOWS = {
    gallery: (page) => picture(page, /Seed 42\b/),
    async studio(page) {
      expect(await page.locator('.cm-content').textContent()).toContain("// Żółć's théme ☀");
      expect(await field(page, 'Draft name').inputValue()).toBe('Star');
      await button(page, 'Run').click();
      await picture(page, /Gold/);
      expect(await page.getByRole('radio', { name: 'All four' }).isChecked()).toBe(true);
    },
    async replay(page) {
      await picture(page, /Outer Space.*Seed Year 9 B/);
      await page.getByText('Move 5 of 33').waitFor();
    },
    async replayCode(page) {
      await button(page, 'Run').click();
      await picture(page, /Discs.*c: Lime, Gold; d: Red/);
    },
    async diagrams(page) {
      await picture(page, /Round 1.*75 \+ 3 = 78; 78 × 9 = 702; 702 \+ 4 = 706/);
      expect(await page.getByRole('radio', { name: 'Lines' }).isChecked()).toBe(true);
      expect(await page.getByRole('combobox', { name: 'Palette' }).inputValue()).toBe('dark');
    },
    classroom: (page) => picture(page, 'Make 275 from 100, 75, 4, 6, 10, and 5'),
    versus: (page) => picture(page, 'Make 706 from 75, 3, 9, 4, 10, and 1'),
    async make24(page) {
      const tiles = page.getByRole('group', { name: 'Tile pad' }).getByRole('button', { name: /^\d+$/ });
      await soon(() => tiles.allTextContents()).toEqual(['3', '3', '8', '8']);
    },
  };

  test.each(Object.keys(links))('to %s opens on what it showed', async (name) => {
    const page = await open(links[name]);
    await SHOWS[name](page);
    expect(await page.getByText('damaged').count()).toBe(0);
  });
});

test('a database of format 1 opens whole, with the saves that a reload had cut off', async () => {
  const database = JSON.parse(frozen('1.0/database.json'));
  const page = await open('#/');
  await page.evaluate(async ({ name, version, tables, localStorage: notes }) => {
    const done = (request) => new Promise((resolve) => request.addEventListener('success', resolve));
    await done(indexedDB.deleteDatabase(name));
    const opening = indexedDB.open(name, version);
    opening.onupgradeneeded = () => {
      for (const [table, rows] of Object.entries(tables)) {
        const store = opening.result.createObjectStore(table);
        for (const { key, value } of rows) store.put(value, key);
      }
    };
    await done(opening);
    opening.result.close();
    Object.assign(localStorage, notes);
  }, database);
  const visit = (hash) => page.goto(new URL(hash, page.url()).href);
  await page.reload();

  await visit('#/make24?game=1slh6vs1kadc1b1rv7q2s');
  await button(page, 'Resume').click();
  await page.getByRole('list', { name: 'Steps so far' }).getByText('2 × 4 = 8').waitFor();
  await visit('#/make24?view=history&mode=competitive');
  await page.getByText('21.5 s').first().waitFor();

  await visit('#/versus');
  expect(await field(page, 'Your working').inputValue()).toBe('(100 + 6) × 3');
  await soon(() => queryOf(page)).toMatchObject({ target: '952' });
  await choose(page, 'History');
  await page.getByText('706').first().waitFor();

  await visit('#/studio?draft=01tndfv01hfdje1cqxor6');
  await soon(() => page.locator('.cm-content').textContent()).toMatch(/t\.circle\(40\).*cut off by a reload/);
  await page.locator('summary', { hasText: 'Drafts' }).click();
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Save everything').click()]);
  const { collections } = JSON.parse(readFileSync(await file.path(), 'utf8'));
  const carriedOn = ['01tndfv01hfdje1cqxor6', '1slh6vs1kadc1b1rv7q2s'];
  for (const { key, value } of database.tables.records) {
    const [collection, id] = key;
    const kept = collections[collection].find((record) => record.id === id);
    expect(kept, `${key}`).toMatchObject(carriedOn.includes(id) ? { id } : value);
  }
});

test("a drawing from 1.1 that was warned of as near-black keeps its color, alone and in another's", async () => {
  const drawing = JSON.parse(frozen('1.1/near-black.json'));
  for (const shown of [drawing, draw((t) => t.place(drawing))]) {
    expect(colorAt(await render(shown), 0, 0)).toBe('#010000ff');
  }
});

test('a link of two files from 1.1 opens both, and runs', async () => {
  const page = await open(JSON.parse(frozen('1.1/links.json')).studio);
  await button(page, 'Run').click();
  await soon(() => middleColor(page)).toBe('255,0,0');
  await button(page, 'shapes.ts').click();
  await soon(() => editor(page).textContent()).toContain("// Żółw's shapes");
});

test('an export from 1.1 loads whole, and its Python draft runs', async () => {
  const page = await open('#/studio');
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), fromMenu(page, 'Drafts', 'Load from a file')]);
  await chooser.setFiles('tests/fixtures/release-1.1/export.json');
  await soon(async () => (await draftNames(page)).sort()).toEqual(['discs', 'main.py', 'shapes', 'spots.py']);
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Save everything').click()]);
  const draftsIn = (text) => JSON.parse(text).collections.drafts.map(({ id, name, code }) => ({ id, name, code }));
  expect(draftsIn(readFileSync(await file.path(), 'utf8'))).toEqual(
    expect.arrayContaining(draftsIn(frozen('1.1/export.json'))),
  );
  await page
    .locator('.menu[open]')
    .getByRole('button', { name: /^main\.py/ })
    .click();
  await page.getByText('Żółw', { exact: true }).waitFor();
  await soon(() => middleColor(page)).toBe('0,0,255');
});

test('a page that 1.1 drew is brought up to date, with no picture doubled and no file left behind', () => {
  const { path, node, write } = folderWith([]);
  cpSync('tests/fixtures/release-1.1/page', join(path, 'page'), { recursive: true });
  const before = frozen('1.1/page/lesson.md').replace('706\n', '707\n');
  write('page/lesson.md', before);
  expect(node(CLI, 'markdown', 'page', '--code')).toMatchObject({ status: 0 });
  const after = readFileSync(join(path, 'page/lesson.md'), 'utf8');
  const withoutPictures = (text) => text.replace(/(<picture[^>]*>).*?<\/picture>/g, '$1');
  expect(withoutPictures(after)).toBe(withoutPictures(before));
  expect(after).toContain('alt="Make 707 from');
  expect(new Set(readdirSync(join(path, 'page/pictures')))).toEqual(new Set(after.match(/lesson-[\w-]+\.svg/g)));
});
