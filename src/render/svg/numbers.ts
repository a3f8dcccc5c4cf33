import type { Matrix } from '../../drawing/matrix.ts';
import { ARC, CUBIC, LINE, MOVE, type Path, SPAN } from '../../drawing/path.ts';

/**
 * `value` in units of its last decimal place. It is rounded twice, so that a last-bit difference in Math.sin between
 * two machines cannot tip a half one way or the other.
 */
function inUnits(value: number, decimals: number): number {
  return Math.round(Math.round(value * 10 ** decimals * 1e4) / 1e4) + 0;
}

function fromUnits(units: number, decimals: number): string {
  const value = units / 10 ** decimals + 0;
  return value * value < 1 ? `${value}`.replace('0.', '.') : `${value}`;
}

/** As short as it can be written, and never `-0`. */
export function short(value: number, decimals = 2): string {
  return fromUnits(inUnits(value, decimals), decimals);
}

/** Enough places for a hundredth of a pixel or so, when things are shown `zoom` times their size. */
export function decimalsFor(zoom: number): number {
  return Math.max(2, Math.min(8, 2 + Math.ceil(Math.log10(zoom / 2.5))));
}

/** The drawing has y up and SVG has it down, so every y is written negated. Undefined if it moves nothing. */
export function transformOf([a, b, c, d, e, f]: Matrix, decimals: number): string | undefined {
  const turn = [a, -b, -c, d].map((value) => short(value, decimals + 4)).join(' ');
  const shift = `${short(e, decimals)} ${short(-f, decimals)}`;
  if (turn !== '1 0 0 1') return `matrix(${turn} ${shift})`;
  return shift === '0 0' ? undefined : `translate(${shift})`;
}

/** A letter or a token is the same in every picture, and a page of notes has many. A live turtle's path may grow. */
const known = new WeakMap<Path, [decimals: number, length: number, data: string]>();

/** A `d` attribute. */
export function pathData(path: Path, decimals: number): string {
  // Keeping each of a million dashes would cost far more than it saves.
  if (path.length <= SPAN[MOVE] + SPAN[ARC]) return writePath(path, decimals);
  let last = known.get(path);
  if (last?.[0] !== decimals || last[1] !== path.length) {
    last = [decimals, path.length, writePath(path, decimals)];
    known.set(path, last);
  }
  return last[2];
}

/** Steps are relative, which is shorter, between rounded points, so that errors do not add up. */
function writePath(path: Path, decimals: number): string {
  let data = '';
  let [x, y] = [0, 0];
  let lastCommand = '';
  let lastNumber = '';
  /** The step to a smooth quadratic's control point, which `t` can leave out. */
  let tangent = '';

  function write(command: string, units: number[]): void {
    if (command !== lastCommand || command === 'm') [data, lastNumber] = [data + command, ''];
    lastCommand = command;
    for (const unit of units) {
      const number = fromUnits(unit, decimals);
      const standsApart = !lastNumber || number[0] === '-' || (number[0] === '.' && /^[^e]*\.\d*$/.test(lastNumber));
      data += standsApart ? number : ` ${number}`;
      lastNumber = number;
    }
  }

  for (let i = 0; i < path.length; i += SPAN[path[i]]) {
    const kind = path[i];
    const steps: number[] = [];
    for (let j = kind === ARC ? i + 6 : i + 1; j < i + SPAN[kind]; j += 2) {
      steps.push(inUnits(path[j], decimals) - x, inUnits(-path[j + 1], decimals) - y);
    }
    const [dx, dy] = steps.slice(-2);
    const isSmooth = tangent === `${steps[0]} ${steps[1]}`;
    tangent = '';
    if (kind === MOVE) write('m', steps);
    else if (kind === LINE) write(dy === 0 ? 'h' : dx === 0 ? 'v' : 'l', dy === 0 ? [dx] : dx === 0 ? [dy] : steps);
    else if (kind === CUBIC) write('c', steps);
    else if (kind === ARC) {
      const radius = inUnits(path[i + 3], decimals);
      write('a', [radius, radius, 0, 0, path[i + 5] < 0 ? 10 ** decimals : 0, dx, dy]);
    } else {
      write(isSmooth ? 't' : 'q', isSmooth ? [dx, dy] : steps);
      tangent = `${dx - steps[0]} ${dy - steps[1]}`;
    }
    x += dx;
    y += dy;
  }
  return data;
}
