import { execFileSync } from 'node:child_process';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { allSolutions, formatExpression, solve, toSVG } from '../../src/entries/index.ts';
import { drawPicture } from '../../src/spec/draw-picture.ts';
import { parseSpec } from '../../src/spec/text.ts';
import { accessibilityFaults, faultsInBothSchemes } from './axe.ts';
import {
  address,
  button,
  choose,
  download,
  field,
  follow,
  messageBeside,
  openSite,
  overflowOf,
  queryOf,
  SCREENS,
  soon,
} from './site.ts';

const PUZZLE = { tiles: '1 3 7 10 25 50', target: '765' };

async function diagrams(query = {}, options = {}) {
  const page = await openSite(`#/diagrams?${new URLSearchParams(query)}`, options);
  await page.locator('.stage canvas').first().waitFor();
  return page;
}

const save = (page, format) => download(page, `Save ${format}`);
async function copy(page, what) {
  await button(page, `Copy ${what}`).click();
  return page.evaluate(() => navigator.clipboard.readText());
}
const svgOf = (spec, options = {}) => toSVG(drawPicture(spec), { palette: spec.palette ?? 'auto', ...options });
const expectPicture = async (page, spec) => expect(String(await save(page, 'SVG'))).toBe(svgOf(spec));

test('opens on a tree that is playing, and a step that it is held at goes into the address', async () => {
  const page = await diagrams();
  await button(page, 'Pause').waitFor();
  await address(page).toMatchObject({ show: 'tree', target: '952', animated: 'true' });
  await page.getByLabel('Speed').selectOption('0.25');
  await page.getByLabel('Position').fill('0');
  await button(page, 'Play').click();
  const tree = { show: 'tree', tiles: '25 50 75 100 3 6', target: '952' };
  await expectPicture(page, tree);
  await page.getByLabel('Position').fill('500');
  await address(page).toMatchObject({ step: '2' });
  await expectPicture(page, { ...tree, step: 2 });
  await page.keyboard.press('End');
  expect(await copy(page, 'link')).toMatch(/animated=true&step=5$/);
  expect(await copy(page, 'fence')).not.toContain('step');
  await page.keyboard.press('Home');
  await page.keyboard.press('ArrowRight');
  await address(page).toMatchObject({ step: '1' });
  await expectPicture(page, await queryOf(page));
});

test('browses the solutions in each layout', async () => {
  const page = await diagrams(PUZZLE);
  expect(await page.locator('output').textContent()).toBe('of 12');
  await button(page, 'Previous solution').click();
  await address(page).toMatchObject({ solution: '12' });
  await page.getByLabel('List of solutions').selectOption('3');
  for (const show of ['lines', 'brackets', 'tree']) {
    await page.getByRole('radio', { name: show }).check();
    await expectPicture(page, { ...PUZZLE, show, solution: 3 });
  }
  await page.getByRole('radio', { name: 'Deal' }).check();
  await expectPicture(page, { ...PUZZLE, show: 'deal' });
});

test('lists thousands of solutions a page at a time, and drops the answer to an older question', async () => {
  const solutions = allSolutions({ tiles: [2, 3, 4, 5, 6, 7, 8], target: 24 });
  expect(solutions.length).toBeGreaterThan(2000);
  const page = await diagrams({ tiles: '2 3 4 5 6 7 8', target: 24, solution: '2,000' });
  const list = page.getByLabel('List of solutions');
  expect(await list.locator('option').count()).toBe(102);
  await list.selectOption({ label: 'Later solutions…' });
  await soon(() => list.locator(':checked').textContent()).toContain(formatExpression(solutions[2000].expression));
  await field(page, 'Target').fill('765');
  await field(page, 'Tiles').fill(PUZZLE.tiles);
  await address(page).toEqual({ ...PUZZLE, show: 'tree', palette: 'auto' });
  expect(await page.locator('output').textContent()).toBe('of 12');
});

test('rolls a deal with an answer under either rules, and Back returns', async () => {
  const page = await diagrams(PUZZLE);
  await button(page, 'Roll a deal').click();
  await address(page).not.toMatchObject(PUZZLE);
  const rolled = await queryOf(page);
  expect(solve({ tiles: rolled.tiles.split(' ').map(Number), target: +rolled.target }).value).toBe(+rolled.target);
  await page.getByLabel('Rules').selectOption('make24');
  await button(page, 'Roll a deal').click();
  await address(page).toMatchObject({ rules: 'make24', target: '24', tiles: expect.stringMatching(/^\d+( \d+){3}$/) });
  await page.goBack();
  await soon(() => field(page, 'Tiles').inputValue()).toBe(rolled.tiles);
});

