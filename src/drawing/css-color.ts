import * as culori from 'culori/fn';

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
export function cssToHex(css: string): string | undefined {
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
