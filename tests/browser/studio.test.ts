import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { accessibilityFaults, faultsInBothSchemes } from './axe.ts';
import { button, choose, download, drop, openSite, overflowOf, queryOf, SCREENS, STILL } from './site.ts';
import { cursorLine, draftNames, editor, fromMenu, middleColor, nameField, paste, problems } from './studio.ts';

const LESSONS = [...readFileSync('docs/tutorial.md', 'utf8').matchAll(/```js\b[^\n]*\n(.*?)```/gs)].map(
  ([, code]) => code,
);
const lesson = (words) => LESSONS.find((code) => code.includes(words));
const disc = (color) => `export default (t) => t.dot(80, '${color}');`;
const [RED, BLUE] = ['255,0,0', '0,0,255'];

/** Where a point of the enlarged token is on the screen. */
function onScreen(page, x, y) {
  return page.locator('.paper > svg').evaluate(
    (svg, point) => {
      const place = new DOMPoint(...point).matrixTransform(svg.getScreenCTM());
      return [place.x, place.y];
    },
    [x, -y],
  );
}

test('a new student follows the tutorial to a game with four tokens of their own', async () => {
  const page = await openSite('#/studio');
  await problems(page).getByText('passes its check').waitFor();
  await fromMenu(page, 'New', 'Empty theme');
  await paste(page, lesson('side < 4'));
  await page.getByText('Call 8 of 8').waitFor();
  await paste(page, lesson('side < 4').replace('forward', 'foward'));
  await button(page, /Error on line 3.*forward/).click();
  expect(await cursorLine(page)).toContain('foward');
  expect(await page.getByText('Call 8 of 8').count()).toBe(1);

  await paste(page, lesson("const rain = { name: 'Rain'"));
  await expect.poll(() => button(page, /^To do/).count()).toBeGreaterThanOrEqual(3);
  await page.mouse.click(...(await onScreen(page, 10, 6)));
  expect(await page.locator('.readout p').textContent()).toBe('x 10, y 6 drawn by line 9');
  await expect.poll(() => cursorLine(page)).toContain('t.teleport(-10, 6)');
  // The picture stays while the code is broken, and its lines move with the code.
  await paste(page, `(\n\n${lesson("const rain = { name: 'Rain'")}`);
  await button(page, /^Error on line/).waitFor();
  await page.mouse.click(...(await onScreen(page, 10, 6)));
  await expect.poll(() => cursorLine(page)).toContain('t.teleport(-10, 6)');
  await paste(page, lesson("const rain = { name: 'Rain'"));
  await button(page, /^To do "Snow"/)
    .first()
    .click();
  await expect.poll(() => cursorLine(page)).toContain("name: 'Snow'");
  expect(await queryOf(page)).toMatchObject({ token: '3' });

  await paste(page, lesson('// weather.js'));
  await problems(page).getByText('passes its check').waitFor();
  // The token that is being changed comes into view by itself.
  const own = lesson('// weather.js').replace("'steel blue'", "'plum'").replace("'Weather'", "'My Sky'");
  await paste(page, own);
  await expect.poll(() => queryOf(page)).toMatchObject({ token: '2' });
  expect(await page.locator('.menu button', { hasText: 'Download' }).textContent()).toBe('Download my-sky.ts');
  await page.getByRole('radio', { name: 'All four' }).check();
  expect(await page.locator('.true-size canvas').first().boundingBox()).toMatchObject({ width: 100, height: 100 });
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.getByRole('radio', { name: 'Game' }).check();
  await page.getByLabel('Seed').fill('7');
  await nameField(page).fill('My sky');
  await page.reload();
  await page.getByRole('img', { name: /Not Connect Four: My Sky/ }).waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);
  const { draft, ...look } = await queryOf(page);
  expect(look).toEqual({ view: 'game', token: '2', seed: '7' });
  const replay = page.getByRole('link', { name: 'Open in Replay' });
  expect(await replay.getAttribute('href')).toBe(`#/replay?seed=7&draft=${draft}`);

  const [file] = await Promise.all([page.waitForEvent('download'), fromMenu(page, 'File', 'Download')]);
  expect(file.suggestedFilename()).toBe('my-sky.ts');
  expect(readFileSync(await file.path(), 'utf8')).toBe(own);
  await replay.click();
  await page.getByLabel('Your own moves').waitFor();
  await page.getByRole('img', { name: /Not Connect Four: My Sky/ }).waitFor();
});

