import { TurtleboardError } from '../error.ts';
import { type Paint, ROLES, type Role } from './color.ts';
import type { Bezier } from './easing.ts';
import type { Matrix } from './matrix.ts';
import { checkCost, tooManySegments } from './paint-cost.ts';
import { ARC, countSegments, MOVE, type Path, SPAN, WIDEST_SWEEP } from './path.ts';
import { AT_REST, FORMAT, type GroupNode, type Node, type Pose, type Scene, type Stroke } from './scene.ts';

/** A tenth of what a drawing may hold: a page paints this many in a blink. */
export const MOST_CHECKED_SEGMENTS = 200_000;
const DEEPEST = 50;
const LONGEST_TEXT = 10_000;
/** Past the turtle's own limit, since frames scale what is drawn in them and times add up. */
const LARGEST = 1e12;
/** Numbers, letters and list items. It bounds the check itself, whatever is shared or circular. */
const MOST_VALUES = 8_000_000;

type Fields = Record<string, unknown>;

/**
 * A copy of a drawing from an untrusted source, with only the fields that a drawing has, each of them checked.
 * Its segments are counted afresh.
 *
 * @example
 * toSVG(checkScene(JSON.parse(received)));
 */
export function checkScene(value: unknown, mostSegments = MOST_CHECKED_SEGMENTS): Scene {
  return new Checker(mostSegments).scene(value, 0);
}

class Checker {
  readonly #mostSegments: number;
  #values = 0;

  constructor(mostSegments: number) {
    this.#mostSegments = mostSegments;
  }

  scene(value: unknown, depth: number): Scene {
    const scene = fields(value, depth);
    demand(scene.format === FORMAT, 'its format');
    const symbols = this.#list(scene.symbols, (symbol) => this.scene(symbol, depth + 1));
    const outlines = this.#list(Object.entries(fields(scene.outlines)), (entry) => {
      const [key, path] = entry as [string, unknown];
      demand(/^[rb]./s.test(key), 'a letter');
      return [this.#text(key), Array.isArray(path) && path.length === 0 ? [] : this.#path(path)];
    });
    const checked: Scene = {
      format: FORMAT,
      x: number(scene.x),
      y: number(scene.y),
      width: number(scene.width, 1 / LARGEST),
      height: number(scene.height, 1 / LARGEST),
      background: scene.background === null ? null : paint(scene.background),
      title: this.#text(scene.title),
      description: this.#text(scene.description),
      markers: this.#records(scene.markers, ({ name, time }) => ({ name: this.#text(name), time: number(time, 0) })),
      duration: number(scene.duration, 0),
      nodes: this.#list(scene.nodes, (node) => this.#node(node, symbols.length, depth)),
      symbols,
      outlines: Object.fromEntries(outlines),
      trail: this.#records(scene.trail, (leg) => ({ ...change(leg), path: this.#path(leg.path, true) })),
      segments: 0,
      ...(scene.calls !== undefined && {
        calls: this.#records(scene.calls, (call) => ({ ...period(call), line: whole(call.line) })),
      }),
    };
    return Object.assign(checked, { segments: checkCost(checked, this.#mostSegments) });
  }

  #node(value: unknown, symbols: number, depth: number): Node {
    const node = fields(value, depth);
    const { kind } = node;
    if (kind === 'group') return this.#group(node, symbols, depth);
    const stamp = { at: number(node.at, 0), ...(node.line !== undefined && { line: whole(node.line) }) };
    if (kind === 'placed') {
      return { kind, ...stamp, symbol: whole(node.symbol, symbols - 1), matrix: this.#matrix(node.matrix) };
    }
    const color = paint(node.color);
    if (kind === 'stroke') return { kind, ...stamp, color, ...this.#line(node) };
    if (kind === 'fill') return { kind, ...stamp, color, path: this.#path(node.path) };
    if (kind === 'dot') {
      return { kind, ...stamp, color, x: number(node.x), y: number(node.y), radius: number(node.radius, 0) };
    }
    demand(kind === 'text' && typeof node.bold === 'boolean', 'a shape');
    const letters = this.#list(node.letters, (letter) => this.#text(letter));
    const [text, offsets] = [this.#text(node.text), this.#numbers(node.offsets, letters.length)];
    return { kind, ...stamp, color, text, bold: node.bold, matrix: this.#matrix(node.matrix), letters, offsets };
  }

  #line(node: Fields): Pick<Stroke, 'size' | 'path' | 'times' | 'lines'> {
    const path = this.#path(node.path, true);
    const segments = countSegments(path);
    const times = node.times === undefined ? undefined : this.#numbers(node.times, 2 * segments, 0);
    demand(segments > 0 && !times?.some((time, i) => i % 2 === 1 && time < times[i - 1]), 'a line');
    const lines = node.lines === undefined ? undefined : this.#list(node.lines, (line) => whole(line));
    demand(!lines || lines.length >= segments, 'a line');
    return { size: number(node.size, 0), path, ...(times && { times }), ...(lines && { lines }) };
  }

  #group(node: Fields, symbols: number, depth: number): GroupNode {
    const group: GroupNode = {
      kind: 'group',
      matrix: this.#matrix(node.matrix),
      pose: { ...AT_REST },
      children: this.#list(node.children, (child) => this.#node(child, symbols, depth + 1)),
    };
    if (node.clip !== undefined) group.clip = this.#numbers(node.clip, 2, 0) as [number, number];
    for (const key of Object.keys(AT_REST) as (keyof Pose)[]) {
      const [least, most] = key === 'opacity' ? [0, 1] : [-LARGEST, LARGEST];
      group.pose[key] = number(fields(node.pose)[key], least, most);
      const track = fields(node.tracks ?? {})[key];
      if (track === undefined) continue;
      const tweens = this.#records(track, (tween) => ({ ...change(tween, least, most), ease: this.#ease(tween.ease) }));
      demand(tweens.length > 0 && tweens.every(({ start }, i) => !i || start + 1e-6 > tweens[i - 1].end), 'a motion');
      group.tracks = { ...group.tracks, [key]: tweens };
    }
    return group;
  }

  #path(value: unknown, isUnbroken = false): Path {
    const path = this.#list(value, (item) => number(item));
    demand(path[0] === MOVE, 'a path');
    for (let i = 0; i < path.length; i += SPAN[path[i]]) {
      demand(i + SPAN[path[i]] <= path.length && !(isUnbroken && i > 0 && path[i] === MOVE), 'a path');
      if (path[i] === ARC) demand(path[i + 3] >= 0 && Math.abs(path[i + 5]) <= WIDEST_SWEEP + 1e-6, 'an arc');
    }
    return path;
  }

  #ease(value: unknown): Bezier {
    const [x1, y1, x2, y2] = this.#numbers(value, 4);
    return [number(x1, 0, 1), number(y1, -10, 10), number(x2, 0, 1), number(y2, -10, 10)];
  }

  #matrix(value: unknown): Matrix {
    return this.#numbers(value, 6) as unknown as Matrix;
  }

  #numbers(value: unknown, length: number, least?: number): number[] {
    demand(Array.isArray(value) && value.length === length, 'a list');
    return this.#list(value, (item) => number(item, least));
  }

