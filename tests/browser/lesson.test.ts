import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { built, fence, publish, tag } from '../lesson-page.ts';
import { accessibilityFaults } from './axe.ts';
import { newPage } from './page.ts';
import { AMPLE_TIME, button, overflowOf, soon } from './site.ts';

async function open(body, { script, ...options } = {}) {
  const page = await newPage({ script: `globalThis.turtleboardLongestRun = ${AMPLE_TIME};`, ...options });
  const asked = [];
  page.on('request', (request) => asked.push(request.url()));
  await page.goto(publish(body, { script }));
  const examples = page.locator('turtle-code');
  return { page, asked, examples, example: examples.first() };
}

const codesOf = (examples) => soon(() => examples.evaluateAll((all) => all.map(({ code }) => code)));
const setCode = (example, code) => example.evaluate((element, code) => (element.code = code), code);
const textOf = (example, selector) => soon(async () => (await example.locator(selector).allInnerTexts()).join('|'));
const focused = (page) =>
  page.evaluate(() => (document.activeElement.shadowRoot ?? document).activeElement.textContent);
const run = (example, code) =>
  example.evaluate(async (element, code) => {
    if (code) element.code = code;
    const { drawing, error, same } = await element.run();
    return {
      width: drawing?.width,
      same,
      error: error && { code: error.code, line: error.line, message: error.message },
    };
  }, code);

/** The color at a share of the way across and down the picture. */
const colorAt = (example, across = 0.5, down = 0.5) =>
  soon(() =>
    example.locator('canvas').evaluate(
      (canvas, [x, y]) =>
        canvas
          .getContext('2d')
          .getImageData(x * canvas.width, y * canvas.height, 1, 1)
          .data.join(),
      [across, down],
    ),
  );

test.each([
  ['a module', undefined],
  ['a classic script', '<script src="lesson.js"></script>'],
])('as %s, twenty examples cost under 15 KB until one is touched, and no key is lost meanwhile', async (_, script) => {
  const { page, asked, examples } = await open(tag('t.dot(50);', 'language="js"').repeat(20), { script });
  await button(examples.last(), 'Run').waitFor();
  const files = await Promise.all(asked.slice(1).map(async (url) => (await fetch(url)).text()));
  expect(files).toHaveLength(1);
  expect(gzipSync(files[0]).length).toBeLessThan(15_000);

  let release: () => void;
  const held = new Promise((resolve) => (release = resolve));
  await page.route('**/live-*', async (route) => route.continue(await held));
  await examples.nth(2).locator('> pre').click();
  await page.keyboard.type('t.le');
  release();
  await examples.nth(2).locator('.cm-focused').waitFor();
  await page.keyboard.type('ft(9);');
  await codesOf(examples.nth(2)).toEqual(['t.dot(50);t.left(9);']);
  expect(await page.locator('.cm-editor').count()).toBe(1);
});

test('Ctrl+Enter runs, and an error, a printed line and a shape each lead to their line', async () => {
  const code = "console.log('<b>hi</b>');\nconst size: number = 200;\nt.dot(size, 'red');\nt.left(90);";
  const { page, example } = await open(built(fence('ts turtleboard editable', code)));
  await page.evaluate(() => document.addEventListener('run', ({ detail }) => (window.width = detail.drawing?.width)));
  await example.locator('code').click();
  await page.keyboard.press('Control+Enter');
  await colorAt(example).toBe('255,0,0,255');
  expect(await page.evaluate(() => window.width)).toBeGreaterThan(200);
  await codesOf(example).toEqual([code]);
  await textOf(example, '.console samp').toBe('<b>hi</b>');
  await example.locator('canvas').click();
  await textOf(example, '.cm-activeLine').toBe("t.dot(size, 'red');");
  await example.locator('.console button').click();
  await textOf(example, '.cm-activeLine').toContain('console.log');
  await button(example, 'Step back').click();
  await textOf(example, '.code-running').toBe('t.left(90);');

  expect(await run(example, 't.dot(9);\nt.foward(1);')).toMatchObject({ error: { line: 2 } });
  await textOf(example, '.code-error').toContain('foward');
  await textOf(example, '[aria-live] .finding').toMatch(/^Error on line 2 .*Did you mean forward/);
  await colorAt(example).toBe('255,0,0,255');
});

