import { spawnSync } from 'node:child_process';
import { Resvg } from '@resvg/resvg-js';
import fc from 'fast-check';
import { draw, drawGame, drawSolution, fixedGames, toSVG } from 'turtleboard';
import { describe, expect, test } from 'vitest';
import { decode, flatPixelsApart, pixelsApart, render } from '../pixels.ts';
import { perform, programs } from '../programs.ts';

const VIEWERS = {
  resvg: (svg) => new Resvg(svg, { font: { loadSystemFonts: false } }).render().asPng(),
  librsvg: (svg) => spawnSync('rsvg-convert', { input: svg, maxBuffer: Infinity }).stdout,
};

// CI installs librsvg. Elsewhere its tests run where it is there.
const hasLibrsvg = process.env.CI || !spawnSync('rsvg-convert', ['-v']).error;

const tree = drawSolution({ tiles: [25, 50, 75, 100, 3, 6], target: 952 });
const game = drawGame(fixedGames.win);

for (const [name, paint] of Object.entries(VIEWERS)) {
  const shown = (drawing, options) => decode(paint(toSVG(drawing, options)));

  describe.runIf(name === 'resvg' || hasLibrsvg)(name, () => {
    test.each(Object.entries({ tree, game }))('shows an animated auto %s as the light PNG', async (_, drawing) => {
      const [svg, png] = [shown(drawing, { palette: 'auto', animated: true }), await render(drawing)];
      expect(flatPixelsApart(svg, png)).toBe(0);
      // Small letters are all edge.
      expect(pixelsApart(svg, png)).toBeLessThan(png.width * png.height * 0.001);
    });

    test("shows a dark picture, and the light one of two palettes of one's own", async () => {
      const light = { paper: 'ivory', accent: 'crimson' };
      expect(flatPixelsApart(shown(tree, { palette: 'dark' }), await render(tree, { palette: 'dark' }))).toBe(0);
      const svg = shown(tree, { palette: { light, dark: { accent: 'gold' } } });
      expect(flatPixelsApart(svg, await render(tree, { palette: light }))).toBe(0);
    });

    test('shows random programs as their PNGs', async () => {
      for (const [i, calls] of fc.sample(programs, { seed: 8, numRuns: 30 }).entries()) {
        const drawing = draw((t) => perform(t, calls), { width: 160, height: 160, background: 'paper', speed: 4 });
        const svg = shown(drawing, { palette: 'auto', animated: i % 2 === 0 });
        expect(flatPixelsApart(svg, await render(drawing)), `program ${i + 1}`).toBe(0);
      }
    });
  });
}

test('every <use> has the xlink:href that Inkscape 1.2 needs', () => {
  const uses = toSVG(game, { animated: true }).match(/<use [^>]*>/g);
  expect(uses.length).toBeGreaterThan(42);
  expect(uses.filter((use) => !use.includes(' xlink:href="#'))).toEqual([]);
});
