import { checkOptions, oneOf, TurtleboardError } from '../error.ts';
import { type Color, ROLES, type Role, spellColor } from './color.ts';
import type { Point } from './matrix.ts';
import { type Flat, flatOf, type GradientPaint, isGradient, type Paint, rampOf, type Solid } from './paint.ts';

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
export type ResolveColor = (paint: Flat) => Solid;

const PALETTES: Record<'light' | 'dark', Record<Role, string>> = {
  light: { ink: '#1c2b3a', paper: '#ffffff', accent: '#0b6fb8', muted: '#64748b' },
  dark: { ink: '#e8eef5', paper: '#141c26', accent: '#62bdf7', muted: '#94a3b8' },
};

/** Checks a palette, and gives the function that looks up its roles. */
export function colorResolver(palette: Palette = 'light'): ResolveColor {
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

/** Red, green and blue from 0 to 255, and alpha from 0 to 1. */
export type RGBA = [red: number, green: number, blue: number, alpha: number];

/** Gives a paint's color at any point, for what reads a picture with no canvas. */
export function colorSampler(paint: Paint, resolveColor: ResolveColor): (point: Point) => RGBA {
  if (!isGradient(paint)) {
    const levels = rgbaOf(resolveColor(paint));
    return () => levels;
  }
  const ramp = rampOf(paint).map(({ at, paint, isClear }) => ({ at, levels: rgbaOf(resolveColor(paint), isClear) }));
  return (point) => {
    const along = shareAlong(paint, point);
    const next = ramp.findIndex(({ at }) => at > along);
    if (next <= 0) return (ramp.at(next) as (typeof ramp)[0]).levels;
    const [before, after] = [ramp[next - 1], ramp[next]];
    const share = (along - before.at) / (after.at - before.at);
    return before.levels.map((level, i) => level + (after.levels[i] - level) * share) as RGBA;
  };
}

function rgbaOf({ rgb, alpha }: Solid, isClear = false): RGBA {
  const packed = Number.parseInt(rgb.slice(1), 16);
  return [packed >> 16, (packed >> 8) & 255, packed & 255, isClear ? 0 : alpha];
}

function shareAlong(gradient: GradientPaint, [x, y]: Point): number {
  if (gradient.kind === 'radial') return Math.hypot(x - gradient.center[0], y - gradient.center[1]) / gradient.radius;
  const [dx, dy] = [gradient.to[0] - gradient.from[0], gradient.to[1] - gradient.from[1]];
  return ((x - gradient.from[0]) * dx + (y - gradient.from[1]) * dy) / (dx * dx + dy * dy);
}
