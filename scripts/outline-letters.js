// Writes src/drawing/nunito.generated.ts from the font. src/drawing/font.ts reads it and describes the packing.
import { copyFileSync, writeFileSync } from 'node:fs';
import { openSync } from 'fontkit';

const FOLDER = 'node_modules/@fontsource/nunito';
const range = (from, to) => Array.from({ length: to - from + 1 }, (_, i) => String.fromCodePoint(from + i));
// Every letter of Latin-1 and Latin Extended-A but the obsolete ones, and the signs that prose and arithmetic need.
const WANTED = [...range(0x20, 0x7e), ...range(0xc0, 0x17e), ...'ȘșȚț¡£«°²³·»¿–—‘’“”•…€−'].filter(
  (letter) => !'ĲĳĸŉĿŀŊŋŦŧ'.includes(letter),
);
const KERNED = [...'AFLPTVWYacdeorsuvwy.,'];

/** The font has 1,000 units to the em. With 320, a point is still within a sixth of a pixel at size 100. */
const coarse = (units) => Math.round(units * 0.32);

function pack(numbers) {
  let text = '';
  for (const number of numbers) {
    let rest = number < 0 ? -2 * number - 1 : 2 * number;
    for (; rest >= 64; rest = Math.floor((rest - 64) / 27)) text += String.fromCharCode(99 + ((rest - 64) % 27));
    text += String.fromCharCode(35 + rest);
  }
  return text;
}

/** TrueType's points: one on the curve is left out where it lies midway between two that are off it. */
function contoursOf(glyph) {
  const contours = [];
  for (const { command, args } of glyph.path.commands) {
    if (command === 'moveTo') contours.push([]);
    if (command === 'quadraticCurveTo') contours.at(-1).push({ x: args[0], y: args[1], off: true });
    if (command !== 'closePath') contours.at(-1).push({ x: args.at(-2), y: args.at(-1), off: false });
  }
  return contours.map((points) => {
    if (points[0].x === points.at(-1).x && points[0].y === points.at(-1).y) points.pop();
    return points.filter(({ x, y, off }, i) => {
      const [before, after] = [points.at(i - 1), points[(i + 1) % points.length]];
      const midway = Math.hypot(before.x + after.x - 2 * x, before.y + after.y - 2 * y) <= 2;
      return off || !(before.off && after.off && midway);
    });
  });
}

/** Both faces' contours, each once. A bold one is kept as its difference from the regular one in its place. */
const contours = [];
const regularSteps = new Map();

function storeContour(steps, place) {
  const regular = regularSteps.get(place);
  const base = regular?.steps.length === steps.length ? regular : undefined;
  const contour = pack([base ? base.index + 1 : 0, ...steps.map((step, i) => step - (base?.steps[i] ?? 0))]);
  if (!contours.includes(contour)) contours.push(contour);
  const index = contours.indexOf(contour);
  if (!regular) regularSteps.set(place, { steps, index });
  return index;
}

function packFace(weight) {
  const fonts = ['latin', 'latin-ext'].map((set) => openSync(`${FOLDER}/files/nunito-${set}-${weight}-normal.woff2`));
  const glyphs = WANTED.map((letter) => {
    const code = letter.codePointAt(0);
    const glyph = fonts.find((font) => font.hasGlyphForCodePoint(code)).glyphForCodePoint(code);
    const placed = contoursOf(glyph).flatMap((points, place) => {
      const [first] = points;
      const relative = points.map(({ x, y, off }) => ({ x: coarse(x - first.x), y: coarse(y - first.y), off }));
      const steps = relative.flatMap(({ x, y, off }, i) => {
        const before = relative[Math.max(0, i - 1)];
        return [2 * (x - before.x) + Number(off), y - before.y];
      });
      return [storeContour(steps, letter + place), coarse(first.x), coarse(first.y)];
    });
    return pack([coarse(glyph.advanceWidth), ...placed]);
  });
  const kerning = KERNED.flatMap((a) => KERNED.map((b) => a + b)).flatMap((pair) => {
    const { positions, glyphs } = fonts[0].layout(pair);
    const shift = positions[0].xAdvance - glyphs[0].advanceWidth;
    return Math.abs(shift) >= 35 ? [[pair, coarse(shift)]] : [];
  });
  return { glyphs: glyphs.join(' '), kerning: Object.fromEntries(kerning) };
}

writeFileSync(
  'src/drawing/nunito.generated.ts',
  `// Made by \`npm run letters\`. Nunito is © The Nunito Project Authors, under the SIL Open Font License: see OFL.txt.
export const LETTERS = ${JSON.stringify(WANTED.join(''))};
export const REGULAR = ${JSON.stringify(packFace(500))};
export const BOLD = ${JSON.stringify(packFace(800))};
export const CONTOURS = ${JSON.stringify(contours.join(' '))};
`,
);
copyFileSync(`${FOLDER}/LICENSE`, 'OFL.txt');
