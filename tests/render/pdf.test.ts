import { spawnSync } from 'node:child_process';
import { inflateSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { draw, drawGame, duration, fixedGames, frameAt } from '../../src/entries/index.ts';
import { toPDF } from '../../src/entries/node.ts';
import { flatPixelsApart, render } from '../pixels.ts';
import { perform, programs } from '../programs.ts';

const textOf = (bytes) => Buffer.from(bytes).toString('latin1');
const pdfOf = async (drawings, options) => textOf(await toPDF(drawings, options));
const pagesOf = (pdf) => [...pdf.matchAll(/\/MediaBox \[0 0 (\d+) (\d+)\]/g)].map(([, ...size]) => size.map(Number));
const streamsOf = (pdf) =>
  [...pdf.matchAll(/<<((?:(?!endobj).)*?)>> stream\n(.*?)\nendstream/gs)].map(([, head, body]) => ({
    head,
    body: head.includes('FlateDecode') ? textOf(inflateSync(Buffer.from(body, 'latin1'))) : body,
  }));
const dot = (options) => draw((t) => t.dot(20, 'ink'), { width: 60, height: 40, ...options });

test('a board is curves, with no raster and no font, and the same bytes each time', async () => {
  const pdf = await pdfOf(drawGame(fixedGames.win));
  expect(pdf).toMatch(/^%PDF-.*%%EOF\s*$/s);
  expect(pdf).not.toMatch(/\/Subtype \/Image|\/FontFile|Date/);
  expect(streamsOf(pdf).flatMap(({ body }) => body.match(/ c\n/g) ?? []).length).toBeGreaterThan(1000);
  expect(await pdfOf(drawGame(fixedGames.win))).toBe(pdf);
});

test('a faded group fades as one', async () => {
  const pdf = await pdfOf(
    draw((t) =>
      t.animate(
        t.group(() => t.dot(60, 'red').dot(30, 'blue')),
        { opacity: 0.4 },
      ),
    ),
  );
  const { head, body } = streamsOf(pdf).find(({ body }) => body.includes('1 0 0 rg'));
  expect(head).toContain('/S /Transparency');
  expect(body).toContain('0 0 1 rg');
  expect(pdf).toMatch(/\/ca \.4\b/);
  expect(pdf).not.toContain('/Subtype /Image');
});

test('a list gives a page each, at its size times the scale', async () => {
  const shares = [];
  const pdf = await pdfOf([dot(), dot({ width: 300 })], { scale: 2, onProgress: (share) => shares.push(share) });
  expect(pagesOf(pdf)).toEqual([
    [120, 80],
    [600, 80],
  ]);
  expect(shares).toEqual([0.5, 1]);
});

test('the palette colors it', async () => {
  const [{ body }] = streamsOf(await pdfOf(dot(), { palette: { ink: 'lime' } }));
  expect(body).toContain('0 1 0 rg');
});

test('the title is whole in the metadata', async () => {
  const title = 'Żółć (naïve) 日本語 🐢';
  const [, hex] = (await pdfOf(dot({ title }))).match(/\/Title <FEFF(\w+)>/);
  expect(Buffer.from(hex, 'hex').swap16().toString('utf16le')).toBe(title);
});

test("a letter with no outline is embedded from the system's fonts, or else warned of", async () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  const pdf = await pdfOf(draw((t) => t.write('語')));
  const warned = warn.mock.calls.join().includes('"語"');
  warn.mockRestore();
  const embedded = streamsOf(pdf).some(({ body }) => /begincmap.*<8A9E>/s.test(body));
  expect(embedded).toBe(!warned);
});

test.each([
  [[], {}, 'at least one drawing'],
  [[dot(), 'dot'], {}, 'toPDF() needs a drawing'],
  [dot(), { scale: 0 }, 'The scale must be'],
  [dot(), { scale: 300 }, '14,400 points a side'],
  [dot(), { signal: AbortSignal.abort(new Error('Enough')) }, 'Enough'],
])('it is refused: %#', async (drawings, options, cause) => {
  await expect(toPDF(drawings, options)).rejects.toThrow(cause);
});

// CI installs Poppler and a font of emoji. Elsewhere these run where Poppler is there.
describe.runIf(process.env.CI || !spawnSync('pdftoppm', ['-v']).error)('Poppler', () => {
  const SHEET = { width: 160, height: 160, background: 'white' };

  async function shownByPoppler(pages) {
    const { stdout } = spawnSync('pdftoppm', ['-r', '72', '-'], { input: await toPDF(pages), maxBuffer: Infinity });
    return pages.map((_, i) => {
      const rgb = stdout.subarray(((i + 1) * stdout.length) / pages.length - 3 * 160 * 160);
      return {
        width: 160,
        height: 160,
        data: new Uint8Array(4 * 160 * 160).map((_, at) => (at % 4 === 3 ? 255 : rgb[at - (at >> 2)])),
      };
    });
  }

  test('shows random programs as their PNGs', async () => {
    const pages = fc.sample(programs, { seed: 8, numRuns: 60 }).flatMap((calls) => {
      const drawing = draw((t) => perform(t, calls), { ...SHEET, speed: 4 });
      return [drawing, frameAt(drawing, 0.6 * duration(drawing))];
    });
    for (const [i, shown] of (await shownByPoppler(pages)).entries()) {
      // Poppler darkens a see-through line a little where it doubles back on itself.
      expect(flatPixelsApart(await render(pages[i]), shown), `page ${i + 1}`).toBeLessThanOrEqual(4);
    }
  });

  test.each(['a🐢b', 'a██b', 'a日b'])('shows %s in a gradient as its PNG', async (text) => {
    const pages = ['blue', 'transparent'].map((end) => {
      const gradient = { from: [-80, 0], to: [80, 0], colors: ['red', end] };
      return draw((t) => t.penColor(gradient).write(text, { size: 50, align: 'center' }), SHEET);
    });
    for (const [i, shown] of (await shownByPoppler(pages)).entries()) {
      expect(flatPixelsApart(await render(pages[i]), shown), `page ${i + 1}`).toBeLessThanOrEqual(4);
    }
  });
});
