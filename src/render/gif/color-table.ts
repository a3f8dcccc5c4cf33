/** A color, as 0xrrggbb, and how much of a frame has it. */
export interface Shade {
  color: number;
  pixels: number;
  /** Whether it fills an area, as opposed to softening an edge. */
  flat: boolean;
  /** Its place in the color table, or that of the nearest color there. */
  index: number;
  /** Its `squaredDistance` from that color. */
  error: number;
}

/** A table has 256 places, and the first means "as it was". */
const MOST_COLORS = 255;
/** Leaves some places for edges when flat colors alone would fill the table. */
const MOST_FLAT = 224;

export function squaredDistance(a: number, b: number): number {
  const red = (a >> 16) - (b >> 16);
  const green = ((a >> 8) & 255) - ((b >> 8) & 255);
  const blue = (a & 255) - (b & 255);
  return red * red + green * green + blue * blue;
}

/** One color of the table, and the shades to which it is the nearest. */
interface Cluster {
  color: number;
  shades: Shade[];
  /** The `squaredDistance` from the color to its farthest shade. */
  spread: number;
  /** The shade that most needs a color of its own, and how much. */
  neediest?: Shade;
  need: number;
}

/**
 * Chooses a frame's colors, and sets each shade's index. Flat colors are kept exactly. Others are added, the most
 * missed first, until none is more than `tolerance` from one in the table. Nothing is dithered.
 */
export function colorTable(shades: Shade[], tolerance: number): number[] {
  const flats = shades.filter(({ flat }) => flat).sort((a, b) => b.pixels - a.pixels);
  const clusters = [clusterOf((flats[0] ?? shades[0]).color, shades, tolerance)];
  while (clusters.length < MOST_COLORS) {
    const { neediest } = clusters.reduce((most, cluster) => (cluster.need > most.need ? cluster : most));
    // With too many flat colors to keep, as in a gradient, taking the most missed spreads the table evenly.
    const next = (flats.length <= MOST_FLAT && flats[clusters.length]) || neediest;
    if (!next) break;
    const { color } = next;
    const joining: Shade[] = [];
    for (let i = 0; i < clusters.length; i++) {
      const cluster = clusters[i];
      // A color at twice the distance of a cluster's farthest shade can be nearer to none of them.
      if (squaredDistance(cluster.color, color) >= 4 * cluster.spread) continue;
      const members = cluster.shades;
      let staying = 0;
      for (const shade of members) {
        if (squaredDistance(shade.color, color) < shade.error) joining.push(shade);
        else members[staying++] = shade;
      }
      if (staying < members.length) clusters[i] = clusterOf(cluster.color, members.slice(0, staying), tolerance);
    }
    clusters.push(clusterOf(color, joining, tolerance));
  }
  for (const [i, cluster] of clusters.entries()) for (const shade of cluster.shades) shade.index = i + 1;
  return [0, ...clusters.map(({ color }) => color)];
}

function clusterOf(color: number, shades: Shade[], tolerance: number): Cluster {
  const cluster: Cluster = { color, shades, spread: 0, neediest: undefined, need: 0 };
  for (const shade of shades) {
    const error = squaredDistance(shade.color, color);
    shade.error = error;
    if (error > cluster.spread) cluster.spread = error;
    if ((shade.flat || error > tolerance * tolerance) && error * shade.pixels > cluster.need) {
      cluster.neediest = shade;
      cluster.need = error * shade.pixels;
    }
  }
  return cluster;
}
