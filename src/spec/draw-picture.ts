import { parseMoves } from '../board/move-list.ts';
import { drawGame } from '../board/picture/draw-game.ts';
import { drawTheme } from '../board/picture/draw-theme.ts';
import { GENERATORS, randomGame } from '../board/random-game.ts';
import { type Move, resolveGame } from '../board/rules.ts';
import { recordTheme } from '../board/theme.ts';
import { drawDeal } from '../diagrams/deal.ts';
import { drawExpression } from '../diagrams/expression.ts';
import { drawSolution } from '../diagrams/solution.ts';
import type { ExpressionOptions } from '../diagrams/steps.ts';
import { sceneOf, trusted } from '../drawing/parse.ts';
import { withReadablePen } from '../drawing/readable-pen.ts';
import type { Drawing } from '../drawing/scene.ts';
import { checkOptions } from '../error.ts';
import { numberIn } from '../text/typed.ts';
import { draw, WALKING_SPEED } from '../turtle/draw.ts';
import { atStep } from './at-step.ts';
import { withCaption } from './caption.ts';
import { dressed } from './dress.ts';
import { badSpec, blaming, type Entries, entriesOf, type PictureSpec, SpecError } from './keys.ts';
import { lookOf } from './look.ts';
import { checkDrawings, checkThemes, type Drawings, drawingNamed, type Themes, themeNamed } from './named.ts';
import { puzzleOf, workingOf } from './puzzle.ts';
import { showOf } from './show.ts';
import { choiceAt, flagAt, seedAt, textAt } from './values.ts';

/**
 * What a spec may refer to by name.
 *
 * @example
 * drawPicture({ seed: 42, theme: 'space' }, { themes: { space } });
 */
export interface PictureOptions {
  /** The reef is always there. */
  themes?: Themes;
  drawings?: Drawings;
}

/**
 * The drawing that a spec names: a board, a theme's tokens, a deal, a solution, arithmetic or one of your own.
 * `palette`, `width`, `animated` and `loop` are checked, and left for whatever shows the drawing.
 *
 * @example
 * toSVG(drawPicture({ show: 'tree', tiles: '25 50 75 100 3 6', target: 952 }));
 */
export function drawPicture(spec: PictureSpec, options: PictureOptions = {}): Drawing {
  checkOptions('drawPicture', options, ['themes', 'drawings']);
  const { themes = {}, drawings = {} } = options;
  checkThemes(themes);
  checkDrawings(drawings);
  const { animated } = lookOf(spec);
  const entries = entriesOf(spec);
  const drawing = drawWhole(entries, { themes, drawings }, animated);
  return dressed('step' in entries ? atStep(drawing, entries) : drawing, entries);
}

function drawWhole(entries: Entries, { themes, drawings }: Required<PictureOptions>, isAnimated: boolean): Drawing {
  const show = showOf(entries);
  const caption = textAt(entries, 'caption');
  if (show === 'drawing') return withCaption(drawOwn(entries, drawings, isAnimated), caption);
  if (show === 'board' || show === 'tokens') {
    const name = textAt(entries, 'theme') ?? 'reef';
    const theme = blaming({ key: 'theme' }, () => recordTheme(themeNamed(name, themes)));
    if (show === 'tokens') return withCaption(drawTheme(theme), caption);
    const [stopAtWin, outcome, legend] = (['stop-at-win', 'outcome', 'legend'] as const).map((key) =>
      flagAt(entries, key),
    );
    return drawGame(movesOf(entries), { theme, stopAtWin, outcome, legend, caption });
  }
  if (show === 'deal') return drawDeal(puzzleOf(entries), { caption });
  try {
    return drawWorked(entries, { layout: show, caption, highlight: numberIn(entries.highlight) });
  } catch (error) {
    // Only the picture knows how many steps it has.
    if (error instanceof SpecError && error.code === 'bad-highlight') throw badSpec(error.message, 'highlight');
    throw error;
  }
}

function drawWorked(entries: Entries, options: ExpressionOptions): Drawing {
  const expression = textAt(entries, 'expression');
  if (expression !== undefined) return blaming({ key: 'expression' }, () => drawExpression(expression, options));
  const puzzle = puzzleOf(entries);
  const working = workingOf(entries, puzzle);
  const key = 'working' in entries ? 'working' : 'tiles';
  return blaming({ key }, () => drawSolution(puzzle, { ...options, working }));
}

function movesOf(entries: Entries): readonly Move[] {
  const [seed, moves] = [seedAt(entries), entries.moves];
  const generator = choiceAt(entries, 'generator', GENERATORS);
  if (seed !== undefined) return blaming({ key: 'seed' }, () => randomGame(seed, { generator }));
  if (moves === undefined) throw badSpec('There is no game to draw. Give it "moves" or a "seed".', 'show');
  return blaming({ key: 'moves' }, () =>
    typeof moves === 'string' ? parseMoves(moves) : resolveGame(moves as Move[]).moves,
  );
}

/** A program's turtle walks if there is anyone to see it. */
function drawOwn(entries: Entries, drawings: Drawings, isAnimated: boolean): Drawing {
  const name = textAt(entries, 'drawing');
  if (name === undefined) throw badSpec('There is no drawing to show. Name one, as in "drawing: flower".', 'show');
  return blaming({ key: 'drawing' }, () => {
    const given = drawingNamed(name, drawings);
    if (typeof given === 'function') return draw(given, { speed: isAnimated ? WALKING_SPEED : 0, background: 'paper' });
    const scene = sceneOf(given, 'drawPicture');
    // The page that shows through it may be dark.
    return scene.background ? scene : trusted(withReadablePen(scene));
  });
}
