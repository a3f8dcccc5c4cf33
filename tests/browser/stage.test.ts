import { readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import fc from 'fast-check';
import { draw, drawGame, duration, frameAt, randomGame, toSVG } from 'turtleboard';
import { afterAll, describe, expect, test } from 'vitest';
import { paletteFor, pictures } from '../pictures.ts';
import { colorAt, decode, flatPixelsApart, pixelsApart, render } from '../pixels.ts';
import { perform, programs } from '../programs.ts';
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
    const shown = await canvasOf(page);
    const left = `snapshots/${name}.chromium.new.png`;
    const apart = pixelsApart(decode(shown), decode(readFileSync(`snapshots/${name}.png`)));
    if (apart > 0) writeFileSync(left, shown);
    expect(apart, `Look at ${left}`).toBe(0);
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

test('turtleOn shows the turtle walking, and it stays in sight on the still picture', async () => {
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
  const waiting = draw((t) => t.place(drawing).teleport(80, 80).left(90).speed(1).penUp().forward(9), {
    width: 200,
    height: 200,
  });
  expect(pixelsApart(decode(await canvasOf(page)), await render(frameAt(waiting, 0)))).toBe(0);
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
  expect(colorAt(decode(await canvasOf(page)), 85, 0)).toBe('#ff0000ff');
});

test('random programs look the same on the stage and as SVG as they do in Node', async () => {
  const sheet = { width: 160, height: 160, background: 'white', speed: 4 };
  const drawings = fc.sample(programs, { seed: 9, numRuns: 60 }).map((calls) => draw((t) => perform(t, calls), sheet));
  const frames = drawings.flatMap((drawing) => [0.6, 1].map((share) => [drawing, share * duration(drawing)]));
  const shown = await page.evaluate(async (json) => {
    window.player?.destroy();
    paper.style.cssText = 'width:160px;height:160px';
    const pictures = [];
    for (const [drawing, time] of JSON.parse(json)) {
      const player = Turtleboard.mount(paper, drawing, { animated: false });
      const canvas = paper.querySelector('canvas');
      player.seek(time);
      const staged = canvas.toDataURL();
      const image = new Image();
      image.src = `data:image/svg+xml,${encodeURIComponent(Turtleboard.toSVG(Turtleboard.frameAt(drawing, time)))}`;
      await image.decode();
      canvas.getContext('2d').drawImage(image, 0, 0);
      pictures.push([staged, canvas.toDataURL()]);
      player.destroy();
    }
    return pictures;
  }, JSON.stringify(frames));
  for (const [i, [drawing, time]] of frames.entries()) {
    const truth = await render(frameAt(drawing, time));
    const apart = shown[i].map((url) => flatPixelsApart(truth, decode(Buffer.from(url.split(',')[1], 'base64'))));
    expect(apart, `frame ${i}`).toEqual([0, 0]);
  }
});

test('a live turtle and its clones stay in sight, even after a clear', async () => {
  const page = await open();
  await page.evaluate(() => {
    paper.style.cssText = 'width:200px;height:200px';
    window.t = Turtleboard.turtleOn(paper, { width: 200, height: 200, background: 'white', speed: 0 });
  });
  const seen = async () => {
    const image = decode(await canvasOf(page));
    return [-60, 0, 30, 60].map((x) => colorAt(image, x, 4) !== '#ffffffff');
  };
  expect(await seen()).toEqual([false, true, false, false]);
  await page.evaluate(() => void t.penSize(12).forward(60).clone().teleport(-60, 0));
  expect(await seen()).toEqual([true, true, true, true]);
  await page.evaluate(() => void t.clear());
  expect(await seen()).toEqual([true, false, false, true]);
});

test('the steered turtle follows the keys, and a click clears its lines', async () => {
  const page = await newPage();
  await page.goto(pathToFileURL(resolve('examples/steer.html')).href);
  const painted = async () => {
    const { data } = decode(await canvasOf(page));
    const pixels = new Uint32Array(data.buffer, data.byteOffset, data.length / 4);
    return pixels.filter((pixel) => pixel !== pixels[0]).length;
  };
  // The turtle covers about 300 pixels, and each step 150.
  await page.locator('canvas').click();
  await expect.poll(() => page.evaluate('t.player.playing')).toBe(false);
  const turtleAlone = await painted();
  expect(turtleAlone).toBeCloseTo(300, -2.5);
  for (let i = 0; i < 4; i++) await page.keyboard.press('ArrowUp');
  await expect.poll(painted).toBeGreaterThan(turtleAlone + 450);
});

test.each(['no-preference', 'reduce'])('a click drops a token and only that moves, with motion %s', async (motion) => {
  const page = await newPage({ reducedMotion: motion });
  await page.goto(pathToFileURL(resolve('examples/drop.html')).href);
  const { width } = await page.locator('canvas').boundingBox();
  const click = (x, y) =>
    page.locator('canvas').click({ position: { x: width * (0.5 + x / 790), y: width * (0.5 - y / 790) } });
  await page.keyboard.press('a');
  await click(-380, 0);
  await expect.poll(() => page.evaluate('player.playing')).toBe(false);
  await page.evaluate(() => {
    const canvas = document.querySelector('canvas');
    const leftHalf = () => canvas.getContext('2d').getImageData(0, 0, canvas.width / 2, canvas.height).data;
    const before = leftHalf();
    window.moved = [];
    // The frame at time 0 is painted over before the page shows it.
    player.on(
      'time',
      (time) => time > 0 && moved.push(leftHalf().filter((level, i) => Math.abs(level - before[i]) > 60).length),
    );
  });
  await click(200, 150);
  await expect.poll(() => page.evaluate('player.playing')).toBe(false);
  const [moves, moved] = await page.evaluate('[moves.join(" "), moved]');
  expect([moves, Math.max(...moved), moved.length > 1]).toEqual(['a,1 f,2', 0, motion !== 'reduce']);
  expect(await page.getByRole('img').getAttribute('aria-label')).toContain('f: Clownfish');
});

test("a token is dragged around a page's own Konva stage, and has a time", async () => {
  const page = await newPage();
  await page.goto(pathToFileURL(resolve('examples/drag.html')).href);
  const middle = () =>
    page.evaluate(() => {
      const [stage] = Konva.stages;
      const { x, y, width, height } = stage.findOne((node) => 'time' in node).getClientRect();
      const { left, top } = stage.content.getBoundingClientRect();
      return [left + x + width / 2, top + y + height / 2];
    });
  const [x, y] = await middle();
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 40, y + 30, { steps: 2 });
  await page.mouse.up();
  expect(await middle()).toEqual([expect.closeTo(x + 40, -0.5), expect.closeTo(y + 30, -0.5)]);

  const colors = await page.evaluate(() => {
    const drawing = Turtleboard.draw((t) => t.dot(20, 'red').wait(1).dot(20, 'blue'));
    const shape = Turtleboard.konvaShape(drawing);
    const color = () => [...shape.toCanvas({ pixelRatio: 2 }).getContext('2d').getImageData(44, 44, 1, 1).data];
    return [shape.size(), color(), shape.time(0.5) && color(), shape.setAttr('time', 1) && color()];
  });
  expect(colors).toEqual([{ width: 44, height: 44 }, [0, 0, 255, 255], [255, 0, 0, 255], [0, 0, 255, 255]]);
});

test("a konvaShape's clone has a time and a size of its own, and outlives the first", async () => {
  const page = await newPage();
  await page.addScriptTag({ path: 'dist/turtleboard.js' });
  const seen = await page.evaluate(() => {
    const shape = Turtleboard.konvaShape(Turtleboard.draw((t) => t.dot(20, 'red').wait(1).dot(20, 'blue')));
    const [early, large] = [shape.clone().time(0.5), shape.clone({ time: 0, width: 200, height: 200 })];
    const look = (each) => {
      const middle = each
        .toCanvas()
        .getContext('2d')
        .getImageData(each.width() / 2, each.height() / 2, 1, 1);
      return [each.time(), middle.data.join()];
    };
    return [look(shape), look(early), shape.destroy() && look(large), look(large.clone().time(1))];
  });
  const [red, blue] = ['255,0,0,255', '0,0,255,255'];
  expect(seen).toEqual([
    [1, blue],
    [0.5, red],
    [0, red],
    [1, blue],
  ]);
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
