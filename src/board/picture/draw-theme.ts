import type { Drawing } from '../../drawing/scene.ts';
import { draw } from '../../turtle/draw.ts';
import { label } from '../../turtle/label.ts';
import { recordTheme, type Theme } from '../theme.ts';
import { portraits } from './legend.ts';

const SPACING = 185;

/**
 * A theme's title above its four tokens and their names.
 *
 * @example
 * toSVG(drawTheme(reef));
 */
export function drawTheme(theme: Theme): Drawing {
  const recorded = recordTheme(theme);
  const { title, tokens } = recorded;
  const description = `Four tokens: ${tokens.map(({ name }) => name).join(', ')}.`;
  return draw(
    (t) => {
      t.penColor('ink')
        .teleport(0, 110)
        .use(label, title, { size: 32, bold: true, width: 4 * SPACING });
      portraits(t, recorded, SPACING - 12, (index) => ({ x: (index - 1.5) * SPACING, y: -8 }));
    },
    { width: 4 * SPACING + 40, height: 290, background: 'paper', title, description },
  );
}
