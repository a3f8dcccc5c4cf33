import { parseMoves } from '../board/move-list.ts';
import { drawGame } from '../board/picture/draw-game.ts';
import { drawTheme } from '../board/picture/draw-theme.ts';
import { randomGame } from '../board/random-game.ts';
import { type Move, resolveGame } from '../board/rules.ts';
import { recordTheme, type Theme } from '../board/theme.ts';
import { drawDeal } from '../diagrams/deal.ts';
import { drawSolution } from '../diagrams/solution.ts';
import type { Drawing } from '../drawing/scene.ts';
import { checkOptions } from '../error.ts';
import { draw } from '../turtle/draw.ts';
import { label } from '../turtle/label.ts';
import { atStep } from './at-step.ts';
import { badSpec, blaming, type Entries, entriesOf, type PictureSpec } from './keys.ts';
import { lookOf } from './look.ts';
import { puzzleOf, workingOf } from './puzzle.ts';
import { showOf } from './show.ts';
import { checkThemes, type Themes, themeNamed } from './themes.ts';
import { flagAt, seedAt, textAt } from './values.ts';

/**
 * What a spec may refer to by name.
 *
 * @example
 * drawPicture({ seed: 42, theme: 'space' }, { themes: { space } });
 */
export interface PictureOptions {
  /** The reef is always there. */
  themes?: Themes;
}

/**
 * The drawing that a spec names: a board, a theme's tokens, a deal or a solution. `palette`, `width`, `animated` and
 * `loop` are checked, and left for whatever shows the drawing.
 *
 * @example
 * toSVG(drawPicture({ show: 'tree', tiles: '25 50 75 100 3 6', target: 952 }));
 */
export function drawPicture(spec: PictureSpec, options: PictureOptions = {}): Drawing {
  checkOptions('drawPicture', options, ['themes']);
  const { themes = {} } = options;
  checkThemes(themes);
  lookOf(spec);
  const entries = entriesOf(spec);
  const drawing = drawWhole(entries, themes);
  return 'step' in entries ? atStep(drawing, entries) : drawing;
}

function drawWhole(entries: Entries, themes: Themes): Drawing {
  const show = showOf(entries);
  const caption = textAt(entries, 'caption');
  if (show === 'board' || show === 'tokens') {
    const name = textAt(entries, 'theme') ?? 'reef';
    const theme = blaming({ key: 'theme' }, () => recordTheme(themeNamed(name, themes)));
    if (show === 'tokens') return drawTokens(theme, caption);
    const [stopAtWin, outcome] = [flagAt(entries, 'stop-at-win'), flagAt(entries, 'outcome')];
    return drawGame(movesOf(entries), { theme, stopAtWin, outcome, caption });
  }
  const puzzle = puzzleOf(entries);
  if (show === 'deal') return drawDeal(puzzle, { caption });
  const working = workingOf(entries, puzzle);
  const key = 'working' in entries ? 'working' : 'tiles';
  return blaming({ key }, () => drawSolution(puzzle, { working, layout: show, caption }));
}

function movesOf(entries: Entries): readonly Move[] {
  const [seed, moves] = [seedAt(entries), entries.moves];
  if (seed !== undefined) return randomGame(seed);
  if (moves === undefined) throw badSpec('There is no game to draw. Give it "moves" or a "seed".', 'show');
  return blaming({ key: 'moves' }, () =>
    typeof moves === 'string' ? parseMoves(moves) : resolveGame(moves as Move[]).moves,
  );
}

const CAPTION_HEIGHT = 48;

function drawTokens(theme: Theme, caption?: string): Drawing {
  const tokens = drawTheme(theme);
  if (!caption) return tokens;
  const { width, height, title, description } = tokens;
  return draw(
    (t) => {
      t.teleport(0, CAPTION_HEIGHT / 2).place(tokens);
      t.penColor('muted').teleport(0, 6 - height / 2);
      t.use(label, caption, { size: 20, width: width - 40, height: CAPTION_HEIGHT });
    },
    { width, height: height + CAPTION_HEIGHT, background: 'paper', title, description: `${caption}. ${description}` },
  );
}
