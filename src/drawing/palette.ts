import { checkOptions, oneOf, TurtleboardError } from '../error.ts';
import { type Color, isRole, type Paint, ROLES, type Role, toPaint } from './color.ts';

/**
 * The colors of the four roles. Any that you leave out are the light palette's.
 *
 * @example
 * toSVG(drawing, { palette: { paper: 'ivory', ink: 'saddle brown', accent: 'teal', muted: 'tan' } });
 */
export type Palette = 'light' | 'dark' | { readonly [Key in Role]?: Color };

/** Gives `#rrggbb` or `#rrggbbaa` for any paint. */
export type Settle = (paint: Paint) => string;

const PALETTES: Record<'light' | 'dark', Record<Role, string>> = {
  light: { ink: '#1c2b3a', paper: '#ffffff', accent: '#0b6fb8', muted: '#64748b' },
  dark: { ink: '#e8eef5', paper: '#141c26', accent: '#62bdf7', muted: '#94a3b8' },
};

export function settler(palette: Palette = 'light'): Settle {
  const colors = colorsOf(palette);
  return (paint) => (isRole(paint) ? colors[paint] : paint);
}

function colorsOf(palette: Palette): Record<Role, string> {
  if (typeof palette === 'string') return PALETTES[oneOf('The palette', palette, ['light', 'dark'])];
  checkOptions('palette', palette, ROLES);
  const colors = { ...PALETTES.light };
  for (const role of ROLES) {
    const paint = toPaint(palette[role] ?? colors[role], 'palette');
    if (isRole(paint))
      throw new TurtleboardError('bad-color', `A palette's ${role} must be a real color, not "${paint}".`);
    colors[role] = paint;
  }
  return colors;
}