test('Stop ends an endless loop and keeps its printing, and examples that run together take turns', async () => {
  const { page, example, examples } = await open(
    tag("console.log('in');\nwhile (true);") + tag('t.dot(20)') + tag('t.dot(60)'),
  );
  const running = run(example);
  await soon(() => page.workers().length).toBeGreaterThan(0);
  await soon(async () => {
    // Its worker may still have been starting.
    await page.waitForTimeout(500);
    await button(example, 'Stop').click();
    const printed = await example.locator('samp').allTextContents();
    if (printed.length === 0) await button(example, 'Run').click();
    return printed;
  }).toEqual(['in']);
  expect(await running).toMatchObject({ error: { code: 'stopped' } });
  await textOf(example, '.report [aria-live]').toBe('Stopped.');
  const [small, large] = await Promise.all([run(examples.nth(1)), run(examples.nth(2))]);
  expect(large.width - small.width).toBe(40);
  expect(await page.locator('iframe').count()).toBe(1);
});

test("Reset brings back the writer's code, Undo the reader's, and each lasts through a reload", async () => {
  const { page, example } = await open(tag('\n    t.dot(9);\n      t.left(1);\n  '));
  await codesOf(example).toEqual(['t.dot(9);\n  t.left(1);']);
  await run(example, 't.dot(30);');
  await button(example, 'Reset').click();
  await textOf(example, '.cm-line').toBe('t.dot(9);|  t.left(1);');
  expect(await example.locator('canvas').count()).toBe(0);
  await button(example, 'Undo').click();
  await textOf(example, '.cm-line').toBe('t.dot(30);');
  await page.reload();
  expect(await example.getByRole('textbox').inputValue()).toBe('t.dot(30);');
  await example.evaluate((element) => element.reset());
  await page.reload();
  await codesOf(example).toEqual(['t.dot(9);\n  t.left(1);']);
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test('edits stay with their example and page, and a reader is told of a change', async () => {
  const [one, two] = [tag('t.dot(1);'), tag('t.circle(2);')];
  const { page, examples } = await open(one + two + two);
  await setCode(examples.nth(0), 'first');
  await setCode(examples.nth(2), 'third');
  await page.goto(publish(one + two + two, { name: 'other.html' }));
  await codesOf(examples).toEqual(['t.dot(1);', 't.circle(2);', 't.circle(2);']);
  await page.goto(`${publish(tag('t.home();') + tag('t.dot(11);') + two + two)}?from=mail#/2`);
  await codesOf(examples).toEqual(['t.home();', 'first', 't.circle(2);', 'third']);
  await textOf(examples.nth(1), '.notice').toContain('This example has changed');
  await textOf(examples.nth(3), '.notice').toContain('your saved changes');
  await button(examples.nth(1), 'Reset').click();
  await codesOf(examples.nth(1)).toEqual(['t.dot(11);']);
});

test('an example follows another tab, and keeps code that was set before it was on the page', async () => {
  const { page, example, examples } = await open(tag('t.dot(1);'));
  const other = await page.context().newPage();
  await other.goto(page.url());
  await setCode(other.locator('turtle-code'), 'from the other tab');
  await codesOf(example).toEqual(['from the other tab']);
  await page.evaluate(() =>
    document.body.append(Object.assign(document.createElement('turtle-code'), { code: 'early' })),
  );
  await codesOf(examples).toEqual(['from the other tab', 'early']);
});

test('full screen enlarges the picture', async () => {
  const { example } = await open(tag('t.circle(30);'));
  await run(example);
  await button(example, 'Full screen').click();
  await soon(async () => (await example.locator('canvas').boundingBox()).height).toBeGreaterThan(600);
});

test('a reader is told if the browser will not keep their changes', async () => {
  const { page, example } = await open(tag('t.dot(1);'));
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new Error('Full');
    };
  });
  expect(await run(example, 't.dot(40);')).toMatchObject({ error: undefined });
  await textOf(example, '.notice').toContain('not saving your changes');
});

