// What would show as time or memory in `npm run bench`, held here as a count.
import { draw, toSVG } from 'turtleboard';
import { expect, onTestFinished, test, vi } from 'vitest';
import { marksOf } from '../../src/board/check/shapes.ts';
import { linesOf } from '../../src/drawing/parts.ts';
import { everyNode } from '../../src/drawing/scene.ts';
import { nodeBackend } from '../../src/render/canvas/node-backend.ts';
import { rasterize } from '../../src/render/canvas/raster.ts';
import { Writer } from '../../src/render/svg/writer.ts';
import { colorAt, render } from '../pixels.ts';

const backend = await nodeBackend();
const repeat = (count, step) => Array.from({ length: count }, (_, i) => step(i));
const faded = (t, program, opacity = 0.5) => t.animate(t.group(program), { opacity }, { seconds: 0 });

test('see-through groups side by side take turns on one canvas', () => {
  const drawing = draw((t) => repeat(200, (i) => faded(t.teleport(i, 0), () => t.dot(9).dot(4, 'red'))));
  const newContext = vi.fn(backend.newContext);
  rasterize(drawing, {}, { ...backend, newContext });
  expect(newContext).toHaveBeenCalledTimes(2);
});

test('so many that Node has to paint some early are still clipped, and faded', async () => {
  const drawing = draw(
    (t) => {
      t.local({ clip: (t) => t.dot(800) }, () =>
        t.local({ clip: [900, 400] }, () => repeat(80, (i) => faded(t, () => t.dot(1500, i < 79 ? 'red' : 'blue')))),
      );
      t.teleport(450, 450).dot(20, 'lime');
    },
    { width: 1000, height: 1000, background: 'white' },
  );
  const picture = await render(drawing);
  const outside = [colorAt(picture, 440, 0), colorAt(picture, 0, 300), colorAt(picture, 450, 450)];
  expect(outside).toEqual(['#ffffffff', '#ffffffff', '#00ff00ff']);
  expect(colorAt(picture, 0, 0)).toMatch(/^#(7[ef]|80)0[01](7f|8[01])ff$/);
});

test.each([
  ['see-through groups in a PNG', (t, inner) => faded(t, inner, 0.99), (drawing) => rasterize(drawing, {}, backend)],
  ['cutouts in an SVG', (t, inner) => t.local({ cutout: (t) => t.dot(2) }, inner), toSVG],
])('the innermost of nested %s is not looked at once for each level', (_, level, write) => {
  const looks = [5, 50].map((depth) => {
    const nest = (t, left) => (left === 0 ? t.dot(9) : level(t, () => nest(t, left - 1)));
    const drawing = draw((t) => nest(t, depth));
    const get = vi.fn(() => 4.5);
    Object.defineProperty(everyNode(drawing.nodes).at(-1), 'radius', { get });
    write(drawing);
    return get.mock.calls.length;
  });
  expect(looks[0]).toBeGreaterThan(0);
  expect(looks[1]).toBe(looks[0]);
});

test('an SVG with too many animations is refused before any of it is written', () => {
  const drawing = draw((t) => repeat(251_000, (i) => t.teleport(0, i % 9).forward(1)), { speed: 10 });
  const leaf = vi.spyOn(Writer.prototype, 'leaf');
  onTestFinished(() => leaf.mockRestore());
  expect(() => toSVG(drawing, { animated: true })).toThrow('500,000 animations');
  expect(leaf).not.toHaveBeenCalled();
});

test('a letter is made into lines once, however often a token writes it', () => {
  const marks = marksOf(draw((t) => t.write('abab'.repeat(25))));
  expect([marks.length, new Set(marks.map(({ mark }) => linesOf(mark))).size]).toEqual([100, 2]);
});

test('dots of one gradient share its colors, and see a change to them', () => {
  const sky = { from: [0, 0], to: [9, 0], colors: ['red', 'blue'] };
  const { nodes } = draw((t) => {
    t.dot(9, sky).dot(8, sky);
    sky.colors[1] = 'lime';
    t.dot(7, sky);
  });
  const [first, second, third] = nodes.map(({ paint }) => paint.stops);
  expect(second).toBe(first);
  expect([first[1].paint.rgb, third[1].paint.rgb]).toEqual(['#0000ff', '#00ff00']);
});