  #records<Item>(value: unknown, check: (item: Fields) => Item): Item[] {
    return this.#list(value, (item) => check(fields(item)));
  }

  #list<Item>(value: unknown, check: (item: unknown) => Item): Item[] {
    demand(Array.isArray(value), 'a list');
    this.#spend(value.length);
    const items: Item[] = [];
    for (let i = 0; i < value.length; i++) items.push(check(value[i]));
    return items;
  }

  #text(value: unknown): string {
    demand(typeof value === 'string', 'a text');
    if (value.length > LONGEST_TEXT) throw new TurtleboardError('too-large', 'A text here is at most 10,000 letters.');
    this.#spend(value.length);
    return value;
  }

  #spend(values: number): void {
    this.#values += values + 1;
    if (this.#values > MOST_VALUES) throw tooManySegments(this.#mostSegments);
  }
}

function demand(holds: boolean, what: string): asserts holds {
  if (!holds) throw new TurtleboardError('not-a-drawing', `This drawing is damaged: ${what} is not as it should be.`);
}

function fields(value: unknown, depth = 0): Fields {
  if (depth > DEEPEST) throw new TurtleboardError('too-large', 'Groups, clips and drawings nest at most 50 deep here.');
  demand(typeof value === 'object' && value !== null && !Array.isArray(value), 'one of its parts');
  return value as Fields;
}

function number(value: unknown, least = -LARGEST, most = LARGEST): number {
  demand(typeof value === 'number' && value >= least && value <= most, 'a number');
  return value;
}

function whole(value: unknown, most?: number): number {
  demand(Number.isInteger(value), 'a number');
  return number(value, 0, most);
}

function paint(value: unknown): Paint {
  const isHex = typeof value === 'string' && /^#[0-9a-f]{6}([0-9a-f]{2})?$/.test(value);
  demand(isHex || ROLES.includes(value as Role), 'a color');
  return value as Paint;
}

function period({ start, end }: Fields): { start: number; end: number } {
  return { start: number(start, 0), end: number(end, start as number) };
}

function change(value: Fields, least?: number, most?: number) {
  return { ...period(value), from: number(value.from, least, most), to: number(value.to, least, most) };
}
