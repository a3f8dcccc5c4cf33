// @vitest-environment jsdom
import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';

globalThis.jest = vi;
await import('jest-canvas-mock');
const { draw, duration, frameAt, toSVG } = await import('turtleboard');
const { everyNode } = await import('../../src/drawing/scene.ts');
const { turtleOn } = await import('../../src/entries/canvas.ts');
const { FrameRenderer } = await import('../../src/player/konva-shape.ts');
const { pageBackend } = await import('../../src/render/canvas/backend.ts');
const { nodeBackend } = await import('../../src/render/canvas/node-backend.ts');
const { flatPixelsApart, render } = await import('../pixels.ts');
const { perform, programs } = await import('../programs.ts');

// The page's canvases are mocks, so each frame is painted on a real one.
Object.assign(pageBackend, await nodeBackend());
const { paint } = FrameRenderer.prototype;
let [shown, context] = [];

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['requestAnimationFrame', 'cancelAnimationFrame'] });
  vi.spyOn(FrameRenderer.prototype, 'paint').mockImplementation(function (_, time) {
    [shown, context] = [this.scene, pageBackend.newContext(120, 120)];
    paint.call(this, context, time);
  });
});

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

const sheet = { width: 120, height: 120, background: 'white', speed: 0 };
const live = (options = {}) => turtleOn(document.createElement('div'), { ...sheet, ...options });
const withoutTurtles = (scene) => ({ ...scene, trails: [], symbols: scene.symbols.map(withoutTurtles) });
const pixelsFrom = async (drawing) => flatPixelsApart(context.getImageData(0, 0, 120, 120), await render(drawing));

/** It counts as 10,000 segments each time that it is placed, and paints nothing. */
const ballast = draw((t) => t.circle(9, 360, 9_999).clear());

/** Runs so many frames of a game, and plays each to its end. */
function run(t, frames, frame) {
  for (let i = 0; i < frames; i++) {
    frame(i);
    t.player.seek(Infinity);
  }
}

test('whatever is drawn, sought and forgotten, a live turtle shows the frames that draw gives', {
  tags: 'slow',
}, async () => {
  const turn = fc.record({ calls: programs, seeks: fc.array(fc.nat(100), { maxLength: 2 }), isLong: fc.boolean() });
  function take(t, { calls, isLong }) {
    perform(t, calls);
    if (isLong) t.remove(t.group(() => Array.from({ length: 21 }, () => t.place(ballast))));
  }
  await fc.assert(
    fc.asyncProperty(fc.array(turn, { minLength: 4, maxLength: 6 }), fc.constantFrom(0, 4), async (turns, speed) => {
      const t = live({ speed, showTurtle: false });
      for (const [i, { seeks }] of turns.entries()) {
        take(t, turns[i]);
        const whole = draw((t) => turns.slice(0, i + 1).map((each) => take(t, each)), { ...sheet, speed });
        t.player.pause();
        for (const percent of seeks) {
          t.player.seek(duration(whole) * Math.min(1, percent / 70));
          expect(await pixelsFrom(frameAt(withoutTurtles(whole), t.player.time))).toBe(0);
        }
        if (i === turns.length - 1) expect(flatPixelsApart(await render(t.drawing()), await render(whole))).toBe(0);
      }
    }),
    { seed: 5, numRuns: 40 },
  );
});

const GAMES = {
  clear: (t) => (i) =>
    t
      .clear()
      .teleport(i % 50, 0)
      .fill(() => t.star(5, 9))
      .write(i % 9),
  'clear, at a walk': (t) => (i) => t.speed(10).clear().forward(9).left(i).marker('step'),
  'clear, of groups and clips': (t) => () => t.clear().group(() => t.local({ clip: [9, 9] }, () => t.dot())),
  remove: (t) => () => t.remove(t.group(() => t.dot().wait(0.1))),
  'a new drawing each time': (t) => (i) => t.clear().place(draw((t) => t.dot(1 + (i % 9)))),
  animate(t) {
    const ball = t.group(() => t.dot(9));
    return (i) => t.animate(ball, { x: i % 50 }, { seconds: 0.1 });
  },
  'a clone inside a clip': (t) => {
    let twin = t;
    t.dot(50, 'gold').local({ clip: [40, 40] }, () => (twin = t.clone()));
    return (i) => twin.clear().dot(1 + (i % 9));
  },
};

test.each(Object.keys(GAMES))('a game that uses %s holds no more, and paints no more, as it runs on', (name) => {
  const t = live();
  const [heavy, frame] = [t.clone(), GAMES[name](t)];
  const sizes = [100, 200].map((frames) => {
    run(t, frames, (i) => heavy.clear().place(ballast) && frame(i));
    const { nodes, symbols, markers, segments } = t.drawing();
    const count = (nodes) => everyNode(nodes).reduce((sum, node) => sum + 1 + (node.tracks?.x.length ?? 0), 0);
    expect(count(shown.nodes)).toBeLessThan(8);
    expect(segments).toBeLessThan(300_000);
    return count(nodes) + symbols.length + markers.length;
  });
  expect(Math.max(...sizes)).toBeLessThan(150);
});

