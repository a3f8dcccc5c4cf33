import { expect, test } from 'vitest';
import { drawWorksheet } from '../../src/diagrams/worksheet.ts';
import { toSVG } from '../../src/entries/index.ts';
import { dealWorksheet, worksheetAnswers } from '../../src/numbers/worksheet.ts';
import { faultsOf, textsOf } from './marks.ts';

const dealt = dealWorksheet(42, { count: 13 });
const workings = worksheetAnswers(dealt.puzzles);
const wordsOn = (page) => textsOf(page).map(({ text }) => text);
/** A tile lies on its card, which is the only way that two frames may meet. */
const tilesOnCards = (page) =>
  Array(6 * wordsOn(page).filter((text) => text === 'Make').length).fill('frame overlaps frame');
const layouts = ['a4', 'letter'].flatMap((paper) =>
  [false, true].flatMap((lines) => [undefined, 'under', 'page'].map((place) => ({ paper, lines, place }))),
);

test.each(layouts)('%j holds each puzzle once, with nothing cut off or overlapping', ({ place, ...layout }) => {
  const pages = drawWorksheet({ ...dealt, ...layout, answers: place && { place, workings } } as never);
  expect(pages).toHaveLength((layout.lines ? 3 : 2) + (place === 'page' ? 1 : 0));
  for (const [i, page] of pages.entries()) {
    expect([page.width, page.height]).toEqual(layout.paper === 'a4' ? [595, 842] : [612, 792]);
    expect(faultsOf(page)).toEqual(tilesOnCards(page));
    expect(wordsOn(page)).toContain(`Page ${i + 1} of ${pages.length}`);
    expect(wordsOn(page).join()).toContain('Seed 42 · 13 puzzles · medium');
  }
  const words = pages.flatMap(wordsOn);
  const targets = words.filter((_, i) => words[i - 1] === 'Make');
  expect(targets).toEqual(dealt.puzzles.map(({ target }) => String(target)));
  const answers = words.filter((text) => text.includes('=')).map((text) => text.replace('Answer: ', ''));
  expect(answers).toEqual(place ? workings : []);
  if (place === 'page') expect(pages.slice(0, -1).flatMap(wordsOn).join()).not.toContain('=');
});

test('the longest title and seed fit, and a longer one is refused', () => {
  const [page] = drawWorksheet({ ...dealt, seed: 'W'.repeat(100), title: 'Wide <b> '.repeat(11) });
  expect(faultsOf(page)).toEqual(tilesOnCards(page));
  expect(toSVG(page)).not.toContain('<b>');
  expect(() => drawWorksheet({ ...dealt, title: 'W'.repeat(101) })).toThrow('up to 100 characters');
});

test('a page is black on white in any palette', () => {
  const [page] = drawWorksheet(dealt);
  const colors = toSVG(page, { palette: 'dark' }).match(/(?<=(fill|stroke)=")(?!none)[^"]+/g);
  expect(new Set(colors).size).toBe(2);
  expect(toSVG(page, { palette: 'dark' })).toBe(toSVG(page));
});