test('stepping shows the turtle and its line, call by call, and the console leads to its lines', async () => {
  const page = await openSite('#/studio?starter=star');
  const calls = ['t.forward(100);', 't.left(90);', 't.teleport(20, 30).dot(10);'];
  await paste(page, ['export default (t) => {', ...calls, "console.log('<b>at</b>', 20);", '};'].join('\n'));
  await page.getByText('Call 3 of 3').waitFor();
  await page.getByLabel('Position').press('Home');
  const poses = [
    [100, 0, 0],
    [100, 0, -90],
    [20, -30, -90],
  ];
  for (const [i, call] of calls.entries()) {
    await button(page, 'Step forward').click();
    await expect.poll(() => page.locator('.code-running').textContent()).toBe(call);
    const numbers = (await page.locator('.turtle').getAttribute('transform')).match(/-?[\d.]+(e-\d+)?/g);
    expect(numbers.slice(0, 3).map((number) => Math.round(number) + 0)).toEqual(poses[i]);
  }
  await button(page, 'Step forward').click();
  await expect.poll(() => page.locator('.turtle, .code-running').count()).toBe(0);
  await button(page, '<b>at</b> 20 line 5').click();
  await expect.poll(() => cursorLine(page)).toContain('console.log');
});

test("a lesson's example, which is only calls of t, can be pasted", async () => {
  const page = await openSite('#/studio?starter=star');
  await paste(page, "t.dot(200, 'red');");
  await expect.poll(() => middleColor(page)).toBe(RED);
  await paste(page, 't.dot(9);\nt.foward(9);');
  await button(page, /^Error.*Did you mean forward/).click();
  await expect.poll(() => cursorLine(page)).toContain('t.foward(9);');
});

test('an endless loop is kept across a reload, and leaves the page usable', async () => {
  const page = await openSite('#/studio?starter=star', { hasUsersTimeLimit: true });
  await paste(page, 'export default () => { for (;;); } //');
  await page.keyboard.type(' last');
  await page.reload();
  await button(page, /^Error on line 1.*Stopped, as it was still running after 1\.5 s\./).waitFor();
  expect(await page.locator('.cm-line').textContent()).toBe('export default () => { for (;;); } // last');
  expect(await draftNames(page)).toEqual(['Star']);
  await paste(page, disc('red'));
  await expect.poll(() => middleColor(page)).toBe(RED);
  await paste(page, disc('bleu'));
  await button(page, /^Error on line 1 "bleu" is not a color/).waitFor();
  expect(await middleColor(page)).toBe(RED);
});

test('drafts are imported, duplicated, deleted and brought back, and follow another tab', async () => {
  const page = await openSite('#/studio?draft=gone');
  await page.getByText('That draft is not in this browser').waitFor();
  await page.locator('[type=file][multiple]').setInputFiles([
    { name: 'disc.js', mimeType: 'text/plain', buffer: Buffer.from(`\ufeff${disc('red')}`, 'utf16le') },
    { name: 'photo.png', mimeType: 'image/png', buffer: Buffer.from([137, 80]) },
  ]);
  await page.getByText('photo.png is not a .ts, .js or .py file').waitFor();
  await expect.poll(() => middleColor(page)).toBe(RED);
  await fromMenu(page, 'File', 'Duplicate');
  await expect.poll(() => nameField(page).inputValue()).toBe('disc 2');
  await paste(page, disc('blue'));
  await fromMenu(page, 'File', 'Delete');
  await expect.poll(() => draftNames(page)).toEqual(['disc']);
  await expect.poll(() => middleColor(page)).toBe(RED);
  await fromMenu(page, 'File', 'Delete');
  await expect.poll(() => draftNames(page)).toEqual([]);
  await button(page, 'Undo').click();
  await expect.poll(() => draftNames(page)).toEqual(['disc']);
  await page.getByText('"disc 2" was deleted.').waitFor();
  await button(page, 'Undo').click();
  await expect.poll(() => middleColor(page)).toBe(BLUE);

  const other = await page.context().newPage();
  await other.goto(page.url());
  await paste(other, disc('lime'));
  await expect.poll(() => editor(page).textContent()).toBe(disc('lime'));
  await fromMenu(page, 'Drafts', /^disc (?!2 )/);
  await expect.poll(() => editor(page).textContent()).toBe(disc('red'));

  await drop(page, { 'dropped.ts': disc('gold') });
  await expect.poll(() => draftNames(page)).toEqual(['dropped', 'disc 2', 'disc']);
});

