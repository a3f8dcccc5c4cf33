/** A color, as 0xrrggbb, and how much of a frame has it. */
export interface Shade {
  color: number;
  pixels: number;
  /** Whether it fills an area, as opposed to softening an edge. */
  flat: boolean;
  /** Its place in the color table, or that of the nearest color there. */
  index: number;
}

/** A table has 256 places, and the first means "as it was". */
const MOST_COLORS = 255;
/** Leaves some places for edges when flat colors alone would fill the table. */
const MOST_FLAT = 224;

/** The square of the distance between two colors. */
export function apart(a: number, b: number): number {
  const red = (a >> 16) - (b >> 16);
  const green = ((a >> 8) & 255) - ((b >> 8) & 255);
  const blue = (a & 255) - (b & 255);
  return red * red + green * green + blue * blue;
}

/**
 * Chooses a frame's colors, and sets each shade's index. Flat colors are kept exactly. Others are added, the most
 * missed first, until none is more than `slack` from one in the table. Nothing is dithered.
 */
export function colorTable(shades: Shade[], slack: number): number[] {
  const table = [0];
  const errors = new Float64Array(shades.length).fill(Infinity);
  const flats = shades.filter(({ flat }) => flat).sort((a, b) => b.pixels - a.pixels);
  let next: Shade | undefined = flats[0] ?? shades[0];
  while (next && table.length <= MOST_COLORS) {
    const color: number = next.color;
    const index = table.push(color) - 1;
    let mostMissed = 0;
    next = undefined;
    for (let i = 0; i < shades.length; i++) {
      const shade = shades[i];
      const error = apart(shade.color, color);
      if (error < errors[i]) {
        errors[i] = error;
        shade.index = index;
      }
      const missed = shade.flat || errors[i] > slack * slack ? errors[i] * shade.pixels : 0;
      if (missed > mostMissed) [mostMissed, next] = [missed, shade];
    }
    // With too many flat colors to keep, as in a gradient, taking the most missed spreads the table evenly.
    if (flats.length <= MOST_FLAT) next = flats[index] ?? next;
  }
  return table;
}
