import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { draw, drawToken, parseDrawing, reef } from 'turtleboard';
import { expect, onTestFinished, test, vi } from 'vitest';
import { matchSnapshot } from '../../src/entries/node.ts';

const eye = (x, side = 40) => draw((t) => t.teleport(x, 0).dot(10), { width: side, height: side });

test('a snapshot is missing, approved, matched, and then differs', async () => {
  const root = mkdtempSync(join(tmpdir(), 'turtleboard-'));
  onTestFinished(() => rmSync(root, { recursive: true }) ?? vi.unstubAllEnvs());
  vi.stubEnv('TURTLEBOARD_APPROVE', '');
  const file = join(root, 'new/eye.png');
  const files = () => readdirSync(join(root, 'new')).sort();
  const differs = (drawing, words) =>
    expect(matchSnapshot(drawing, file)).rejects.toMatchObject({
      code: 'snapshot-differs',
      message: expect.stringContaining(words),
    });

  await differs(eye(0), 'is missing');
  expect(files()).toEqual(['eye.new.png']);
  await matchSnapshot(eye(0), file, { approve: true });
  const approved = readFileSync(file);
  await differs(eye(2), 'pixels changed');
  await differs(eye(0, 50), 'is now 50 × 50');
  expect([files(), readFileSync(file)]).toEqual([['eye.diff.png', 'eye.new.png', 'eye.png'], approved]);
  await matchSnapshot(eye(0), file);
  expect(files()).toEqual(['eye.png']);

  writeFileSync(file, 'not a picture');
  await differs(eye(0), 'is not a picture');
  vi.stubEnv('TURTLEBOARD_APPROVE', '1');
  await matchSnapshot(eye(0), file);
  expect(readFileSync(file)).toEqual(approved);
});

async function changeFrom(approved, drawing) {
  const root = mkdtempSync(join(tmpdir(), 'turtleboard-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  await matchSnapshot(approved, join(root, 'a.png'), { approve: true });
  return matchSnapshot(drawing, join(root, 'a.png'), { approve: false }).catch(({ code }) => code);
}

const SHAPES = {
  'a token': (t, color) => t.dot(150, color),
  'a small dot': (t, color) => t.dot(5, color),
  'a thin line': (t, color) => t.penColor(color).forward(40),
  'a thin circle': (t, color) => t.penColor(color).circle(20),
};
const painted = (shape, color, background) =>
  draw((t) => SHAPES[shape](t, color), { width: 100, height: 100, background });

test.each(Object.keys(SHAPES))('%s that changes to a like color fails', async (shape) => {
  for (const background of ['white', undefined]) {
    for (const colors of [
      ['light blue', 'light gray'],
      ['red', 'orange red'],
    ]) {
      const [approved, changed] = colors.map((color) => painted(shape, color, background));
      expect(await changeFrom(approved, changed), `${colors} on ${background}`).toBe('snapshot-differs');
    }
  }
});

test('a flat area may change by four levels, and not by five', async () => {
  const [approved, near, far] = ['#808080', '#848080', '#808580'].map((color) => painted('a token', color));
  expect([await changeFrom(approved, near), await changeFrom(approved, far)]).toEqual([undefined, 'snapshot-differs']);
});

test("a reef token fails when one of its colors changes: the crab's red, by 12 levels of green", async () => {
  const crab = drawToken(reef.tokens[3]);
  const changed = parseDrawing(JSON.stringify(crab).replaceAll('#f04e37', '#f05a37'));
  expect(await changeFrom(crab, changed)).toBe('snapshot-differs');
});

test('edges that are shaded a little differently pass', async () => {
  const disc = (x) => draw((t) => t.teleport(x, 0).dot(50, 'navy'), { width: 60, height: 60, background: 'white' });
  expect(await changeFrom(disc(0), disc(0.08))).toBeUndefined();
});
