import type { Drawing } from '../drawing/scene.ts';
import { checkOptions, checkText } from '../error.ts';
import { checkPuzzle, type Puzzle } from '../numbers/puzzle.ts';
import { counted, listed } from '../text/plural.ts';
import { cardDeal } from './deal/cards.ts';
import { tileDeal } from './deal/tiles.ts';
import { drawFigure } from './figure.ts';
import { puzzleInWords } from './working.ts';

/**
 * How a deal is drawn.
 *
 * @example
 * drawDeal(randomDeal(42), { caption: 'Round 1' });
 */
export interface DealPictureOptions {
  /** A few words to go underneath. */
  caption?: string;
}

/**
 * A puzzle being dealt, with a marker for each stage. The still picture is the tiles and the target.
 *
 * @example
 * toSVG(drawDeal(randomDeal(42)));
 */
export function drawDeal(puzzle: Puzzle, options: DealPictureOptions = {}): Drawing {
  const { name } = checkPuzzle(puzzle);
  checkOptions('drawDeal', options, ['caption']);
  const caption = checkText('drawDeal', options.caption ?? '', 'caption');
  const { tiles, target } = puzzle;
  const isCards = name === 'make24';
  const faceDown = `${counted(tiles.length, isCards ? 'card' : 'tile')}, face down.`;
  const stages = isCards
    ? ['Nothing is dealt yet.', faceDown]
    : ['No tile is picked yet.', faceDown, `The tiles are ${listed(tiles)}. The target is not set yet.`];
  const title = (step: number) => (step < stages.length ? 'A deal' : `Make ${target} from ${listed(tiles)}`);
  const inWords = (step: number) => stages[step] ?? puzzleInWords(puzzle);
  return drawFigure(isCards ? cardDeal(puzzle) : tileDeal(puzzle), title, inWords, caption);
}
