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

/**
 * A palette for a light page and one for a dark page. What you leave out of `dark` is the dark palette's.
 *
 * @example
 * toSVG(drawing, { palette: { light: { accent: 'teal' }, dark: { accent: 'gold' } } });
 */
export interface PalettePair {
  readonly light?: Palette;
  readonly dark?: Palette;
}

/** What a picture takes if it can follow the color scheme of the page around it. */
export type PagePalette = Palette | PalettePair | 'auto';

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

/** Checks a palette, and gives its colors on a light page and on a dark one. A single palette is the same on both. */
export function pairOf(palette: PagePalette): Record<'light' | 'dark', Record<Role, string>> {
  if (typeof palette === 'string' && oneOf('The palette', palette, ['light', 'dark', 'auto']) === 'auto')
    return PALETTES;
  if (!isPair(palette)) return { light: colorsOf(palette as Palette), dark: colorsOf(palette as Palette) };
  checkOptions('palette', palette, ['light', 'dark']);
  return { light: colorsOf(palette.light ?? 'light'), dark: colorsOf(palette.dark ?? 'dark', PALETTES.dark) };
}

function isPair(palette: PagePalette): palette is PalettePair {
  return 'light' in Object(palette) || 'dark' in Object(palette);
}

function colorsOf(palette: Palette, usual = PALETTES.light): Record<Role, string> {
  if (typeof palette === 'string') return PALETTES[oneOf('The palette', palette, ['light', 'dark'])];
  if (isPair(palette as PagePalette)) {
    const message = 'Only an SVG or a <turtle-board> can follow a page with { light, dark }. Give one of the two here.';
    throw new TurtleboardError('bad-argument', message);
  }
  checkOptions('palette', palette, ROLES);
  const colors = { ...usual };
  for (const role of ROLES) {
    const color = spellColor(palette[role] ?? colors[role], 'palette');
    if (color[0] !== '#')
      throw new TurtleboardError('bad-color', `A palette's ${role} must be a real color, not "${color}".`);
    colors[role] = color;
  }
  return colors;
}
