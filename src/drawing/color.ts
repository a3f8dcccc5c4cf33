import * as culori from 'culori/fn';
import { describe, quote, TurtleboardError } from '../error.ts';
import { nearest } from '../text/nearest.ts';
import { namedColors } from './tk-colors.ts';

export const ROLES = ['ink', 'paper', 'accent', 'muted'] as const;

/** A color that is looked up in the palette when the drawing is shown. */
export type Role = (typeof ROLES)[number];

/**
 * A CSS color, a Tk name, [red, green, blue] from 0 to 255, or a palette role: ink, paper, accent or muted.
 *
 * @example
 * t.penColor('light sea green').penColor('#ff000080').penColor([255, 128, 0]).penColor('accent');
 */
export type Color = string | readonly number[];

let names: Map<string, string> | undefined;

function knownNames(): Map<string, string> {
  names ??= new Map([...namedColors(), ...ROLES.map((role) => [role, role] as const)]);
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
  const alike = [...knownNames().keys()].filter((known) => /\d/.test(known) === /\d/.test(name));
  const meant = nearest(name, alike);
  if (!meant) return 'Try a name such as "teal", or "#ff8800", or "rgb(255 136 0)".';
  return `Did you mean "${css === name ? meant : spacedName(meant)}"?`;
}

/** Such as "light sky blue" for "lightskyblue". */
export function spacedName(name: string): string {
  const words =
    /^(light|dark|medium|pale|deep)?(.*?)(blue|green|red|gr[ae]y|white|pink|brown|yellow)?$/.exec(name) ?? [];
  return words.slice(1).filter(Boolean).join(' ');
}

// culori's color modes bring their interpolation with them, so only the parsers and conversions are taken.

/** By culori's name for each space. */
const TO_RGB: Record<string, (color: never) => culori.Rgb> = {
  rgb: (color: culori.Rgb) => color,
  hsl: culori.convertHslToRgb,
  hwb: culori.convertHwbToRgb,
  lab: culori.convertLabToRgb,
  lch: (color: culori.Lch) => culori.convertLabToRgb(culori.convertLchToLab(color)),
  oklab: culori.convertOklabToRgb,
  oklch: (color: culori.Lch) => culori.convertOklabToRgb(culori.convertLchToLab(color)),
  p3: (color: culori.P3) => culori.convertXyz65ToRgb(culori.convertP3ToXyz65(color)),
};

function registerParsers(): void {
  const parse = [
    culori.parseHex,
    culori.parseRgb,
    culori.parseRgbLegacy,
    culori.parseHsl,
    culori.parseHslLegacy,
    culori.parseHwb,
    culori.parseLab,
    culori.parseLch,
    culori.parseOklab,
    culori.parseOklch,
  ];
  const space = { channels: ['r', 'g', 'b', 'alpha'], interpolate: { r: {}, g: {}, b: {}, alpha: {} } };
  culori.useMode({ ...space, mode: 'rgb', parse: [...parse, 'srgb'] } as never);
  culori.useMode({ ...space, mode: 'p3', parse: ['display-p3'] } as never);
}

/** `#rrggbb` or `#rrggbbaa` for a CSS color that is not a name, in lower case. */
function cssToHex(css: string): string | undefined {
  // culori takes hex digits without their #, which would make a color of "bad" or "123".
  if (!/^#|\)$/.test(css)) return undefined;
  if (!culori.getMode('rgb')) registerParsers();
  try {
    const color = culori.parse(css);
    const hex = color && culori.serializeHex8(TO_RGB[color.mode](color as never));
    return hex && /^#[0-9a-f]{8}$/.test(hex) ? hex.replace(/ff$/, '') : undefined;
  } catch {
    return undefined; // culori throws on some malformed functions, where it should give up.
  }
}
