// @vitest-environment jsdom
import { afterEach, beforeEach, expect, test, vi } from 'vitest';

globalThis.jest = vi;
await import('jest-canvas-mock');
const { default: Konva } = await import('konva/lib/Core');
const { draw, duration } = await import('turtleboard');
const { mount, turtleOn } = await import('../../src/entries/canvas.ts');

const sheet = { width: 200, height: 100 };
const timed = draw((t) => t.wait(1).marker('one').wait(1).marker('two').dot().wait(1), sheet);
let [element, contexts] = [];

beforeEach(() => {
  vi.useFakeTimers();
  element = document.body.appendChild(document.createElement('div'));
  contexts = new Set();
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind) {
    contexts.add(getContext.call(this, kind));
    return getContext.call(this, kind);
  };
  return () => {
    HTMLCanvasElement.prototype.getContext = getContext;
  };
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

const asked = (type) =>
  [...contexts].flatMap((context) => context.__getEvents()).filter((event) => event.type === type);
const values = (type) => asked(type).map(({ props }) => props.value);

test('the stage asks for a true arc, an even-odd fill under it, and round ends', () => {
  mount(
    element,
    draw(
      (t) =>
        t
          .color('navy', 'gold')
          .penSize(3)
          .fill(() => t.circle(20, 90)),
      sheet,
    ),
  );
  const painted = [...contexts]
    .flatMap((context) => context.__getDrawCalls())
    .filter(({ type }) => type === 'fill' || type === 'stroke');
  expect(painted.map(({ type }) => type)).toEqual(['fill', 'stroke']);
  expect(painted[0].props.fillRule).toBe('evenodd');
  expect(painted[1].props.path.at(-1)).toMatchObject({ type: 'arc', props: { x: 0, y: 20, radius: 20, endAngle: 0 } });
  expect(painted[1].transform).toEqual([1, 0, 0, -1, 100, 50]);
  const events = [...contexts].find((context) => context.__getDrawCalls().includes(painted[0])).__getEvents();
  const pen = events.filter(({ type }) => /Style$|^lineWidth$/.test(type)).map(({ props }) => props.value);
  expect(pen).toEqual(['#ffd700', '#000080', 3]);
  expect(new Set([...values('lineCap'), ...values('lineJoin')])).toEqual(new Set(['round']));
});

test('a thousand segments are one Konva shape and a few strokes', () => {
  mount(
    element,
    draw((t) => Array.from({ length: 1000 }, () => t.forward(5).left(7)), sheet),
  );
  expect(Konva.stages.at(-1).find('Shape')).toHaveLength(1);
  expect([asked('lineTo').length, asked('stroke').length]).toEqual([1000, 8]);
});

test('at a pixel ratio of 2 the canvas has twice the pixels', () => {
  vi.stubGlobal('devicePixelRatio', 2);
  mount(
    element,
    draw((t) => t.forward(9), sheet),
  );
  expect(element.querySelector('canvas')).toMatchObject({ width: 400, height: 200 });
  expect(asked('stroke')[0].transform).toEqual([2, 0, 0, -2, 200, 100]);
});

test('destroy frees the stage, its canvases and its clock', () => {
  const before = Konva.stages.length;
  const player = mount(element, timed);
  vi.advanceTimersByTime(100);
  player.destroy();
  player.play();
  player.destroy();
  expect([element.childElementCount, Konva.stages.length, vi.getTimerCount()]).toEqual([0, before, 0]);
  expect([...contexts].filter(({ canvas }) => canvas.width * canvas.height > 1)).toEqual([]);
});

test('a player plays at its rate, ends once, and plays again from the start', () => {
  const player = mount(element, timed);
  const ended = vi.fn();
  player.on('end', ended);
  player.rate = 2;
  vi.advanceTimersByTime(516);
  expect(player.time).toBeCloseTo(1, 1);
  vi.advanceTimersByTime(5000);
  expect([player.time, player.playing, ended.mock.calls.length]).toEqual([3, false, 1]);
  player.play();
  expect([player.time, player.playing]).toEqual([0, true]);
});

test('steps stop at the markers, and at both ends', () => {
  const player = mount(element, timed);
  const times = [1, 1, 1, 1, -1, -1, -1, -1].map((direction) => {
    player.step(direction);
    return player.time;
  });
  expect([times, player.playing]).toEqual([[1, 2, 3, 3, 2, 1, 0, 0], false]);
  player.play(2);
  vi.advanceTimersByTime(5000);
  expect([player.time, player.playing]).toEqual([2, false]);
});

test('a loop rests two seconds on the finished picture', () => {
  const player = mount(element, timed, { loop: true });
  vi.advanceTimersByTime(4900);
  expect(player.time).toBe(3);
  vi.advanceTimersByTime(600);
  expect(player.time).toBeCloseTo(0.45, 1);
});

test('reduced motion shows the still picture', () => {
  vi.stubGlobal('matchMedia', (query) => ({ matches: query.includes('reduce'), addEventListener() {} }));
  expect(mount(element, timed)).toMatchObject({ time: 3, playing: false });
});

test('turtleOn records at once and plays behind, painting each finished segment once', async () => {
  const t = turtleOn(element).forward(100);
  expect([t.position(), t.player.time]).toEqual([[100, 0], 0]);
  await vi.advanceTimersByTimeAsync(1000);
  expect(t.player.time).toBe(duration(t.drawing()));
  const before = asked('lineTo').length;
  for (let i = 0; i < 200; i++) {
    t.speed(0).forward(1).left(3);
    await vi.advanceTimersByTimeAsync(20);
  }
  expect(asked('lineTo').length - before).toBe(200);
});

test('a live turtle may still go on to bright colors, so dark ones are no fault', () => {
  const t = turtleOn(element).dot(9, [0.9, 0.4, 0.1]);
  expect(t.drawing().nodes).toMatchObject([{ paint: { rgb: '#010000' } }]);
});

test('turtleOn reports a fill that is left open', async () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  const t = turtleOn(element).beginFill().circle(9);
  await vi.advanceTimersByTimeAsync(20);
  expect(warn).toHaveBeenCalledWith(expect.stringContaining('endFill()'));
  expect(() => t.drawing()).toThrow('endFill()');
  warn.mockRestore();
});

test.each([null, '#nowhere', document.createElement('canvas')])('%s is no place to mount', (place) => {
  expect(() => mount(place, timed)).toThrow('needs an element such as a <div>');
});
