import { parseMoves } from '../board/move-list.ts';
import { drawGame } from '../board/picture/draw-game.ts';
import { drawTheme } from '../board/picture/legend.ts';
import { GENERATORS, randomGame } from '../board/random-game.ts';
import { recordTheme } from '../board/record-theme.ts';
import { type Move, resolveGame } from '../board/rules.ts';
import { drawDeal } from '../diagrams/deal.ts';
import { drawExpression } from '../diagrams/expression.ts';
import { drawSolution } from '../diagrams/solution.ts';
import type { ExpressionOptions } from '../diagrams/steps.ts';
import { markChecked, sceneOf } from '../drawing/parse.ts';
import { withReadablePen } from '../drawing/readable-pen.ts';
import type { Drawing } from '../drawing/scene.ts';
import { checkOptions } from '../error.ts';
import { numberIn } from '../text/typed.ts';
import { draw, WALKING_SPEED } from '../turtle/draw.ts';
import { label } from '../turtle/label.ts';
import type { Turtle } from '../turtle/turtle.ts';
import { atStep } from './at-step.ts';
import { displayOptionsOf, withAltAndBackground } from './display.ts';
import { badSpec, type Entries, entriesOf, type PictureSpec, SpecError, withErrorPlace } from './keys.ts';
import { checkDrawings, checkThemes, type Drawings, drawingNamed, type Themes, themeNamed } from './named.ts';
import { faultyLineOf, puzzleOf, solutionOf } from './puzzle.ts';
import { showOf } from './show.ts';
import { choiceAt, flagAt, seedAt, textAt } from './values.ts';

const CAPTION_HEIGHT = 48;
const NARROWEST_CAPTION = 240;

/**
 * What a spec may refer to by name.
 *
 * @example
 * drawPicture({ seed: 42, theme: 'space' }, { themes: { space } });
 */
export interface PictureOptions {
  /** `reef` and `numbered` are always there. */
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
  const { animated } = displayOptionsOf(spec);
  const entries = entriesOf(spec);
  const drawing = drawWhole(entries, { themes, drawings }, animated);
  return withAltAndBackground('step' in entries ? atStep(drawing, entries) : drawing, entries);
}

function drawWhole(entries: Entries, { themes, drawings }: Required<PictureOptions>, isAnimated: boolean): Drawing {
  const show = showOf(entries);
  const caption = textAt(entries, 'caption');
  if (show === 'drawing') return withCaption(drawOwn(entries, drawings, isAnimated), caption);
  if (show === 'board' || show === 'tokens') {
    const name = textAt(entries, 'theme') ?? 'reef';
    const theme = withErrorPlace({ key: 'theme' }, () => recordTheme(themeNamed(name, themes)));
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
    if (!(error instanceof SpecError)) throw error;
    // Only the picture knows how many steps it has.
    if (error.code === 'bad-highlight') throw badSpec(error.message, 'highlight');
    if (error.key === 'working') error.valueLine = faultyLineOf(entries);
    throw error;
  }
}

function drawWorked(entries: Entries, options: ExpressionOptions): Drawing {
  const expression = textAt(entries, 'expression');
  if (expression !== undefined) return withErrorPlace({ key: 'expression' }, () => drawExpression(expression, options));
  const puzzle = puzzleOf(entries);
  const working = textAt(entries, 'working') ?? solutionOf(entries, puzzle);
  const key = 'working' in entries ? 'working' : 'tiles';
  const slip = flagAt(entries, 'slip');
  return withErrorPlace({ key }, () => drawSolution(puzzle, { ...options, working, slip }));
}

function movesOf(entries: Entries): readonly Move[] {
  const [seed, moves] = [seedAt(entries), entries.moves];
  const generator = choiceAt(entries, 'generator', GENERATORS);
  if (seed !== undefined) return withErrorPlace({ key: 'seed' }, () => randomGame(seed, { generator }));
  if (moves === undefined) throw badSpec('There is no game to draw. Give it "moves" or a "seed".', 'show');
  return withErrorPlace({ key: 'moves' }, () =>
    typeof moves === 'string' ? parseMoves(moves) : resolveGame(moves as Move[]).moves,
  );
}

/** A program's turtle walks if there is anyone to see it. */
function drawOwn(entries: Entries, drawings: Drawings, isAnimated: boolean): Drawing {
  const name = textAt(entries, 'drawing');
  if (name === undefined) throw badSpec('There is no drawing to show. Name one, as in "drawing: flower".', 'show');
  return withErrorPlace({ key: 'drawing' }, () => {
    const given = drawingNamed(name, drawings);
    if (typeof given === 'function') return draw(given, { speed: isAnimated ? WALKING_SPEED : 0, background: 'paper' });
    const scene = sceneOf(given, 'drawPicture');
    // The page that shows through it may be dark.
    return scene.background ? scene : markChecked(withReadablePen(scene));
  });
}

/** The drawing on paper, above a few words. It plays and steps as before. */
function withCaption(drawing: Drawing, caption: string | undefined): Drawing {
  if (!caption) return drawing;
  const scene = sceneOf(drawing, 'drawPicture');
  const [width, height] = [Math.max(scene.width, NARROWEST_CAPTION), scene.height + CAPTION_HEIGHT];
  // Its paper is left out, so that a spec's own background is behind both the picture and the words.
  const isOnPaper = scene.background?.kind === 'role' && scene.background.role === 'paper';
  const whole = scene.markers.length;
  // A drawing's one description is of the finished picture.
  const words = (step: number) => scene.steps?.[step] ?? (step < whole ? { ...scene, description: '' } : scene);

  function program(t: Turtle): void {
    t.penColor('muted').teleport(0, (CAPTION_HEIGHT - height) / 2 + 6);
    t.use(label, caption ?? '', { size: 20, width: width - 40, height: CAPTION_HEIGHT - 12 });
    t.together(
      () =>
        t
          .teleport(0, CAPTION_HEIGHT / 2)
          .place(isOnPaper ? markChecked({ ...scene, background: null }) : scene, { play: true }),
      ...scene.markers.map(
        ({ name, time }) =>
          () =>
            t.wait(time).marker(name),
      ),
    );
  }

  const description = (step: number) => `${caption}. ${words(step).description}`.trim();
  return draw(program, { width, height, background: 'paper', title: (step) => words(step).title, description });
}
