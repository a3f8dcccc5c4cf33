import fc from 'fast-check';
import { draw, drawGame, duration, fixedGames, frameAt, toSVG } from 'turtleboard';
import { expect, test } from 'vitest';
import { colorAt, decode, pixelsApart, render } from '../pixels.ts';
import { perform, programs } from '../programs.ts';
import { launch } from './chromium.ts';
import { newPage } from './page.ts';

const PAGE = '<!doctype html><body style="margin:0">';
const image = (svg) => `<img src="data:image/svg+xml,${encodeURIComponent(svg)}">`;

async function pageFor({ width, height }) {
  const page = await newPage({ viewport: { width, height } });
  await page.setContent(PAGE);
  return page;
}

const sessions = new WeakMap();

/** Straight from Chromium, since Playwright prepares the page afresh for each of hundreds of shots. */
async function shot(page, { width, height }) {
  if (!sessions.has(page)) sessions.set(page, await page.context().newCDPSession(page));
  const options = { clip: { x: 0, y: 0, width, height, scale: 1 }, optimizeForSpeed: true };
  const { data } = await sessions.get(page).send('Page.captureScreenshot', options);
  return decode(Buffer.from(data, 'base64'));
}

/** Shows an SVG, and holds its animations at `time`. */
function show([svg, time]) {
  document.body.innerHTML = svg;
  // No script reaches the animations under a <use>, so each drawing that is played is copied out, inner ones first.
  for (const use of document.querySelectorAll('use[style^="--"]')) {
    const copy = document.createElementNS(use.namespaceURI, 'g');
    for (const name of ['style', 'class', 'transform'])
      if (use.hasAttribute(name)) copy.setAttribute(name, use.getAttribute(name));
    copy.append(document.querySelector(use.href.baseVal).cloneNode(true));
    use.replaceWith(copy);
  }
  for (const animation of document.getAnimations()) {
    animation.currentTime = 1000 * time;
    // While it runs, Chromium slides a ready-made layer about, which blurs it between pixels.
    if (!animation.effect.target.closest('defs')) animation.commitStyles();
    animation.cancel();
  }
}

async function expectFrames(page, drawing, times) {
  const animated = toSVG(drawing, { animated: true });
  for (const time of times) {
    await page.evaluate(show, [animated, time]);
    const sought = await shot(page, drawing);
    await page.evaluate(show, [toSVG(frameAt(drawing, time % (duration(drawing) + 2))), 0]);
    // Along a curve, CSS moves the turtle in short straight steps.
    expect(pixelsApart(sought, await shot(page, drawing)), `at ${time} s`).toBeLessThanOrEqual(25);
  }
}

test('seeking an animated game finds the frames that frameAt gives, the rest, and the next loop', async () => {
  const game = drawGame(fixedGames.win);
  const end = duration(game);
  // Only a paused player shows a marker's own instant, when every token is at rest.
  const [landing, winning] = [game.markers[4].time + 0.11, game.markers[13].time - 1.01];
  await expectFrames(await pageFor(game), game, [0, 0.3, landing, 5.55, winning, end - 0.3, end + 1.9, end + 2.3]);
});

test('so does seeking any program', async () => {
  const size = { width: 200, height: 200 };
  const page = await pageFor(size);
  await fc.assert(
    fc.asyncProperty(programs, (calls) => {
      // A line of one pixel is all edge, and where it retraces itself Chromium shades it otherwise once it is dashed.
      const drawing = draw((t) => perform(t.penSize(2), calls), { ...size, speed: 2, background: 'white' });
      return expectFrames(
        page,
        drawing,
        [0.137, 0.519, 0.873, 1].map((share) => share * duration(drawing)),
      );
    }),
    { seed: 2, numRuns: 25, endOnFailure: true },
  );
});

test('each use of a played drawing has a clock of its own', async () => {
  const blink = draw((t) => t.dot(20, 'blue').wait(100).dot(20, 'red').wait(100));
  const play = (t, x) => t.teleport(x, 0).place(blink, { play: true });
  const drawing = draw((t) => [-30, 0, 30].map((x) => play(t, x)), { width: 100, height: 50, background: 'white' });
  const page = await pageFor(drawing);
  // 250 seconds in, by starting every animation that much earlier.
  const svg = toSVG(drawing, { animated: true }).replace(
    /linear infinite( var\([\w-]+\))?/g,
    (_, delay = ' 0s') => `linear infinite calc(${delay} - 250s)`,
  );
  await page.setContent(PAGE + svg);
  const shown = await shot(page, drawing);
  expect([-30, 0, 30].map((x) => colorAt(shown, x, 0))).toEqual(['#ff0000ff', '#0000ffff', '#ffffffff']);
});

