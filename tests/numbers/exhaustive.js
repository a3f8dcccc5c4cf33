// The plainest searches there are, to check the real ones against and to time them beside.

/** Each value that Countdown's rules let these tiles make, and the fewest steps to it. */
export function everyValue(tiles) {
  const fewest = new Map(tiles.map((tile) => [tile, 0]));
  function search(numbers, steps) {
    for (let i = 0; i < numbers.length; i++) {
      for (let j = 0; j < i; j++) {
        const [high, low] = [Math.max(numbers[i], numbers[j]), Math.min(numbers[i], numbers[j])];
        const rest = numbers.filter((_, k) => k !== i && k !== j);
        for (const value of [high + low, high - low, high * low, high / low]) {
          if (value < 1 || !Number.isSafeInteger(value)) continue;
          if (!(fewest.get(value) <= steps)) fewest.set(value, steps);
          search([...rest, value], steps + 1);
        }
      }
    }
  }
  search(tiles, 1);
  return fewest;
}

export function nearestValue({ tiles, target }, values = everyValue(tiles)) {
  let best = { distance: Number.POSITIVE_INFINITY };
  for (const [value, steps] of values) {
    const distance = Math.abs(value - target);
    if ((distance - best.distance || steps - best.steps || value - best.value) < 0) best = { value, steps, distance };
  }
  return best;
}

/** Every tree over some or all of the tiles, in every order, as { op, left, right, value }. */
export function everyTree(tiles, isLegal) {
  const trees = [];
  for (let subset = 1; subset < 1 << tiles.length; subset++) {
    const index = Math.log2(subset);
    trees[subset] = Number.isInteger(index) ? [{ tile: tiles[index], index, value: tiles[index] }] : [];
    for (let side = (subset - 1) & subset; side > 0; side = (side - 1) & subset) {
      for (const left of trees[side]) {
        for (const right of trees[subset ^ side]) {
          const [a, b] = [left.value, right.value];
          for (const [op, value] of Object.entries({ '+': a + b, '-': a - b, '*': a * b, '/': a / b })) {
            if (isLegal(value)) trees[subset].push({ op, left, right, value });
          }
        }
      }
    }
  }
  return trees;
}