test('the last 200,000 cleared segments can be sought, and a seek stops at the oldest that is left', async () => {
  const t = live({ showTurtle: false });
  const frame = (t, i) =>
    t
      .clear()
      .place(ballast)
      .dot(50, [0, 0, 3 * i])
      .wait(1);
  const whole = draw((t) => Array.from({ length: 60 }, (_, i) => frame(t, i)), sheet);
  run(t, 20, (i) => frame(t, i));
  t.player.seek(0);
  expect([t.player.time, await pixelsFrom(frameAt(whole, 0))]).toEqual([0, 0]);
  run(t, 40, (i) => frame(t, 20 + i));
  t.player.pause();
  t.player.play();
  expect(t.player.time).toBeGreaterThan(30);
  expect(t.player.time).toBeLessThanOrEqual(40);
  expect(await pixelsFrom(frameAt(whole, t.player.time))).toBe(0);
});

test('an open fill, an empty group and an animated one all outlast the forgetting', () => {
  vi.spyOn(console, 'warn').mockImplementation(() => {});
  const program = (t, pass) => {
    const [heavy, ball] = [t.clone(), t.group(() => t.dot(9))];
    let twin = t;
    t.group(() => (twin = t.clone()));
    t.animate(ball, { x: 10 }).animate(ball, { x: 20 });
    t.penUp()
      .beginFill()
      .group(() => t.circle(20));
    pass(() => heavy.clear().place(ballast).wait(1));
    t.endFill().animate(ball, { x: 30 });
    t.together(
      () => t.wait(1).animate(ball, { x: 50 }),
      () => t.animate(ball, { x: 40 }),
    );
    twin.dot(5, 'red');
  };
  const t = live();
  program(t, (frame) => run(t, 40, frame));
  const whole = draw((t) => program(t, (frame) => Array.from({ length: 40 }, frame)), sheet);
  for (const time of [41.2, 41.7, 50]) expect(toSVG(frameAt(t.drawing(), time))).toBe(toSVG(frameAt(whole, time)));
});

test('turtles that walk on and on stay in sight, and forget only their oldest steps', { tags: 'slow' }, () => {
  const t = live({ speed: 10 });
  const twin = t.clone();
  run(t, 28, () => Array.from({ length: 10_000 }, () => twin.left(7) && t.left(7)));
  expect(shown.trails[0].at(-1).end).toBe(t.player.time);
  expect([...shown.trails, ...shown.rests].flat().length).toBeLessThan(350_000);
  t.player.seek(0);
  expect(t.player.time).toBe(0);
});

test('what a paused player has not played is kept up to the limit, and playing it makes room again', async () => {
  const t = live();
  const frames = async (count) => {
    for (let i = 0; i < count; i++) await t.clear().place(ballast).wait(1).position();
  };
  t.player.pause();
  await expect(frames(201)).rejects.toThrow('2,000,000');
  expect([t.player.time, t.drawing().nodes.length]).toEqual([0, 200]);
  t.player.seek(Infinity);
  await t.clear().position();
  await frames(50);
});

test('in a hidden tab a game keeps up, and a single drawing waits to be seen', async () => {
  vi.spyOn(document, 'hidden', 'get').mockReturnValue(true);
  const t = live();
  expect(t.wait(1).player).toMatchObject({ time: 0, playing: true });
  for (let i = 0; i < 300; i++) await t.clear().place(ballast).wait(1).position();
  expect(t.player.time).toBe(300);
});

test('a picture with no size makes room for a group that moves out of it, and not for a hidden turtle', () => {
  const t = turtleOn(document.createElement('div'), { speed: 0, showTurtle: false });
  const ball = t.group(() => t.dot(9));
  t.teleport(5000, 0).player.seek(0);
  expect(shown.width).toBe(600);
  t.animate(ball, { x: 1000 }).player.seek(0);
  expect(shown.width).toBeCloseTo(2033);
});

test('showTurtle: false hides a turtle that waits, and steps still go by its moves', async () => {
  const t = live({ speed: 1, showTurtle: false }).penUp();
  t.forward(9).forward(9).clone();
  t.player.step();
  expect(t.player.time).toBe(duration(t.drawing()) / 2);
  expect(await pixelsFrom(draw(() => {}, sheet))).toBe(0);
  expect(() => live({ showTurtle: 'no' })).toThrow('true or false for showTurtle');
});

test('after its player has shown another drawing, a live turtle shows its own again', async () => {
  const t = live({ showTurtle: false }).dot(40);
  t.player.show(draw((t) => t.dot(90, 'red'), sheet));
  t.dot(20, 'gold').player.seek(0);
  expect(await pixelsFrom(t.drawing())).toBe(0);
});