const late = draw((t) => t.dot(40, 'blue').wait(600).dot(40, 'red'), { width: 50, height: 50 });

test('inside an <img> it plays, and one that does not loop ends on the still picture', async () => {
  const quick = draw((t) => t.dot(40, 'blue').wait(0.2).dot(40, 'red'), { width: 50, height: 50 });
  const page = await newPage();
  await page.setContent(PAGE + image(toSVG(late, { animated: true })));
  expect(colorAt(await shot(page, late), 0, 0)).toBe('#0000ffff');
  expect(toSVG(quick, { animated: true, loop: false })).not.toContain('infinite');
  await page.setContent(PAGE + image(toSVG(quick, { animated: true, loop: false })));
  await expect.poll(async () => colorAt(await shot(page, quick), 0, 0)).toBe('#ff0000ff');
});

test('with reduced motion an <img> shows the still picture', async () => {
  const calm = await launch('--force-prefers-reduced-motion');
  try {
    const page = await calm.newPage({ viewport: { width: 1400, height: 900 }, reducedMotion: null });
    for (const drawing of [late, drawGame(fixedGames.win)]) {
      await page.setContent(PAGE + image(toSVG(drawing)));
      const still = await shot(page, drawing);
      await page.setContent(PAGE + image(toSVG(drawing, { animated: true })));
      expect(pixelsApart(await shot(page, drawing), still)).toBe(0);
    }
  } finally {
    await calm.close();
  }
});

test.each([
  ['light', '#ffffffff'],
  ['dark', '#141c26ff'],
])("the auto palette follows a page's %s scheme, inline and in an <img>", async (scheme, paper) => {
  const sheet = draw(() => {}, { width: 50, height: 50, background: 'paper' });
  const svg = toSVG(sheet, { palette: 'auto' });
  const page = await newPage();
  for (const picture of [svg, image(svg)]) {
    await page.setContent(`${PAGE}<div style="color-scheme:${scheme};background:red">${picture}</div>`);
    expect(colorAt(await shot(page, sheet), 0, 0)).toBe(paper);
  }
});

test.each([
  ['light', ['#fffff0ff', '#008080ff', '#ff0000ff']],
  ['dark', ['#141c26ff', '#ffd700ff', '#0000ffff']],
])("two palettes of one's own follow a page's %s scheme, see-through colors too", async (scheme, colors) => {
  const dots = (t) => t.dot(20, 'accent').teleport(30, 0).dot(20, 'red').dot(20, 'muted');
  const sheet = draw(dots, { width: 100, height: 50, background: 'paper' });
  const light = { paper: 'ivory', accent: 'teal', muted: '#00ff0000' };
  const page = await newPage();
  const svg = toSVG(sheet, { palette: { light, dark: { accent: 'gold', muted: 'blue' } } });
  await page.setContent(`${PAGE}<div style="color-scheme:${scheme}">${image(svg)}</div>`);
  const shown = await shot(page, sheet);
  expect([-30, 0, 30].map((x) => colorAt(shown, x, 0))).toEqual(colors);
});

test('a line both plays and follows the scheme, and on paper is finished and light', async () => {
  const line = (t) => t.penColor('accent').penSize(10).teleport(-40, 0).wait(600).forward(80);
  const sheet = draw(line, { width: 100, height: 50, background: 'paper', speed: 1 });
  const page = await pageFor(sheet);
  const svg = toSVG(sheet, { palette: 'auto', animated: true });
  await page.setContent(`${PAGE}<div style="color-scheme:dark">${svg}</div>`);
  const middle = async () => colorAt(await shot(page, sheet), 0, 0);
  expect(await middle()).toBe('#141c26ff');
  await page.emulateMedia({ reducedMotion: 'reduce' });
  expect(await middle()).toBe('#62bdf7ff');
  await page.emulateMedia({ reducedMotion: 'no-preference', media: 'print' });
  expect(pixelsApart(await shot(page, sheet), await render(sheet))).toBe(0);
});

test('an inline picture styles nothing but itself', async () => {
  const svgs = [late, drawGame(fixedGames.tie)].map((drawing) => toSVG(drawing, { animated: true, palette: 'auto' }));
  const names = svgs.map((svg) => [...svg.matchAll(/(?:@keyframes |[{}>][.#])([a-z][\w-]*)/g)].map(([, name]) => name));
  expect(names[0].length).toBeGreaterThan(0);
  expect(names[0].filter((name) => names[1].includes(name))).toEqual([]);
  const page = await newPage();
  await page.setContent(`${PAGE}<p>Notes</p>${svgs.join('')}`);
  expect(await page.$eval('p', (p) => [getComputedStyle(p).colorScheme, p.getAnimations().length])).toEqual([
    'normal',
    0,
  ]);
});
