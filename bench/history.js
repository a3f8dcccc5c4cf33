import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { randomDeal, solve } from 'turtleboard';
import { preview } from 'vite';
import { launchBrowser } from '../scripts/browser.js';

export const title = 'A Make 24 history of 20,000 games, in Chromium';

const GAMES = 20_000;
const HANDS = 4000;

function playOf(puzzle) {
  const steps = [];
  const idOf = (part) =>
    part.op ? 3 + steps.push({ left: idOf(part.left), op: part.op, right: idOf(part.right) }) : part.index;
  idOf(solve(puzzle).expression);
  return { puzzle, steps };
}

/** All in one mode, over two years, each with its line in the log. */
function historyFile() {
  const plays = Array.from({ length: HANDS }, (_, seed) => playOf(randomDeal(seed, { rules: 'make24' })));
  const games = Array.from({ length: GAMES }, (_, i) => ({
    id: `game-${i}`,
    history: 'bench',
    mode: 'competitive',
    play: plays[i % HANDS],
    milliseconds: 3000 + ((i * 7919) % (120_000 - 4 * i)),
    helped: i % 17 === 0,
    own: false,
    finishedAt: Date.UTC(2024, 0) + i * 3e6,
  }));
  const log = games.map(({ id, history, finishedAt }) => ({ id, history, at: finishedAt, text: 'Game added' }));
  const histories = [{ id: 'bench', name: 'Two years', createdAt: Date.UTC(2024, 0) }];
  const collections = { 'make24-histories': histories, 'make24-games': games, 'make24-log': log };
  return JSON.stringify({ format: 'turtleboard', version: 1, collections });
}

/** Runs in the page: `painted()` waits for the next paint, and `opened` is when the first row had one. */
function installClock() {
  globalThis.painted = () =>
    new Promise((resolve) => requestAnimationFrame(() => setTimeout(() => resolve(performance.now()))));
  globalThis.opened = (async () => {
    while (!document.querySelector('.windowed li')) await new Promise(requestAnimationFrame);
    return painted();
  })();
}

/** Runs in the page. */
async function timeSorts() {
  const select = document.querySelector('select[aria-label=Sort]');
  const times = [];
  for (const { value } of [...select.options].reverse()) {
    await new Promise((resolve) => setTimeout(resolve, 300));
    const start = performance.now();
    select.value = value;
    select.dispatchEvent(new Event('change', { bubbles: true }));
    times.push((await painted()) - start);
  }
  return Math.max(...times);
}

/** Runs in the page: a fast flick, then jumps to the end, as when the scroll bar is dragged. */
async function timeScrolling() {
  const { scrollHeight } = document.documentElement;
  const frames = [];
  let last = await new Promise(requestAnimationFrame);
  for (let frame = 0; frame < 240; frame++) {
    scrollBy({ top: frame < 120 ? 150 : scrollHeight / 120, behavior: 'instant' });
    const now = await new Promise(requestAnimationFrame);
    frames.push(now - last);
    last = now;
  }
  return frames.sort((a, b) => a - b);
}

async function measure(page, file) {
  await page.getByRole('button', { name: 'Files' }).click();
  const start = performance.now();
  await page.locator('input[type=file]').setInputFiles(file);
  await page.getByText('20,000 games').and(page.locator('.store-files p')).waitFor({ timeout: 120_000 });
  const loading = performance.now() - start;
  const openings = [];
  for (let run = 0; run < 3; run++) {
    await page.reload();
    openings.push(await page.evaluate(() => opened));
  }
  const sorting = await page.evaluate(timeSorts);
  const frames = await page.evaluate(timeScrolling);
  return [
    { what: 'Checking and storing the file, with 20,000 lines of log', value: loading / 1000, unit: ' s' },
    {
      what: 'From a reload to the list, chart and summary, median of 3',
      value: openings.sort((a, b) => a - b)[1],
      unit: ' ms',
      atMost: 1000,
    },
    { what: 'Sorting, the slowest of the four orders', value: sorting, unit: ' ms', atMost: 100 },
    { what: 'The longest frame while scrolling', value: frames.at(-1), unit: ' ms', atMost: 50 },
    { what: '  the median', value: frames[120], unit: ' ms' },
  ];
}

export async function rows() {
  const folder = mkdtempSync(join(tmpdir(), 'turtleboard-'));
  const file = join(folder, 'history.json');
  writeFileSync(file, historyFile());
  const server = await preview({ logLevel: 'silent', preview: { host: '127.0.0.1', port: 0 } });
  const browser = await launchBrowser();
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    await page.addInitScript(installClock);
    await page.goto(`${server.resolvedUrls.local[0]}#/make24?view=history&mode=competitive`);
    return await measure(page, file);
  } finally {
    await browser.close();
    await server.close();
    rmSync(folder, { recursive: true });
  }
}
