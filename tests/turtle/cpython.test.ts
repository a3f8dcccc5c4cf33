import { createCanvas } from '@napi-rs/canvas';
import { draw, duration, frameAt, toSVG } from 'turtleboard';
import { describe, expect, test } from 'vitest';
import cases from '../fixtures/turtle-cases.json';
import { colorAt, render } from '../pixels.ts';
import { perform } from '../programs.ts';

const SIDE = 600;
const sheet = { width: SIDE, height: SIDE, background: 'white' };

function paintedByTk(items) {
  const context = createCanvas(SIDE, SIDE).getContext('2d');
  Object.assign(context, { fillStyle: 'white', lineCap: 'round', lineJoin: 'round' }).fillRect(0, 0, SIDE, SIDE);
  context.setTransform(1, 0, 0, -1, SIDE / 2, SIDE / 2);
  for (const { kind, colour, points, width } of items) {
    context.beginPath();
    context.fillStyle = context.strokeStyle = colour;
    for (let i = 0; i < points.length; i += 2) context.lineTo(points[i] + i * 1e-4, points[i + 1]);
    if (kind === 'polygon') context.fill('evenodd');
    else Object.assign(context, { lineWidth: width }).stroke();
  }
  return context.getImageData(0, 0, SIDE, SIDE).data;
}

/** The same calls, with every true arc walked as a polygon of so many steps. */
const withSteps = (calls, stepsFor) =>
  calls.map(([name, ...args]) => {
    const [radius, extent = 360, steps = stepsFor(radius, extent)] = args;
    return name === 'circle' ? [name, radius, extent, steps] : [name, ...args];
  });
const cpythonSteps = (radius, extent) =>
  1 + Math.floor((Math.min(11 + Math.abs(radius) / 6, 59) * Math.abs(extent)) / 360);
const pictureOf = (calls) => render(draw((t) => perform(t, calls), sheet));

/** Painted at twice the size and halved, because a canvas shades the edges of arcs and of polygons differently. */
async function smoothly(drawing) {
  const { data } = await render(drawing, { scale: 2 });
  const [halved, row] = [new Uint8Array(4 * SIDE * SIDE).fill(255), 8 * SIDE];
  const white = Buffer.alloc(2 * row, 255);
  for (let y = 0; y < SIDE; y++) {
    if (white.equals(data.subarray(2 * row * y, 2 * row * (y + 1)))) continue;
    for (let i = 0; i < 4 * SIDE; i++) {
      const at = 2 * row * y + 8 * (i >> 2) + (i & 3);
      halved[4 * SIDE * y + i] = (data[at] + data[at + 4] + data[at + row] + data[at + row + 4]) >> 2;
    }
  }
  return halved;
}

/** Pixels whose color is plainly another, as it is where a line or a fill is missing, misplaced or out of order. */
function strayPixels(a, b) {
  let strays = 0;
  for (let at = 0; at < a.length; at++) if (Math.abs(a[at] - b[at]) > 100) strays++;
  return strays;
}

describe.each(cases)("CPython's program $seed", ({ calls, poses, items }) => {
  test('has the same pose after every call', () => {
    draw((t) => {
      for (const [i, [name, ...args]] of calls.entries()) {
        t[name](...args);
        const turn = ((t.heading() - poses[i][2] + 540) % 360) - 180;
        expect(Math.max(t.distance(poses[i][0], poses[i][1]), Math.abs(turn))).toBeLessThan(1e-6);
      }
    });
  });

  test('paints the same picture, in the same colors, at any speed', async () => {
    const drawing = draw((t) => perform(t, calls), sheet);
    expect(strayPixels((await pictureOf(withSteps(calls, cpythonSteps))).data, paintedByTk(items))).toBe(0);
    expect(
      strayPixels(
        await smoothly(
          draw(
            (t) =>
              perform(
                t,
                withSteps(calls, () => 90),
              ),
            sheet,
          ),
        ),
        await smoothly(drawing),
      ),
    ).toBe(0);
    const polygons = items.filter(({ kind }) => kind === 'polygon').map(({ colour }) => colour);
    const lines = items.filter(({ kind }) => kind === 'line').map(({ colour }) => colour);
    for (const { kind, paint } of drawing.nodes) expect(kind === 'fill' ? polygons : lines).toContain(paint.rgb);
    // At the duration itself, frameAt would hand the drawing back untouched.
    const walked = draw((t) => perform(t, [...calls, ['wait', 1]]), { ...sheet, speed: 3 });
    expect(toSVG(frameAt(walked, duration(walked) - 0.5))).toBe(toSVG(drawing));
  });
});

test.each([
  [50, 90, [50, 50], 90],
  [-50, 90, [50, -50], 270],
  [50, -90, [-50, 50], 270],
  [-50, -90, [-50, -50], 90],
  [0, 90, [0, 0], 90],
  [50, 999_999_990, [-50, 50], 270],
])('circle(%d, %d) ends at %j heading %d', (radius, extent, position, heading) => {
  draw((t) => expect([t.circle(radius, extent).position(), t.heading()]).toEqual([position, heading]));
});

test('a pen changed inside a fill neither splits nor loses it, and the color is read at the end', async () => {
  const image = await render(
    draw((t) => {
      t.fillColor('red').beginFill().penSize(6).forward(100).left(90).penColor('blue').forward(100);
      t.penUp().setX(0).fillColor('gold').endFill();
    }, sheet),
  );
  expect([colorAt(image, 10, 90), colorAt(image, 90, 10)]).toEqual(['#ffd700ff', '#ffd700ff']);
  expect([colorAt(image, 50, 2), colorAt(image, 98, 50)]).toEqual(['#000000ff', '#0000ffff']);
});

test('a five-pointed star has a hollow middle', async () => {
  const image = await render(
    draw((t) => {
      t.teleport(-100, 32).fill(() => {
        for (let i = 0; i < 5; i++) t.forward(200).right(144);
      });
    }, sheet),
  );
  expect([colorAt(image, 0, 0), colorAt(image, 0, 60)]).toEqual(['#ffffffff', '#000000ff']);
});

test.each([
  [0.01, 36_000],
  [360 / 7, 7000],
  [0.1, 360_000],
])('turning by %d, %d times, comes back to exactly 0', (angle, times) => {
  draw((t) => {
    for (let i = 0; i < times; i++) t.left(angle);
    expect(t.heading()).toBe(0);
  });
});

test('a tilted square closes', () => {
  draw((t) => {
    t.left(17);
    for (let i = 0; i < 400; i++) t.forward(100).left(90);
    expect([t.position(), t.heading()]).toEqual([[0, 0], 17]);
  });
});

test('a dot is size + max(size, 4) wide unless told', () => {
  const { nodes } = draw((t) => t.penUp().dot().penSize(7).dot().dot('red').dot(9));
  expect(nodes.map(({ radius }) => 2 * radius)).toEqual([5, 14, 14, 9]);
});
