import { drawTheme } from '../../board/picture/legend.ts';
import type { Theme } from '../../board/theme.ts';
import { sceneOf } from '../../drawing/parse.ts';
import type { Drawing } from '../../drawing/scene.ts';
import { describe, TurtleboardError } from '../../error.ts';
import { draw } from '../../turtle/draw.ts';
import type { Program } from '../../turtle/turtle.ts';

/** What a user's file may have as its default export. */
export function kindOfExport(exported: unknown): 'program' | 'theme' | 'drawing' {
  if (typeof exported === 'function') return 'program';
  if (typeof exported === 'object' && exported !== null) {
    if ('markers' in exported) return 'drawing';
    if ('tokens' in exported || 'token' in exported || 'title' in exported) return 'theme';
  }
  const problem = exported === undefined ? 'no default export' : `${describe(exported)} as its default export`;
  const forms =
    'export default (t) => { … } for a turtle program, export default { title, tokens } for a theme, or export default drawToken(token) for one token';
  throw new TurtleboardError('bad-export', `The file has ${problem}. Write ${forms}.`);
}

/** The picture of a file's default export. `speed` is a program's speed at its start. */
export function drawExport(exported: unknown, speed = 0): Drawing {
  const kind = kindOfExport(exported);
  if (kind === 'program') return draw(exported as Program, { speed, background: 'paper' });
  return kind === 'theme' ? drawTheme(exported as Theme) : sceneOf(exported as Drawing, 'draw');
}
