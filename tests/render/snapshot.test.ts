import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { draw } from 'turtleboard';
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