test('marks a fault where it is, and keeps the text and the last good picture', async () => {
  const good = { ...PUZZLE, show: 'tree', working: '25 * 3 + 10' };
  const page = await diagrams(good);
  await field(page, 'Working').fill('25 * 3 + ten');
  await messageBeside(page, 'Working').toContain('"ten"');
  expect(await page.locator('mark').textContent()).toBe('ten');
  expect(await accessibilityFaults(page)).toEqual([]);
  await field(page, 'Tiles').fill('1 3 seven');
  await field(page, 'Target').fill('0');
  await messageBeside(page, 'Tiles').toContain('"seven"');
  await messageBeside(page, 'Target').toContain('from 1 to 999,999');
  await expectPicture(page, good);
  expect(await field(page, 'Working').inputValue()).toBe('25 * 3 + ten');
  await page.reload();
  const typed = await Promise.all(['Tiles', 'Target', 'Working'].map((name) => field(page, name).inputValue()));
  expect(typed).toEqual(['1 3 seven', '0', '25 * 3 + ten']);
});

test('draws a slip, and hands on the key for as long as there is one', async () => {
  const page = await diagrams({ ...PUZZLE, working: '25 * 3' });
  const spec = { ...PUZZLE, show: 'tree', working: '25 * 3 + 11', slip: 'true', palette: 'auto' };
  await field(page, 'Working').fill(spec.working);
  await address(page).toEqual(spec);
  expect(await page.locator('mark').textContent()).toBe('11');
  await expectPicture(page, spec);
  expect(await copy(page, 'fence')).toContain('\nslip: yes\n');
  expect(await copy(page, 'tag')).toContain(' slip ');
  expect(await copy(page, 'command')).toContain(' --slip --');
  await page.goto(await copy(page, 'link'));
  await page.reload();
  await expectPicture(page, spec);
  await field(page, 'Working').fill('25 * 3 + 10');
  await address(page).toEqual({ ...spec, working: '25 * 3 + 10', slip: undefined });
});

