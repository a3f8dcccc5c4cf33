// Everything in fixtures/release-1.0 was written by or for release 1.0.0, and is never made again.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { duration, frameAt } from 'turtleboard';
import { describe, expect, onTestFinished, test } from 'vitest';
import { blocksIn } from '../../scripts/doc-blocks.js';
import { toPNG } from '../../src/entries/node.ts';
import { CLI } from '../cli/folder.ts';
import { startServing } from '../cli/serving.ts';
import { decode, pixelsApart } from '../pixels.ts';
import { newPage } from './page.ts';
import { readersFolder } from './reader.ts';
import { button, choose, field, openSite, queryOf, STILL, soon } from './site.ts';

const open = (hash) => openSite(hash, STILL);
const frozen = (name, encoding = 'utf8') => readFileSync(`tests/fixtures/release-1.0/${name}`, encoding);
const frozenPicture = (name) => decode(frozen(name, null));

function folderWith(blocks) {
  const folder = readersFolder(blocks);
  onTestFinished(() => rmSync(folder.root, { recursive: true }));
  return folder;
}

test('a drawing saved as JSON gives its pictures, finished and midway', async () => {
  const drawing = JSON.parse(frozen('drawing.json'));
  const midway = frameAt(drawing, duration(drawing) - 1.4);
  expect(pixelsApart(decode(await toPNG(drawing)), frozenPicture('drawing.png'))).toBe(0);
  expect(pixelsApart(decode(await toPNG(midway)), frozenPicture('drawing-midway.png'))).toBe(0);
});

test('a program prints the same times, game and deal, and saves the same pictures', () => {
  const folder = folderWith([{ file: 'program.js', code: frozen('program.js') }]);
  expect(folder.node('program.js')).toMatchObject({ status: 0, stdout: frozen('printed.txt') });
  for (const name of ['drawing.png', 'drawing-midway.png']) {
    expect(pixelsApart(decode(readFileSync(join(folder.path, name))), frozenPicture(name)), name).toBe(0);
  }
});

describe('the README', () => {
  const blocks = blocksIn(frozen('README.md'));
  const commands = [...frozen('README.md').matchAll(/npx turtleboard ([^#`\n]+)/g)].map(([, line]) => line.trim());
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

describe('a link', () => {
  const links = JSON.parse(frozen('links.json'));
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
  const database = JSON.parse(frozen('database.json'));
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
