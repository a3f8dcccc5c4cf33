// Writes src/drawing/nunito.generated.ts from the font. src/drawing/font-packing.ts describes the packing.
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { openSync } from 'fontkit';
import { withoutTypes } from './doc-blocks.js';

const packing = withoutTypes(readFileSync('src/drawing/font-packing.ts', 'utf8'));
const { fontReader, LETTERS } = await import(`data:text/javascript,${encodeURIComponent(packing)}`);

const FOLDER = 'node_modules/@fontsource/nunito';
const KERNED = [...'AFLPTVWYacdeorsuvwy.,'];

/** The font has 1,000 units to the em. With 320, a point is still within a sixth of a pixel at size 100. */
const coarse = (units) => Math.round(units * 0.32);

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

function faceOf(weight) {
  const fonts = ['latin', 'latin-ext'].map((set) => openSync(`${FOLDER}/files/nunito-${set}-${weight}-normal.woff2`));
  const glyphs = LETTERS.map((letter) => {
    const code = letter.codePointAt(0);
    const glyph = fonts.find((font) => font.hasGlyphForCodePoint(code)).glyphForCodePoint(code);
    const parts = contoursOf(glyph).map((points) => {
      const [first] = points;
      const relative = points.map(({ x, y, off }) => ({ x: coarse(x - first.x), y: coarse(y - first.y), off }));
      const steps = relative.flatMap(({ x, y, off }, i) => {
        const before = relative[Math.max(0, i - 1)];
        return [Number(off), x - before.x, y - before.y];
      });
      return { steps, origin: [coarse(first.x), coarse(first.y)] };
    });
    return { advance: coarse(glyph.advanceWidth), parts };
  });
  const kerning = KERNED.flatMap((a) => KERNED.map((b) => a + b)).flatMap((pair) => {
    const { positions, glyphs } = fonts[0].layout(pair);
    const shift = positions[0].xAdvance - glyphs[0].advanceWidth;
    return Math.abs(shift) >= 35 ? [[pair, coarse(shift)]] : [];
  });
  return { glyphs, kerning: Object.fromEntries(kerning) };
}

/** In the order that `fontReader` asks for them. */
function numbersOf(glyphs) {
  const contours = [];
  return glyphs.flatMap(({ advance, parts }, letter) => {
    const twin = letter % 2 ? glyphs[letter - 1] : undefined;
    const told = parts.flatMap(({ steps, origin }, place) => {
      const other = twin?.parts[place];
      const shift = origin.map((value, axis) => value - (other?.origin[axis] ?? 0));
      const index = contours.indexOf(steps.join());
      if (index >= 0) return [0, index, ...shift];
      contours.push(steps.join());
      const isLike = other?.steps.length === steps.length;
      const own = isLike ? steps.map((step, i) => step - other.steps[i]) : [steps.length / 3, ...steps];
      return [1, ...(other ? [Number(isLike)] : []), ...own, ...shift];
    });
    return [parts.length, ...told, advance - (twin?.advance ?? 0)];
  });
}

/** The other half of `unpacker`. */
function pack(numbers) {
  let [low, range, bytes] = [0n, 1, 0];
  function code(chance, isOne) {
    for (; range < 1 << 22; range *= 256, bytes++) low <<= 8n;
    const split = (range >> 16) * chance;
    if (!isOne) low += BigInt(split);
    range = isOne ? split : range - split;
    return isOne;
  }
  fontReader(code, numbers).glyphAt(2 * LETTERS.length - 1);
  return Buffer.from(low.toString(16).padStart(2 * bytes, '0'), 'hex').toString('base64');
}

const faces = [500, 800].map(faceOf);
writeFileSync(
  'src/drawing/nunito.generated.ts',
  `// Made by \`npm run letters\`. Nunito is © The Nunito Project Authors, under the SIL Open Font License: see OFL.txt.
export const KERNING: Record<string, number>[] = ${JSON.stringify(faces.map(({ kerning }) => kerning))};
export const PACKED = ${JSON.stringify(pack(numbersOf(LETTERS.flatMap((_, i) => faces.map(({ glyphs }) => glyphs[i])))))};
`,
);
copyFileSync(`${FOLDER}/LICENSE`, 'OFL.txt');
