import { colorsNamed } from 'culori/fn';
import { describe, quote, TurtleboardError } from '../error.ts';
import { nearest } from '../text/nearest.ts';
import { cssToHex } from './css-color.ts';
import { tkColors } from './tk-colors.ts';

export const ROLES = ['ink', 'paper', 'accent', 'muted'] as const;

/** A color that the palette settles, when the drawing is shown. */
export type Role = (typeof ROLES)[number];

/**
 * A CSS color, a Tk name, red, green and blue from 0 to 255, or a palette role: ink, paper, accent or muted.
 *
 * @example
 * t.penColor('light sea green').penColor('#ff000080').penColor([255, 128, 0]).penColor('accent');
 */
export type Color = string | readonly [red: number, green: number, blue: number];

let names: Map<string, string> | undefined;

function knownNames(): Map<string, string> {
  if (!names) {
    names = tkColors().set('transparent', '#00000000');
    for (const [name, rgb] of Object.entries(colorsNamed)) names.set(name, `#${rgb.toString(16).padStart(6, '0')}`);
    for (const role of ROLES) names.set(role, role);
  }
  return names;
}

export const isColorName = (name: string): boolean => knownNames().has(name.toLowerCase());

/** A color in its one spelling: `#rrggbb`, `#rrggbbaa` or a role. */
export function spellColor(color: Color, call: string): string {
  if (typeof color === 'string') return spellName(color);
  if (!Array.isArray(color) || color.length !== 3) {
    const message = `${call}() needs a color, such as "teal" or [255, 128, 0], but got ${describe(color)}.`;
    throw new TurtleboardError('bad-color', message);
  }
  let hex = '';
  for (const level of color) {
    if (typeof level !== 'number' || !(level >= 0 && level <= 255)) {
      const message = `${call}() needs red, green and blue from 0 to 255, but one of them is ${describe(level)}.`;
      throw new TurtleboardError('bad-color', message);
    }
    hex += Math.round(level).toString(16).padStart(2, '0');
  }
  return `#${hex}`;
}

function spellName(text: string): string {
  const css = text.trim().toLowerCase();
  if (/^#[0-9a-f]{6}$/.test(css)) return css;
  const name = css.replace(/\s/g, '');
  const spelled = knownNames().get(name) ?? (css.length < 100 && cssToHex(css));
  if (spelled) return spelled;
  throw new TurtleboardError('bad-color', `${quote(text)} is not a color. ${adviceOn(css, name)}`);
}

function adviceOn(css: string, name: string): string {
  if (/^[0-9a-f]{6}$/.test(css)) return `Did you mean "#${css}"?`;
  // Tk numbers its shades, and red1 is as near to redd as red is.
  const meant = nearest(
    name,
    [...knownNames().keys()].filter((known) => /\d/.test(known) === /\d/.test(name)),
  );
  if (!meant) return 'Try a name such as "teal", or "#ff8800", or "rgb(255 136 0)".';
  const words =
    /^(light|dark|medium|pale|deep)?(.*?)(blue|green|red|gr[ae]y|white|pink|brown|yellow)?$/.exec(meant) ?? [];
  return `Did you mean "${css === name ? meant : words.slice(1).filter(Boolean).join(' ')}"?`;
}
