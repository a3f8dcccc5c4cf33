import { checkOptions, oneOf, TurtleboardError } from '../error.ts';
import { type Color, ROLES, type Role, spellColor } from './color.ts';
import { type Flat, flatOf, type Solid } from './paint.ts';

/**
 * The colors of the four roles. Any that you leave out are the light palette's.
 *
 * @example
 * toSVG(drawing, { palette: { paper: 'ivory', ink: 'saddle brown', accent: 'teal', muted: 'tan' } });
 */
export type Palette = 'light' | 'dark' | { readonly [Key in Role]?: Color };

/** Gives a role its color. */
export type Settle = (paint: Flat) => Solid;

const PALETTES: Record<'light' | 'dark', Record<Role, string>> = {
  light: { ink: '#1c2b3a', paper: '#ffffff', accent: '#0b6fb8', muted: '#64748b' },
  dark: { ink: '#e8eef5', paper: '#141c26', accent: '#62bdf7', muted: '#94a3b8' },
};

export function settler(palette: Palette = 'light'): Settle {
  const colors = colorsOf(palette);
  const isDark = [1, 3, 5].reduce((sum, i) => sum + Number.parseInt(colors.paper.slice(i, i + 2), 16), 0) < 240;
  const roles = { ...colors, pen: isDark ? PALETTES.dark.ink : '#000000' };
  return (paint) => (paint.kind === 'role' ? (flatOf(roles[paint.role]) as Solid) : paint);
}

function colorsOf(palette: Palette): Record<Role, string> {
  if (typeof palette === 'string') return PALETTES[oneOf('The palette', palette, ['light', 'dark'])];
  checkOptions('palette', palette, ROLES);
  const colors = { ...PALETTES.light };
  for (const role of ROLES) {
    const color = spellColor(palette[role] ?? colors[role], 'palette');
    if (color[0] !== '#')
      throw new TurtleboardError('bad-color', `A palette's ${role} must be a real color, not "${color}".`);
    colors[role] = color;
  }
  return colors;
}