test('Tab goes through, indents once the reader has typed, and the page hears no typing', async () => {
  const { page, example } = await open(tag('t.dot(1);'));
  await page.evaluate(() => addEventListener('keydown', ({ key }) => (window.heard = [...(window.heard ?? []), key])));
  await page.keyboard.press('Tab');
  await example.locator('.cm-focused').waitFor();
  await page.keyboard.press('Tab');
  expect(await focused(page)).toBe('Run');
  await page.keyboard.press('Shift+Tab');
  for (const key of ['End', '/', 'Tab', 'Escape', 'Tab']) await page.keyboard.press(key);
  expect(await focused(page)).toBe('Run');
  await codesOf(example).toEqual(['  t.dot(1);/']);
  expect(await page.evaluate(() => window.heard)).not.toContain('/');
});

test("an example imports its page's named blocks, as the reader has them", async () => {
  const shapes = (color) => `// shapes.js\nexport const disc = (t) => t.dot(90, '${color}');`;
  const using = "import { disc } from './shapes.js';\nt.use(disc);";
  const { examples } = await open(
    built(fence('js turtleboard editable', shapes('red')) + fence('js turtleboard editable', using)),
  );
  await setCode(examples.first(), shapes('blue').replace('// shapes.js', ''));
  await run(examples.last());
  await colorAt(examples.last()).toBe('0,0,255,255');
  expect((await run(examples.last(), "import './other.js';")).error.message).toContain('No block of code on this page');
});

test.each([
  ['language="ruby"', 'The language must be'],
  ['widht="3"', 'Did you mean "width"?'],
  ['ignore="size"', '"ignore" must be'],
  ['goal="star.py"', 'Set its property'],
])('%s is refused', async (attribute, words) => {
  const { example } = await open(tag('t.dot(9);', attribute));
  expect((await run(example)).error.message).toContain(words);
  await textOf(example, '.finding').toContain(words);
});

describe('an exercise', () => {
  const SQUARE = 't.penSize(6).left(90);\nfor (let i = 0; i < 4; i++) t.forward(100).right(90);';

  test('shows its goal in pale, says what differs, and stays ticked', async () => {
    const { page, example } = await open(
      built(fence('js turtleboard editable goal=square.js', 't.penSize(6).forward(100);')),
    );
    expect(await run(example)).toMatchObject({ same: false, error: undefined });
    await colorAt(example, 0.5, 0.9).toBe('0,0,0,255');
    await colorAt(example, 0.5, 0.1).toMatch(/^19\d,19\d,19\d,255$/);
    await textOf(example, '.report [aria-live]').toContain('Something is missing');
    await example.getByAltText('How the drawing differs').waitFor();
    expect(await example.getByText('Solved').isVisible()).toBe(false);
    const besideRun = () => example.locator('.bar').evaluate((bar) => getComputedStyle(bar, '::after').content);
    expect(await besideRun()).toContain('Not yet');
    expect(await run(example, `${SQUARE}\nt.oops();`)).toMatchObject({ same: false });
    expect(await run(example, SQUARE)).toMatchObject({ same: true });
    await textOf(example, '.report [aria-live]').toBe('Your drawing matches the model.');
    await run(example, 't.dot(5);');
    expect(await besideRun()).toBe('none');
    await page.reload();
    await example.getByText('Solved').waitFor();
  });

  test('has the random numbers of its goal, and shows a goal from Python on a dark page', async () => {
    const random = readFileSync('tests/fixtures/lesson/random.js', 'utf8');
    const body = built(
      fence('js turtleboard editable goal=random.js', random) +
        fence('js turtleboard editable goal=star.py', 't.dot(1)'),
    );
    const { example, examples } = await open(body, { colorScheme: 'dark' });
    expect(await run(example)).toMatchObject({ same: true });
    await example.evaluate((element) => (element.goal = (t) => t.dot(t.random(10, 500))));
    expect(await run(example, 't.dot(t.random(10, 500))')).toMatchObject({ same: true });
    await run(examples.last());
    await colorAt(examples.last(), 0.02, 0.02).toBe('255,255,255,255');
  });

  test('takes a goal from a script, even before lesson.js has loaded', async () => {
    const early = "<script>document.querySelector('turtle-code').goal = (t) => t.dot(80, 'black');</script>";
    const { example } = await open(tag('', 'ignore="color, position"') + early);
    await colorAt(example).toMatch(/^19\d,19\d,19\d,255$/);
    expect(await run(example, "t.teleport(50, 9).dot(80, 'red');")).toMatchObject({ same: true });
    await example.evaluate((element) => (element.goal = 't.dot(20);'));
    expect(await run(example)).toMatchObject({ same: false });
    expect(await run(example, 't.dot(20);')).toMatchObject({ same: true });
  });
});

