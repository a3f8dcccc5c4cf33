import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { draw, drawGame, randomGame, toSVG } from 'turtleboard';
import { afterAll, describe, expect, test } from 'vitest';
import { paletteFor, pictures } from '../pictures.ts';
import { colorAt, decode, pixelsApart, render, snapshotFault } from '../pixels.ts';
import { browser } from './chromium.ts';
import { newPage } from './page.ts';

const viewport = { width: 1400, height: 1200 };

async function withPaper(page) {
  await page.setContent('<!doctype html><body style="margin:0"><div id="paper"></div>');
  await page.addScriptTag({ path: 'dist/turtleboard.js' });
  return page;
}

const open = async (options = {}) => withPaper(await newPage({ viewport, ...options }));
const page = await withPaper(await browser.newPage({ viewport }));
afterAll(() => page.close());
const canvasOf = async (page) =>
  Buffer.from((await page.$eval('canvas', (canvas) => canvas.toDataURL())).split(',')[1], 'base64');

describe.each(Object.keys(pictures))('%s', (name) => {
  const [drawing, palette] = [pictures[name](), paletteFor(name)];

  test('on the Konva stage is the approved picture', async () => {
    await page.evaluate(
      ([json, palette]) => {
        const drawing = JSON.parse(json);
        window.player?.destroy();
        paper.style.cssText = `width:${drawing.width}px;height:${drawing.height}px`;
        window.player = Turtleboard.mount(paper, drawing, { palette, animated: false });
      },
      [JSON.stringify(drawing), palette],
    );
    expect(snapshotFault(name, await canvasOf(page), 'chromium')).toBeUndefined();
  });

  test('as SVG is the same as its PNG, and the same bytes in Chromium as in Node', async () => {
    const svg = toSVG(drawing, { palette });
    const shown = await page.evaluate(async (svg) => {
      const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
      await image.decode();
      const canvas = Object.assign(document.createElement('canvas'), { width: image.width, height: image.height });
      canvas.getContext('2d').drawImage(image, 0, 0);
      return canvas.toDataURL().split(',')[1];
    }, svg);
    // SVG is rounded to a hundredth of a pixel, which tips a few pixels on an edge.
    const apart = pixelsApart(decode(Buffer.from(shown, 'base64')), await render(drawing, { palette }));
    expect(apart).toBeLessThanOrEqual((drawing.width * drawing.height) / 10_000);
    const written = await page.evaluate(
      ([json, palette]) => Turtleboard.toSVG(JSON.parse(json), { palette }),
      [JSON.stringify(drawing), palette],
    );
    expect(written).toBe(svg);
  });
});

test('a seeded game recorded in Chromium gives the bytes that it does in Node', async () => {
  expect(await page.evaluate(() => Turtleboard.toSVG(Turtleboard.drawGame(Turtleboard.randomGame('é'))))).toBe(
    toSVG(drawGame(randomGame('é'))),
  );
});

test.each([1, 1.5, 2])(
  'at a pixel ratio of %d the stage fits its container, sharply, and exports at its own size',
  async (ratio) => {
    const page = await open({ deviceScaleFactor: ratio });
    const drawing = draw((t) => t.penSize(3).star(5, 40), { width: 200, height: 100, background: 'white' });
    await page.evaluate((drawing) => {
      paper.style.width = '600px';
      Turtleboard.mount('#paper', drawing);
    }, drawing);
    expect(pixelsApart(decode(await canvasOf(page)), await render(drawing, { scale: 3 * ratio }))).toBe(0);
    expect(
      pixelsApart(decode(await page.locator('#paper').screenshot()), await render(drawing, { scale: 3 * ratio })),
    ).toBe(0);
    await page.evaluate(() => Object.assign(paper.style, { width: '400px', height: '100px' }));
    const box = { x: 100, y: 0, width: expect.closeTo(200, 1), height: expect.closeTo(100, 1) };
    await expect.poll(() => page.locator('canvas').boundingBox()).toEqual(box);
    const exported = await page.evaluate(async (drawing) => [...(await Turtleboard.toPNG(drawing))], drawing);
    expect(pixelsApart(decode(exported), await render(drawing))).toBe(0);
  },
);

test('turtleOn shows the turtle walking, and ends on the still picture', async () => {
  const page = await open();
  const drawing = await page.evaluate(async () => {
    paper.style.cssText = 'width:200px;height:200px';
    window.t = Turtleboard.turtleOn(paper, { width: 200, height: 200, background: 'white' });
    t.fillColor('gold').beginFill().forward(80).left(90);
    await new Promise((resolve) => t.player.on('end', resolve));
    t.forward(80).endFill();
    await new Promise((resolve) => t.player.on('end', resolve));
    return t.drawing();
  });
  expect(pixelsApart(decode(await canvasOf(page)), await render(drawing))).toBe(0);
  await page.evaluate(() => t.player.seek(0.0175));
  const walking = decode(await canvasOf(page));
  expect([colorAt(walking, 40, -4) === '#ffffffff', colorAt(walking, 70, 0)]).toEqual([false, '#ffffffff']);
});

test('turtleOn draws back to keep a large drawing in sight', async () => {
  const page = await open();
  await page.evaluate(() => {
    paper.style.cssText = 'width:200px;height:200px';
    Turtleboard.turtleOn(paper, { speed: 0 }).teleport(2000, 0).dot(400, 'red');
  });
  expect(colorAt(decode(await canvasOf(page)), 90, 0)).toBe('#ff0000ff');
});

test('a plain HTML file draws with one script tag', async () => {
  const page = await newPage();
  await page.goto(pathToFileURL(resolve('examples/turtle-on.html')).href);
  await expect.poll(async () => new Set(decode(await canvasOf(page)).data).size).toBeGreaterThan(50);
});

test("in a page with no doctype, an empty element takes the picture's shape", async () => {
  const page = await newPage();
  await page.setContent('<div id="paper" style="width:600px"></div>');
  await page.addScriptTag({ path: 'dist/turtleboard.js' });
  await page.evaluate(
    () =>
      void Turtleboard.mount(
        paper,
        Turtleboard.draw(() => {}, { width: 200, height: 100 }),
      ),
  );
  expect(await page.locator('#paper').boundingBox()).toMatchObject({ width: 600, height: 300 });
});