test('shared code waits for Run, also after a change or a reload, and overwrites no draft', async () => {
  const page = await openSite('#/studio?starter=star');
  await paste(page, disc('red'));
  await button(page, 'Share').click();
  await page.getByText('works only on this computer').waitFor();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await page.goto(link);
  await button(page, 'Run').waitFor();
  expect(await editor(page).textContent()).toBe(disc('red'));
  expect(await accessibilityFaults(page)).toEqual([]);
  await paste(page, disc('blue'));
  await expect.poll(() => page.url()).not.toBe(link);
  await page.reload();
  await page.getByText('your changes are kept only in the address').waitFor();
  await button(page, 'Run').click();
  await expect.poll(() => middleColor(page)).toBe(BLUE);
  await expect.poll(() => draftNames(page)).toEqual(['Star 2', 'Star']);
  await fromMenu(page, 'Drafts', /^Star (?!2 )/);
  await expect.poll(() => middleColor(page)).toBe(RED);
  await page.goto(link);
  await button(page, 'Run').waitFor();
  await paste(page, disc('gold'));
  await button(page, 'Run').click();
  await expect.poll(() => draftNames(page)).toEqual(['Star 3', 'Star 2', 'Star']);
  await page.goto(link.slice(0, -12));
  await page.getByText('damaged or cut short').waitFor();
});

test.each(SCREENS)('opens on a picture that fits $width across, in both schemes', async (viewport) => {
  const page = await openSite('#/studio', { viewport, colorScheme: 'dark' });
  await page.locator('.sheet').getByRole('img', { name: 'Sea Turtle' }).waitFor();
  const { across, down } = await overflowOf(page);
  expect(across).toBe(0);
  const isCut = (name) => name.scrollWidth > name.clientWidth || name.scrollHeight > name.clientHeight + 1;
  for (const name of await page.locator('.name').all()) expect(await name.evaluate(isCut)).toBe(false);
  if (viewport.width > 360) expect(down).toBe(0);
  // The largest screen differs from the middle one only in scale.
  if (viewport.width < 1920) expect(await faultsInBothSchemes(page)).toEqual([]);
});

test('drafts saved to a file in one browser load in another', async () => {
  const page = await openSite('#/studio');
  await paste(page, disc('red'));
  await expect.poll(() => draftNames(page)).toHaveLength(1);
  const [saved] = await Promise.all([page.waitForEvent('download'), fromMenu(page, 'Drafts', 'Save everything')]);
  const other = await openSite('#/studio');
  const [chooser] = await Promise.all([
    other.waitForEvent('filechooser'),
    fromMenu(other, 'Drafts', 'Load from a file'),
  ]);
  await chooser.setFiles(await saved.path());
  await other
    .locator('.menu[open]')
    .getByRole('button', { name: /^Coral Reef/ })
    .click();
  await expect.poll(() => editor(other).textContent()).toBe(disc('red'));
});

