import type { Drawing } from '../drawing/scene.ts';
import { checkOptions, checkText } from '../error.ts';
import { checkPuzzle, type Puzzle } from '../numbers/puzzle.ts';
import { cardDeal } from './deal/cards.ts';
import { tileDeal } from './deal/tiles.ts';
import { drawFigure } from './figure.ts';
import { listed, puzzleInWords } from './working.ts';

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
  const figure = name === 'make24' ? cardDeal(puzzle) : tileDeal(puzzle);
  return drawFigure(figure, `Make ${puzzle.target} from ${listed(puzzle.tiles)}`, puzzleInWords(puzzle), caption);
}