test('another puzzle is drawn as its deal until it has a working, and text that is out of sight is kept', async () => {
  const page = await diagrams({ ...PUZZLE, working: '25 * 3 + 10' });
  await field(page, 'Working').fill('25 * 3 +');
  await field(page, 'Tiles').fill('1 1 1 1');
  await field(page, 'Target').fill('24');
  await page.getByLabel('Rules').selectOption('make24');
  const deal = { show: 'deal', tiles: '1 1 1 1', target: '24', rules: 'make24', palette: 'auto' };
  await page.getByText('This is the deal, until there is a working').waitFor();
  await expectPicture(page, deal);
  expect(parseSpec((await copy(page, 'fence')).replace(/```.*/g, ''))).toEqual(deal);
  expect(await copy(page, 'link')).toContain(`?${new URLSearchParams(deal)}`);
  await choose(page, 'Solutions');
  await messageBeside(page, 'Solution').toContain('cannot make the target');
  await expectPicture(page, deal);
  await choose(page, 'Any arithmetic');
  await field(page, 'Expression').fill('1 + (');
  // Playwright reloads the address that the browser has heard of, which can be a moment behind the page's.
  await address(page).toMatchObject({ expression: '1 + (' });
  await page.reload();
  expect(await field(page, 'Expression').inputValue()).toBe('1 + (');
  await choose(page, 'A puzzle');
  await choose(page, 'Your own working');
  expect(await field(page, 'Tiles').inputValue()).toBe(deal.tiles);
  expect(await field(page, 'Working').inputValue()).toBe('25 * 3 +');
});

test.each([
  [{ tiles: '1 2 x', target: '5', show: 'tre' }, 'Tiles', '"x"'],
  [{ ...PUZZLE, solution: '13' }, 'Solution', 'from 1 to 12'],
  [{ tiles: '1 1 1 1', target: '24', rules: 'make24' }, 'Solution', 'cannot make the target'],
])('says what is wrong with the link %o, and leaves it to be mended', async (query, name, message) => {
  const page = await diagrams({ ...query, caption: 'Kept' });
  await messageBeside(page, name).toContain(message);
  expect(await field(page, 'Caption').inputValue()).toBe('Kept');
  if (query.show) expect(await page.getByText('This link is damaged').textContent()).toContain('Did you mean "tree"?');
  await save(page, 'SVG');
  expect(await queryOf(page)).toEqual({ ...query, caption: 'Kept' });
});

test('the fence, the tag, the command and the link all give the picture on show', async () => {
  const page = await diagrams({ ...PUZZLE, show: 'lines', palette: 'dark', working: '25 * 3 = 75\n75 + 10' });
  await field(page, 'Caption').fill(`"Sam's" <b>$5</b> & \`7\`, #1: "go!"`);
  const shown = String(await save(page, 'SVG'));
  expect(shown).toContain('$5');

  const [, body] = (await copy(page, 'fence')).match(/^```turtleboard\n(.*)\n```\n$/s);
  expect(svgOf(parseSpec(body))).toBe(shown);

  const attributes = await page.evaluate(
    (html) => {
      const tag = new DOMParser().parseFromString(html, 'text/html').querySelector('turtle-board');
      return Object.fromEntries([...tag.attributes].map(({ name, value }) => [name, value]));
    },
    await copy(page, 'tag'),
  );
  expect(svgOf(attributes)).toBe(shown);

  const script = `turtleboard() { printf '%s\\0' "$@"; }; ${await copy(page, 'command')}`;
  const words = String(execFileSync('bash', ['-c', script])).split('\0');
  const flags = Object.entries(attributes).flatMap(([key, value]) => [`--${key}`, value]);
  expect(words).toEqual(['picture', ...flags, '-o', 'lines-765.svg', '']);

  await address(page).toEqual(attributes);
  await page.reload();
  expect(String(await save(page, 'SVG'))).toBe(shown);
});

test('draws any arithmetic, marks a fault in it, and hands it on with its highlight', async () => {
  const page = await diagrams({ ...PUZZLE, show: 'deal' });
  await page.getByRole('radio', { name: 'Any arithmetic' }).check();
  await field(page, 'Expression').fill('-2^2 + 1/2');
  await page.getByLabel('Highlight').selectOption('Step 2');
  const spec = { show: 'tree', expression: '-2^2 + 1/2', highlight: '2', palette: 'auto' };
  await address(page).toEqual(spec);
  expect(await copy(page, 'fence')).toContain('expression: -2^2 + 1/2\nhighlight: 2');
  expect(await copy(page, 'tag')).toContain('expression="-2^2 + 1/2" highlight="2"');
  expect(await copy(page, 'command')).toContain('--expression "-2^2 + 1/2" --highlight 2');
  await page.reload();
  await field(page, 'Expression').fill('1 + 9^9^9');
  await messageBeside(page, 'Expression').toContain('30 digits');
  expect(await page.locator('mark').textContent()).toBe('9^9^9');
  expect(await accessibilityFaults(page)).toEqual([]);
  await expectPicture(page, spec);
  await field(page, 'Expression').fill('1 + 2');
  await address(page).toEqual({ show: 'tree', expression: '1 + 2', palette: 'auto' });
});

test("keeps a link's alt, background and width in percent, until told not to", async () => {
  const plain = { show: 'tree', expression: '1 + 2', palette: 'dark' };
  const linked = { ...plain, alt: 'One and two', background: 'navy', width: '50%' };
  const page = await diagrams({ ...linked });
  await expectPicture(page, linked);
  expect(parseSpec((await copy(page, 'fence')).replace(/```.*/g, ''))).toEqual(linked);
  expect(await copy(page, 'command')).not.toContain('--width');
  await page.getByLabel(/Keep the link.*percentage/).uncheck();
  await address(page).toEqual(plain);
});

test('saves an animated SVG, a PNG and a GIF, and fetches the encoder only then', async () => {
  const spec = { tiles: '3 4', target: 12, show: 'tree', palette: 'light' };
  const page = await diagrams(spec);
  const { width } = drawPicture(spec);
  expect(String(await save(page, 'Animated SVG'))).toBe(svgOf(spec, { animated: true }));
  const fetched = page.waitForRequest(/page-files/);
  const gif = await save(page, 'GIF');
  await fetched;
  expect([gif.toString('latin1', 0, 6), gif.readUInt16LE(6)]).toEqual(['GIF89a', Math.round(width)]);
  expect(PNG.sync.read(await save(page, 'PNG')).width).toBe(Math.round(2 * width));
});

test("a game's GIF shows its progress, and Cancel stops it", async () => {
  const page = await openSite('#/replay?seed=42&step=1');
  const files = [];
  page.on('download', (file) => files.push(file.suggestedFilename()));
  await button(page, 'Save GIF').click();
  await soon(() => page.getByRole('progressbar').evaluate((bar) => bar.value)).toBeGreaterThan(0);
  await button(page, 'Cancel').dispatchEvent('click');
  await page.getByRole('progressbar').waitFor({ state: 'detached' });
  await save(page, 'SVG');
  expect(files).toEqual(['game-42.svg']);
});

test.each(SCREENS)('fits $width pixels and passes axe in both schemes', async (viewport) => {
  const page = await diagrams(PUZZLE, { viewport, colorScheme: 'dark' });
  expect(await overflowOf(page)).toMatchObject(viewport.width > 360 ? { across: 0, down: 0 } : { across: 0 });
  expect(await faultsInBothSchemes(page)).toEqual([]);
});

test('the tiles and their working outlast a visit to another page together, and other tiles get no working', async () => {
  const page = await diagrams({ ...PUZZLE, working: '25' });
  await field(page, 'Working').fill('25 * 3');
  await follow(page, '#/make24');
  await follow(page, '#/diagrams');
  await address(page).toMatchObject({ ...PUZZLE, working: '25 * 3' });
  await follow(page, '#/diagrams?tiles=2+50&target=100');
  await choose(page, 'Your own working');
  expect(await field(page, 'Working').inputValue()).toBe('');
});
