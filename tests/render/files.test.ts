import { JSDOM } from 'jsdom';
import { draw, drawGame, fixedGames, randomGame, toSVG } from 'turtleboard';
import { expect, test, vi } from 'vitest';
import { toPNG } from '../../src/entries/node.ts';
import { worstLevel } from '../gifs.ts';
import { colorAt, decode, render } from '../pixels.ts';

const parse = (svg) => new JSDOM(svg, { contentType: 'image/svg+xml' }).window.document;
const idsOf = (svg) => [...parse(svg).querySelectorAll('[id]')].map(({ id }) => id);
const saved = async (drawing, options) => decode(await toPNG(drawing, options));
const blank = (width, height) => draw(() => {}, { width, height, background: 'paper' });

test("a user's text stays text in an SVG", () => {
  const words = '</title><script>alert("é & 日")</script>{{x}}';
  const svg = parse(toSVG(draw((t) => t.write(words), { title: words, description: `${words}\0\ud800` })));
  expect([svg.querySelector('title').textContent, svg.querySelector('desc').textContent]).toEqual([words, words]);
  expect(svg.querySelector('[aria-label]').getAttribute('aria-label')).toBe(words);
  expect(svg.querySelector('text').textContent).toBe('日');
  expect(svg.querySelector('script')).toBeNull();
});

test('two pictures share no id, and refer only to their own', () => {
  const [win, tie] = [fixedGames.win, fixedGames.tie].map((moves) => toSVG(drawGame(moves)));
  const taken = idsOf(tie);
  expect(idsOf(win).filter((id) => taken.includes(id))).toEqual([]);
  const references = [...win.matchAll(/(?:href="|url\()([^")]*)/g)].map(([, target]) => target.slice(1));
  expect(idsOf(win)).toEqual(expect.arrayContaining(references));
  expect(idsOf(toSVG(drawGame([]), { idPrefix: 'mine' })).every((id) => id.startsWith('mine'))).toBe(true);
  expect(() => toSVG(blank(1, 1), { idPrefix: '"><' })).toThrow('idPrefix');
});

test('a last-bit difference changes no byte, and -0 is never written', () => {
  const [low, high] = [-1e-15, 1e-15].map((error) =>
    toSVG(
      draw((t) =>
        t
          .teleport(error, 0.125 + error)
          .goto(9, error)
          .dot(),
      ),
    ),
  );
  expect(low).toBe(high);
  expect(low).not.toMatch(/-0(?![.\d]|"><rect|\))/);
});

// Seeds 1662 and 2571 give the largest of 300 full boards.
test.each([fixedGames.fullBoard, randomGame(1662), randomGame(2571)].map((moves) => [moves]))(
  "a full board's SVG is at most 60 KB, or animated 250 KB: %#",
  (moves) => {
    expect(Buffer.byteLength(toSVG(drawGame(moves)))).toBeLessThanOrEqual(60_000);
    expect(Buffer.byteLength(toSVG(drawGame(moves), { animated: true }))).toBeLessThanOrEqual(250_000);
  },
);

test('a PNG holds the pixels that were painted, see-through ones too', async () => {
  const drawing = draw((t) => t.penColor('#00800080').penSize(9).circle(30).dot(20, 'accent'));
  const options = { scale: 1.5, palette: 'dark' };
  const [file, painted] = [await saved(drawing, options), await render(drawing, options)];
  expect([file.width, file.height]).toEqual([painted.width, painted.height]);
  expect(worstLevel(file, painted)).toBe(0);
});

test('a palette settles the roles', async () => {
  const papers = [undefined, 'dark', { paper: 'ivory' }].map(async (palette) =>
    colorAt(await saved(blank(4, 4), { palette }), 0, 0),
  );
  expect(await Promise.all(papers)).toEqual(['#ffffffff', '#141c26ff', '#fffff0ff']);
  await expect(toPNG(blank(4, 4), { palette: 'auto' })).rejects.toThrow('"light" or "dark"');
});

test('only an SVG takes a palette for each scheme, and checks both', async () => {
  const palette = { light: { paper: 'ivory' }, dark: { paper: 'navy' } };
  await expect(toPNG(blank(4, 4), { palette })).rejects.toThrow('Only an SVG or a <turtle-board>');
  const svgOf = (palette) => () => toSVG(blank(4, 4), { palette });
  expect(svgOf({ light: 'light', dark: 'dark' })()).toBe(svgOf('auto')());
  expect(svgOf({ light: 'light', drak: 'dark' })).toThrow('Did you mean "dark"?');
  expect(svgOf({ light: 'light', dark: { papr: 'navy' } })).toThrow('Did you mean "paper"?');
  expect(svgOf({ light: 'auto' })).toThrow('"light" or "dark"');
  expect(svgOf(null)).toThrow('in braces');
});

test('a PNG is as large as its scale says, up to the limit', async () => {
  expect(await saved(blank(8192, 1), { scale: 2 })).toMatchObject({ width: 16_384, height: 2 });
  await expect(toPNG(blank(16_385, 1))).rejects.toThrow('16,384');
  await expect(toPNG(blank(8001, 8000))).rejects.toThrow('64 million');
  await expect(toPNG(blank(1, 1), { scale: 0 })).rejects.toThrow('above 0');
});

test('a raster says so when no font has a letter', async () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  await toPNG(draw((t) => t.write('a\u{50000}')));
  expect(warn.mock.calls).toEqual([[expect.stringContaining('"\u{50000}"')]]);
  warn.mockRestore();
});
