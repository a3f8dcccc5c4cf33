import { PNG } from 'pngjs';
import { checkTheme, drawPicture, drawToken, numbered, reef } from 'turtleboard';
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

test("a spec can name it, unless one's own theme has the name", () => {
  const titleOf = (theme, themes) => drawPicture({ show: 'tokens', theme }, { themes }).title;
  const own = { ...reef, title: 'Mine' };
  expect(titleOf('numbered', { space: own })).toBe('Numbered');
  expect(titleOf('numbered', { Numbered: own })).toBe('Mine');
  expect(titleOf(undefined, { Reef: own })).toBe('Coral Reef');
});
