import { PNG } from 'pngjs';
import { checkTheme, drawToken, numbered } from 'turtleboard';
import { expect, test } from 'vitest';
import { toPNG } from '../../src/entries/node.ts';

test('the numbered theme has no problems', () => {
  expect(checkTheme(numbered)).toEqual({ ok: true, problems: [] });
});

test.each(['light', 'dark'])(
  'in pure black and white at 24 pixels, any two tokens differ widely: %s',
  async (palette) => {
    const copies = await Promise.all(
      numbered.tokens.map(async (token) => {
        const { data } = PNG.sync.read(Buffer.from(await toPNG(drawToken(token), { scale: 0.24, palette })));
        return Array.from({ length: 24 * 24 }, (_, i) => data[4 * i] + data[4 * i + 1] + data[4 * i + 2] > 3 * 128);
      }),
    );
    for (const [i, copy] of copies.entries()) {
      for (const other of copies.slice(i + 1)) {
        expect(copy.filter((isLight, at) => isLight !== other[at]).length).toBeGreaterThan(copy.length / 3);
      }
    }
  },
);