test("a token's land and win are played and checked, and the backdrop reaches Replay", async () => {
  const theme = (win) => `import { reef } from 'turtleboard';
const lamp = {
  name: 'Lamp',
  draw: (t) => t.dot(150, 'red').wait(1),
  land(t) {
    t.dot(150, 'red').wait(0.1);
    t.dot(150, 'blue').wait(0.1);
  },
  win: ${win},
};
export default { title: 'Lamps', tokens: [lamp, ...reef.tokens.slice(1)], backdrop: (t) => t.dot(2000, 'blue') };`;
  const page = await openSite('#/studio', STILL);
  await paste(page, theme("(t) => t.forward('far')"));
  await button(page, /Error on line 9.*forward/).waitFor();
  await paste(page, theme('(t) => t.dot(9)'));
  await button(page, /"Lamp" takes time to draw/).waitFor();
  await button(page, /"Lamp" has a win that takes no time/).waitFor();
  expect(await button(page, /takes time to draw/).count()).toBe(1);

  await page.getByRole('radio', { name: 'land' }).check();
  await page.getByText('Call 2 of 2').waitFor();
  await expect.poll(() => middleColor(page)).toBe(BLUE);
  await page.getByLabel('Position').fill('100');
  await expect.poll(() => middleColor(page)).toBe(RED);
  await expect.poll(() => queryOf(page)).toMatchObject({ part: 'land' });
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.getByRole('radio', { name: 'Backdrop' }).check();
  await expect.poll(() => middleColor(page)).toBe(BLUE);

  await page.getByRole('radio', { name: 'Game' }).check();
  await page.getByRole('link', { name: 'Open in Replay' }).click();
  await expect.poll(() => page.locator('.replay [role=img]').getAttribute('aria-label')).toContain('Lamps');
  const blueDots = (await download(page, 'Save SVG')).toString().match(/fill="#00f"/g);
  expect(blueDots).toHaveLength(1);
});

test("Python's scale of colors is an error that leads to its line", async () => {
  const page = await openSite('#/studio');
  await paste(page, 'export default (t) => {\n  t.dot(9, [0.9, 0.4, 0.1]);\n  t.dot(3);\n};');
  await problems(page)
    .getByRole('button', { name: /230, 102, 26/ })
    .click();
  await expect.poll(() => cursorLine(page)).toContain('0.9');
});

test.each([390, 768, 860, 1280])('each view of a theme has pixels at %i across', async (width) => {
  const page = await openSite('#/studio?example=space', {
    ...STILL,
    viewport: { width, height: width < 400 ? 720 : 1024 },
  });
  for (const view of ['Game', 'Backdrop', 'All four', 'Token']) {
    await choose(page, view);
    const picture = page.locator('.easel :is(.paper, .true-size) canvas').first();
    await picture.waitFor();
    expect((await picture.boundingBox()).width).toBeGreaterThan(view === 'All four' ? 99 : 180);
    await expect.poll(async () => new Set(PNG.sync.read(await picture.screenshot()).data).size).toBeGreaterThan(50);
    expect((await overflowOf(page)).across).toBe(0);
  }
});

test('a picture is saved whole during play, and at its last whole call when paused', async () => {
  const page = await openSite('#/studio?starter=star');
  await paste(page, "export default (t) => t.speed(1).dot(9, 'red').forward(90).dot(9, 'blue').forward(900);");
  await page.getByText('Call 4 of 4').waitFor();
  const saved = async () => String(await download(page, 'Save SVG')).match(/#(ff0000|f00|0000ff|00f)\b|<path/g).length;
  const whole = await saved();
  await page.getByLabel('Speed').selectOption('0.25');
  await button(page, 'Play').click();
  expect(await saved()).toBe(whole);
  await page.getByLabel('Position').fill('30');
  await page.getByText('Call 1 of 4').waitFor();
  expect([await saved(), whole > 2]).toEqual([1, true]);
  const { data } = PNG.sync.read(await download(page, 'Save PNG'));
  expect(data.includes(Buffer.from([255, 0, 0, 255]))).toBe(true);
  await paste(page, disc('red'));
  await page.getByText('of 1').waitFor();
  expect(String((await download(page, 'Save GIF')).subarray(0, 6))).toBe('GIF89a');
});
