/** A color, as 0xrrggbb, and how much of a frame has it. */
export interface Shade {
  color: number;
  pixels: number;
  /** Whether it fills an area, as opposed to softening an edge. */
  flat: boolean;
  /** Its place in the color table, or that of the nearest color there. */
  index: number;
  /** How far `apart` it is from that color. */
  error: number;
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

/** One color of the table, and the shades to which it is the nearest. */
interface Family {
  color: number;
  shades: Shade[];
  /** How far `apart` from the color its farthest shade is. */
  spread: number;
  /** The shade that most needs a color of its own, and how much. */
  neediest?: Shade;
  need: number;
}

/**
 * Chooses a frame's colors, and sets each shade's index. Flat colors are kept exactly. Others are added, the most
 * missed first, until none is more than `slack` from one in the table. Nothing is dithered.
 */
export function colorTable(shades: Shade[], slack: number): number[] {
  const flats = shades.filter(({ flat }) => flat).sort((a, b) => b.pixels - a.pixels);
  const families = [familyOf((flats[0] ?? shades[0]).color, shades, slack)];
  while (families.length < MOST_COLORS) {
    const { neediest } = families.reduce((most, family) => (family.need > most.need ? family : most));
    // With too many flat colors to keep, as in a gradient, taking the most missed spreads the table evenly.
    const next = (flats.length <= MOST_FLAT && flats[families.length]) || neediest;
    if (!next) break;
    const { color } = next;
    const joining: Shade[] = [];
    for (let i = 0; i < families.length; i++) {
      const family = families[i];
      // A color at twice the distance of a family's farthest shade can be nearer to none of them.
      if (apart(family.color, color) >= 4 * family.spread) continue;
      const members = family.shades;
      let staying = 0;
      for (const shade of members) {
        if (apart(shade.color, color) < shade.error) joining.push(shade);
        else members[staying++] = shade;
      }
      if (staying < members.length) families[i] = familyOf(family.color, members.slice(0, staying), slack);
    }
    families.push(familyOf(color, joining, slack));
  }
  for (const [i, family] of families.entries()) for (const shade of family.shades) shade.index = i + 1;
  return [0, ...families.map(({ color }) => color)];
}

function familyOf(color: number, shades: Shade[], slack: number): Family {
  const family: Family = { color, shades, spread: 0, neediest: undefined, need: 0 };
  for (const shade of shades) {
    const error = apart(shade.color, color);
    shade.error = error;
    if (error > family.spread) family.spread = error;
    if ((shade.flat || error > slack * slack) && error * shade.pixels > family.need) {
      family.neediest = shade;
      family.need = error * shade.pixels;
    }
  }
  return family;
}