test('Python comes once, with its first Run, and then asks, draws and is judged without its turtle', async () => {
  const asking = "from turtle import *\nhideturtle()\nprint('Hello')\ndot(int(input('Size? ')), input('Color? '))";
  const { page, asked, example, examples } = await open(
    built(
      fence('python turtleboard editable', asking) + fence('py turtleboard editable goal=star.py ignore=color', ''),
    ),
  );
  const fetched = () => asked.filter((url) => url.endsWith('.wasm'));
  await example.locator('code').click();
  await example.locator('.tok-keyword').first().waitFor();
  expect(fetched()).toEqual([]);
  await button(example, 'Run').click();
  await example.getByRole('progressbar').waitFor();
  await example.getByLabel('Size?').waitFor({ timeout: AMPLE_TIME });
  await page.keyboard.type('120\n');
  await example.getByLabel('Color?').waitFor();
  await page.keyboard.type('blue\n');
  await colorAt(example).toBe('0,0,255,255');
  await textOf(example, 'samp').toBe('Hello|Size? 120|Color? blue');

  const star = 'import turtle\nturtle.pensize(3)\nfor i in range(5):\n    turtle.forward(150)\n    turtle.right(144)';
  expect(await run(examples.last(), star)).toMatchObject({ same: true });
  expect(await run(examples.last(), `${star}\nturtle.bakc(1)`)).toMatchObject({ same: false, error: { line: 6 } });
  expect(fetched()).toHaveLength(1);
});

test("without Python's files, it says how to put them there", async () => {
  const { page, example } = await open(tag('print(1)', 'language="python" pyodide="elsewhere"'));
  // As a host does that answers with its front page.
  await page.route('**/elsewhere/*', (route) => route.fulfill({ contentType: 'text/html', body: '' }));
  expect((await run(example)).error).toMatchObject({ code: 'no-python' });
  await textOf(example, '.finding').toMatch(/not at http:.*\/a\/folder\/elsewhere\/\. .*npm install pyodide/);
});

test('it fits a phone, follows the page into the dark, and prints as code and a picture', async () => {
  const body = built(
    fence('js turtleboard editable goal=square.js', `t.forward(100); // ${'long '.repeat(40)}`).repeat(2),
  );
  const { page, example, examples } = await open(body, { viewport: { width: 360, height: 740 }, colorScheme: 'dark' });
  await run(example, 't.forward(50); console.log(1);');
  await colorAt(example).toBe('20,28,38,255');
  expect(await accessibilityFaults(page)).toEqual([]);
  expect((await overflowOf(page)).across).toBe(0);
  await page.evaluate(() => (document.documentElement.style.colorScheme = 'light'));
  await colorAt(example).toBe('255,255,255,255');
  expect(await accessibilityFaults(page)).toEqual([]);

  await page.emulateMedia({ media: 'print' });
  const seen = (each) =>
    soon(() =>
      each
        .locator(':is(pre, img, .picture > svg, canvas, button, .cm-editor, textarea):visible')
        .evaluateAll((all) => all.map(({ localName }) => localName).sort()),
    );
  await seen(example).toEqual(['pre', 'svg']);
  expect(await example.locator('pre:visible').innerText()).toContain('t.forward(50)');
  await seen(examples.last()).toEqual(['img', 'pre']);
});
