// The names that Tk 8.6 has and CSS lacks, with the values of X11's rgb.txt. Where both have a name, they agree.
import { colorsNamed } from 'culori/fn';

const PLAIN: Record<string, string> = {
  navyblue: '000080',
  lightslateblue: '8470ff',
  lightgoldenrod: 'eedd82',
  violetred: 'd02090',
  webgray: '808080',
  x11gray: 'bebebe',
  webgrey: '808080',
  x11grey: 'bebebe',
  webgreen: '008000',
  x11green: '00ff00',
  webmaroon: '800000',
  x11maroon: 'b03060',
  webpurple: '800080',
  x11purple: 'a020f0',
  // The shades that break the rule below.
  hotpink2: 'ee6aa7',
  hotpink3: 'cd6090',
  hotpink4: '8b3a62',
};

/** Four shades each, as in `gold1` to `gold4`, at these shares of the first. */
const SHARES = [1, 0.9356, 0.8066, 0.5485];
/** Their first shade is the CSS color of the same name. The rest have a first shade of their own. */
const SHADED_AS_CSS = `snow seashell bisque peachpuff navajowhite lemonchiffon cornsilk ivory honeydew lavenderblush
  mistyrose azure blue dodgerblue deepskyblue lightcyan cyan aquamarine springgreen chartreuse
  lightyellow yellow gold lightsalmon orange tomato orangered red deeppink magenta`;
const SHADED: Record<string, string> = {
  antiquewhite: 'ffefdb',
  slateblue: '836fff',
  royalblue: '4876ff',
  steelblue: '63b8ff',
  skyblue: '87ceff',
  lightskyblue: 'b0e2ff',
  slategray: 'c6e2ff',
  lightsteelblue: 'cae1ff',
  lightblue: 'bfefff',
  paleturquoise: 'bbffff',
  cadetblue: '98f5ff',
  turquoise: '00f5ff',
  darkslategray: '97ffff',
  darkseagreen: 'c1ffc1',
  seagreen: '54ff9f',
  palegreen: '9aff9a',
  green: '00ff00',
  olivedrab: 'c0ff3e',
  darkolivegreen: 'caff70',
  khaki: 'fff68f',
  lightgoldenrod: 'ffec8b',
  goldenrod: 'ffc125',
  darkgoldenrod: 'ffb90f',
  rosybrown: 'ffc1c1',
  indianred: 'ff6a6a',
  sienna: 'ff8247',
  burlywood: 'ffd39b',
  wheat: 'ffe7ba',
  tan: 'ffa54f',
  chocolate: 'ff7f24',
  firebrick: 'ff3030',
  brown: 'ff4040',
  salmon: 'ff8c69',
  darkorange: 'ff7f00',
  coral: 'ff7256',
  hotpink: 'ff6eb4',
  pink: 'ffb5c5',
  lightpink: 'ffaeb9',
  palevioletred: 'ff82ab',
  maroon: 'ff34b3',
  violetred: 'ff3e96',
  orchid: 'ff83fa',
  plum: 'ffbbff',
  mediumorchid: 'e066ff',
  darkorchid: 'bf3eff',
  purple: '9b30ff',
  mediumpurple: 'ab82ff',
  thistle: 'ffe1ff',
};

/** Each name, in lower case and without spaces, and its `#rrggbb`. It has CSS's names too. */
export function namedColors(): Map<string, string> {
  const colors = new Map<string, string>();
  const hexOf = (level: number): string => Math.floor(level).toString(16).padStart(2, '0');
  const css = new Map(Object.entries(colorsNamed).map(([name, rgb]) => [name, rgb.toString(16).padStart(6, '0')]));
  for (const name of [...SHADED_AS_CSS.split(/\s+/), ...Object.keys(SHADED)]) {
    const first = SHADED[name] ?? css.get(name);
    for (const [i, share] of SHARES.entries()) {
      colors.set(name + (i + 1), `#${first.replace(/../g, (level) => hexOf(Number.parseInt(level, 16) * share))}`);
    }
  }
  for (const [name, hex] of Object.entries(PLAIN)) colors.set(name, `#${hex}`);
  for (let percent = 0; percent <= 100; percent++) {
    const level = hexOf(Math.round(percent * 2.55));
    for (const name of ['gray', 'grey']) colors.set(name + percent, `#${level.repeat(3)}`);
  }
  colors.set('transparent', '#00000000');
  for (const [name, hex] of css) colors.set(name, `#${hex}`);
  return colors;
}
