// The numbers that David Bau's seedrandom package gives for a key. Every seeded game and deal depends on each bit.

const SIZE = 256;

/** Numbers from 0 up to but not including 1, each with all the digits that a number holds. */
export function numbersFor(key: Uint8Array): () => number {
  const nextByte = arc4(folded(key));
  return () => {
    let [digits, scale] = [0, 1];
    let last = 0;
    while (digits < 2 ** 52) {
      digits = (digits + last) * SIZE;
      scale *= SIZE;
      last = nextByte();
    }
    // The last byte's spare bits are dropped, since rounding them could carry up to 1.
    while (digits >= 2 ** 53) {
      digits /= 2;
      scale /= 2;
      last >>= 1;
    }
    return (digits + last) / scale;
  };
}

/** ARC4 reads 256 bytes of a key, so any more are stirred into those. */
function folded(key: Uint8Array): Uint8Array {
  const kept = key.slice(0, SIZE);
  let stirred = 0;
  for (let i = SIZE; i < key.length; i++) {
    stirred ^= kept[i % SIZE] * 19;
    kept[i % SIZE] = stirred + key[i];
  }
  return kept;
}

/** The cipher's bytes, without the first 256, which are alike for like keys. */
function arc4(key: Uint8Array): () => number {
  const state = new Array<number>(SIZE);
  for (let i = 0; i < SIZE; i++) state[i] = i;
  const swap = (i: number, j: number): void => {
    const held = state[i];
    state[i] = state[j];
    state[j] = held;
  };
  for (let i = 0, j = 0; i < SIZE; i++) {
    j = (j + state[i] + key[i % key.length]) % SIZE;
    swap(i, j);
  }
  let [i, j] = [0, 0];
  function nextByte(): number {
    i = (i + 1) % SIZE;
    j = (j + state[i]) % SIZE;
    swap(i, j);
    return state[(state[i] + state[j]) % SIZE];
  }
  for (let dropped = 0; dropped < SIZE; dropped++) nextByte();
  return nextByte;
}
