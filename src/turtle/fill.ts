import { IDENTITY, type Matrix } from '../drawing/matrix.ts';
import { type Paint, transformPaint } from '../drawing/paint.ts';
import { LINE, MOVE, type Path, SPAN, transformPath } from '../drawing/path.ts';
import { AT_REST, type Fill, type GroupNode, type Node } from '../drawing/scene.ts';
import { TurtleboardError } from '../error.ts';

/** A list of nodes: the drawing's own, or a group's. */
export interface Surface {
  readonly nodes: Node[];
  /** From the whole drawing's coordinates to the nodes'. */
  readonly fromWorld: Matrix | undefined;
  /** How many groups and clips the nodes lie in. */
  readonly depth: number;
}

/** One unbroken walk. It has a piece for each time that it goes into a group, or comes out of one. */
export interface Outline {
  home: Surface;
  pieces: Piece[];
}

interface Piece {
  surface: Surface;
  path: Path;
  toHome: Matrix;
}

/** A fill that has begun and not ended. Nothing of it is in the drawing until it ends. */
export class OpenFill {
  readonly outlines: Outline[] = [];
  /** Keeps the fill's place under every line drawn since it began, whatever other turtles add meanwhile. */
  readonly #bookmark: GroupNode = { kind: 'group', matrix: IDENTITY, pose: { ...AT_REST }, children: [] };
  readonly #surface: Surface;
  /** Its stack says where the fill began, for the error if it never ends. */
  origin?: Error;

  constructor(surface: Surface) {
    this.#surface = surface;
    surface.nodes.push(this.#bookmark);
  }

  hasArea(): boolean {
    return this.outlines.some((outline) => shapesOf(outline).length > 0);
  }

  /** The lists of nodes that must last until it ends. */
  lists(): Node[][] {
    const surfaces = this.outlines.flatMap(({ home, pieces }) => [home, ...pieces.map(({ surface }) => surface)]);
    return [this.#bookmark.children, ...surfaces.map(({ nodes }) => nodes)];
  }

  /** Each shape is filled by itself, so two that overlap leave no hole. */
  end(paint: Paint, stamp: { at: number; line?: number }): Fill[] {
    const bySurface = new Map<Surface, Fill[]>([[this.#surface, []]]);
    const all: Fill[] = [];
    for (const { surface, path } of this.outlines.flatMap(shapesOf)) {
      const fill: Fill = { kind: 'fill', ...stamp, paint: transformPaint(paint, surface.fromWorld), path };
      const fills = bySurface.get(surface) ?? [];
      fills.push(fill);
      all.push(fill);
      bySurface.set(surface, fills);
    }
    const index = this.#surface.nodes.lastIndexOf(this.#bookmark);
    for (const [surface, fills] of bySurface) {
      const above = surface === this.#surface ? surface.nodes.splice(index).slice(1) : surface.nodes.splice(0);
      for (const node of [...fills, ...above]) surface.nodes.push(node);
    }
    return all;
  }
}

/** A piece that closes on itself is a shape, and moves with its group. The others are joined into one. */
function shapesOf({ home, pieces }: Outline): Pick<Piece, 'surface' | 'path'>[] {
  const isClosed = ({ path }: Piece): boolean =>
    Math.hypot(path[1] - path[path.length - 2], path[2] - path[path.length - 1]) < 1e-6;
  const open = pieces.filter((piece) => !isClosed(piece));
  let shapes: Pick<Piece, 'surface' | 'path'>[] = pieces;
  if (open.length > 1) {
    const isInOne = open.every(({ surface }) => surface === open[0].surface);
    const path = open.flatMap(({ path, toHome }) => transformPath(path, isInOne ? IDENTITY : toHome).with(0, LINE));
    shapes = [{ surface: isInOne ? open[0].surface : home, path: path.with(0, MOVE) }, ...pieces.filter(isClosed)];
  }
  return shapes.filter(({ path }) => path.length > SPAN[MOVE] + SPAN[LINE]);
}

/** A mistake about a fill. It is found late, so its stack is made to lead to where that fill began. */
export function fillError(fill: OpenFill, message: string): TurtleboardError {
  const error = new TurtleboardError('fill-left-open', message);
  const frames = fill.origin?.stack?.replace(/^Error\n/, '');
  return frames ? Object.assign(error, { stack: `${error.name}: ${message}\n${frames}` }) : error;
}

export function fillLeftOpen(fill: OpenFill, call: string): TurtleboardError {
  const advice = 'Add endFill() after the shape, or wrap the shape in fill(() => …).';
  return fillError(fill, `A beginFill() in ${call}() was never followed by endFill(), so it fills nothing. ${advice}`);
}
