import { ARC, CUBIC, LINE, MOVE, type Path, SPAN } from '../../drawing/path.ts';
import { fromUnits, inUnits } from './numbers.ts';

/** A letter or a token is the same in every picture, and a page of notes has many. A live turtle's path may grow. */
const known = new WeakMap<Path, [decimals: number, length: number, data: string]>();

/** A `d` attribute. */
export function pathData(path: Path, decimals: number): string {
  // Keeping each of a million dashes would cost far more than it saves.
  if (path.length <= SPAN[MOVE] + SPAN[ARC]) return written(path, decimals);
  let last = known.get(path);
  if (last?.[0] !== decimals || last[1] !== path.length) {
    last = [decimals, path.length, written(path, decimals)];
    known.set(path, last);
  }
  return last[2];
}

/** Steps are relative, which is shorter, between rounded points, so that errors do not add up. */
function written(path: Path, decimals: number): string {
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
