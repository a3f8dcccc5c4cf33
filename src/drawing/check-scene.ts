import { TurtleboardError } from '../error.ts';
import { boxAround } from './box.ts';
import { ROLES } from './color.ts';
import { flatOf } from './paint.ts';
import { isLayer, type Part, partsOf } from './parts.ts';
import { ARC, countSegments, MOVE, type Path, rectanglePath, SPAN, WIDEST_SWEEP } from './path.ts';
import {
  AT_REST,
  FORMAT,
  MOST_LEVELS,
  MOST_SEGMENTS,
  type Scene,
  type Stroke,
  type Text,
  type Tween,
} from './scene.ts';

export interface Limits {
  /** Numbers, letters and list items. It bounds the check itself, whatever is shared or circular. */
  values: number;
  levels: number;
  letters: number;
  /** Past the turtle's own limit, since frames scale what is drawn in them and times add up. */
  largest: number;
}

/** Gives a checked copy of a value, or throws. */
type Check<Value = unknown> = (value: unknown) => Value;

const ANY_DRAWING: Limits = { values: 50 * MOST_SEGMENTS, levels: MOST_LEVELS, letters: Infinity, largest: 1e21 };

/** A copy of a drawing of any format, in today's, with only the fields that a drawing has and each of them checked. */
export function checkScene(drawing: unknown, limits = ANY_DRAWING): Scene {
  const where: (string | number)[] = [];
  let [values, level] = [0, -1];

  function demand(holds: unknown): asserts holds {
    if (holds) return;
    const field = where.map((key) => (typeof key === 'number' ? `[${key}]` : `.${key}`)).join('');
    throw new TurtleboardError('not-a-drawing', `This drawing is damaged: its ${field.slice(1)} is missing or wrong.`);
  }

  function at<Value>(key: string | number, value: unknown, check: Check<Value>): Value {
    where.push(key);
    const checked = check(value);
    where.pop();
    return checked;
  }

  function spend(count: number): void {
    values += count + 1;
    if (values > limits.values) throw tooManySegments();
  }

  const that =
    <Value>(check: Check, holds: (value: Value) => unknown): Check<Value> =>
    (value) => {
      const checked = check(value) as Value;
      demand(holds(checked));
      return checked;
    };
  const any: Check = (value) => value;
  const optional =
    (check: Check): Check =>
    (value) =>
      value === undefined ? value : check(value);
  const within = (least: number, most = limits.largest): Check<number> =>
    that(any, (value) => typeof value === 'number' && value >= least && value <= most);
  const [number, size, share] = [within(-limits.largest), within(0), within(0, 1)];
  const whole = that<number>(size, Number.isInteger);
  const flag = that(any, (value) => typeof value === 'boolean');
  const fields = that<Fields>(any, (value) => typeof value === 'object' && value !== null);

  const text: Check<string> = (value) => {
    demand(typeof value === 'string');
    if (value.length > limits.letters)
      throw new TurtleboardError('too-large', 'A text here is at most 10,000 letters.');
    spend(value.length);
    return value;
  };
  const list =
    <Item>(check: Check<Item>, length?: number): Check<Item[]> =>
    (value) => {
      demand(Array.isArray(value) && value.length === (length ?? value.length));
      spend(value.length);
      return Array.from(value, (item, i) => at(i, item, check));
    };
  const record =
    (shape: Record<string, Check>): Check<Fields> =>
    (value) => {
      const [given, checked]: Fields[] = [fields(value), {}];
      for (const key in shape) {
        const field = at(key, given[key], shape[key]);
        if (field !== undefined) checked[key] = field;
      }
      return checked;
    };
  const tagged =
    (kinds: Record<string, Check>): Check =>
    (value) => {
      const known = that<string>(text, (kind) => Object.hasOwn(kinds, kind));
      const kind = at('kind', fields(value).kind, known);
      return { kind, ...(kinds[kind](value) as Fields) };
    };
  const deeper =
    <Value>(check: Check<Value>): Check<Value> =>
    (value) => {
      if (++level > limits.levels) throw tooDeep(limits.levels);
      const checked = check(value);
      level--;
      return checked;
    };

  const [point, matrix, line] = [list(number, 2), list(number, 6), optional(whole)];
  const path = that<Path>(list(number), (path) => isPath(path, true));
  const unbroken = that<Path>(list(number), (path) => isPath(path, false));
  const period = (more: Record<string, Check>): Check =>
    that<Tween>(record({ start: size, end: size, ...more }), ({ start, end }) => start <= end);
  const ease = that<number[]>(list(within(-11, 11), 4), ([x1, , x2]) => Math.min(x1, x2) >= 0 && Math.max(x1, x2) <= 1);
  const track = (value: Check): Check =>
    that<Tween[]>(
      list(period({ from: value, to: value, ease })),
      (tweens) =>
        tweens.length > 0 && tweens.every(({ start }, i) => !i || start * (1 + 1e-9) + 1e-6 > tweens[i - 1].end),
    );
  const posed = (check: (value: Check) => Check): Check =>
    record(Object.fromEntries(Object.keys(AT_REST).map((key) => [key, check(key === 'opacity' ? share : number)])));

  const flats = {
    solid: record({
      rgb: that<string>(text, (rgb) => /^#[0-9a-f]{6}$/.test(rgb)),
      alpha: share,
      isDefault: optional(flag),
    }),
    role: record({ role: that<string>(text, (role) => [...ROLES, 'pen'].includes(role)) }),
  };
  const stops = that<unknown[]>(
    list(record({ at: share, paint: tagged(flats) })),
    ({ length }) => length > 1 && length <= 256,
  );
  const paint = tagged({
    ...flats,
    linear: record({ from: point, to: point, stops }),
    radial: record({ center: point, radius: size, stops }),
  });
  const leaf = (more: Record<string, Check>): Check => record({ at: size, until: optional(size), line, ...more });

  const scene: Check<Scene> = deeper((value) => {
    const { format } = fields(value);
    if (typeof format === 'number' && format > FORMAT) {
      throw new TurtleboardError('newer-format', `This drawing is in format ${format}, from a newer Turtleboard.`);
    }
    at('format', format, () => demand(format === 1 || format === FORMAT));
    const symbols = at('symbols', fields(value).symbols, list(scene));
    const node: Check = (value) => kinds(format === 1 ? upgradeNode(fields(value)) : value);
    const kinds = tagged({
      stroke: that(
        leaf({ paint, size, path: unbroken, times: optional(list(size)), lines: optional(list(whole)) }),
        isStroke,
      ),
      fill: leaf({ paint, path }),
      dot: leaf({ paint, x: number, y: number, radius: size }),
      text: that<Text>(
        leaf({ paint, text, bold: flag, matrix, letters: list(text), offsets: list(number) }),
        ({ letters, offsets }) => letters.length === offsets.length,
      ),
      placed: leaf({
        symbol: that<number>(whole, (index) => index < symbols.length),
        matrix,
        plays: optional(size),
        shownAt: optional(size),
      }),
      group: deeper(
        record({
          matrix,
          until: optional(size),
          clip: optional(record({ paths: that<Path[]>(list(path), ({ length }) => length), hides: optional(flag) })),
          pose: posed((value) => value),
          tracks: optional(posed((value) => optional(track(value)))),
          children: list(node),
        }),
      ),
    });
    const checked = record({
      x: number,
      y: number,
      width: within(1 / limits.largest),
      height: within(1 / limits.largest),
      background: (value) => (value === null ? value : paint(value)),
      title: text,
      description: text,
      markers: list(record({ name: text, time: size })),
      duration: size,
      nodes: list(node),
      outlines: (value) => {
        const keys = list(that<string>(text, (key) => /^[rb]./s.test(key)))(Object.keys(fields(value)));
        return record(Object.fromEntries(keys.map((key) => [key, path])))(value);
      },
      trails: list(list(period({ path: unbroken, from: number, to: number }))),
      segments: size,
      depth: size,
      steps: optional(list(record({ title: text, description: text }))),
      warnings: optional(list(record({ message: text, line }))),
      calls: optional(list(period({ line: whole }))),
    })(format === 1 ? upgradeScene(fields(value)) : value);
    return recounted({ format: FORMAT, ...checked, symbols } as unknown as Scene);
  });

  return scene(drawing);
}

function isPath(path: Path, mayBreak: boolean): boolean {
  let i = 0;
  for (; i < path.length; i += SPAN[path[i]]) {
    if (path[i] === MOVE ? i > 0 && !mayBreak : i === 0) return false;
    if (path[i] === ARC && !(path[i + 3] >= 0 && Math.abs(path[i + 5]) <= WIDEST_SWEEP + 1e-6)) return false;
  }
  return i === path.length && i > 0;
}

function isStroke({ path, times, lines }: Stroke): boolean {
  const segments = countSegments(path);
  const isTimed =
    !times || (times.length === 2 * segments && times.every((time, i) => i % 2 === 0 || time >= times[i - 1]));
  return segments > 0 && isTimed && (!lines || lines.length >= segments);
}

/** Counts the segments and levels again, since a drawing may claim fewer than it has. */
function recounted(scene: Scene): Scene {
  let [segments, depth] = [0, scene.depth];
  function count(parts: Part[], level: number): void {
    for (const part of parts) {
      // The turtle counts a circle as one, though it may take 12 arcs, and as many again for its fill.
      if (!isLayer(part)) segments += Math.max(countSegments(part.path), 1) / 24;
      else if (part.node.kind === 'placed') {
        const symbol = scene.symbols[part.node.symbol];
        segments += 1 + symbol.segments;
        depth = Math.max(depth, level + symbol.depth);
      } else {
        if (part.node.kind === 'group') depth = Math.max(depth, level);
        count(part.inside(), level + 1);
      }
    }
  }
  count(partsOf(scene.nodes, scene, true), 1);
  if (segments > MOST_SEGMENTS) throw tooManySegments();
  if (depth > MOST_LEVELS) throw tooDeep(MOST_LEVELS);
  return { ...scene, depth, segments: Math.max(scene.segments, Math.floor(segments)) };
}

export function tooDeep(levels: number): TurtleboardError {
  return new TurtleboardError('too-large', `Groups, clips and drawings nest at most ${levels} deep.`);
}

function tooManySegments(): TurtleboardError {
  return new TurtleboardError('too-many-segments', 'This drawing has more segments than one can hold.');
}

// How a drawing of format 1 becomes one of today's. Each takes one level of unchecked data, which is checked next.

type Fields = Record<string, unknown>;

function upgradeScene({ background, trail, ...scene }: Fields): Fields {
  return { ...scene, background: upgradeColor(background), trails: [trail], depth: 0 };
}

function upgradeNode({ color, clip, pose, ...node }: Fields): Fields {
  return {
    ...node,
    paint: upgradeColor(color),
    clip: Array.isArray(clip) ? { paths: [rectanglePath(boxAround(0, 0, +clip[0], +clip[1]))] } : clip,
    pose: { ...(pose as object), scaleY: 1 },
  };
}

function upgradeColor(color: unknown): unknown {
  return typeof color === 'string' ? flatOf(color) : color;
}
