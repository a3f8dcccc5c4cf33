import {
  apply,
  cos,
  IDENTITY,
  invert,
  type Matrix,
  multiply,
  sin,
  stretchOf,
  turnedBy,
  withinTurns,
} from '../drawing/matrix.ts';
import { type Paint, transformPaint } from '../drawing/paint.ts';
import {
  arc,
  LINE,
  MOVE,
  type Path,
  SPAN,
  segmentLength,
  sliceOf,
  transformPath,
  WIDEST_SWEEP,
} from '../drawing/path.ts';
import { LARGEST_NUMBER, type Leg } from '../drawing/scene.ts';
import { tooFar } from './arguments.ts';
import { secondsToWalk, TICK } from './clock.ts';
import { dashesAlong, periodOf } from './dashes.ts';
import type { Ink } from './ink.ts';

/** Its paints are in the whole drawing's coordinates. */
interface PenState {
  isDown: boolean;
  size: number;
  color: Paint;
  fillColor: Paint;
  dash: readonly number[];
  speed: number;
}

/** One list serves every straight move, since what is kept of it is copied. */
const line: Path = [LINE, 0.5, 0.5];

/** The turtle within one frame: where it is, and what each move leaves behind. Its arguments are trusted. */
export class Walker {
  x = 0;
  y = 0;
  heading = 0;
  /** How far the current line has come through its dashes. */
  dashed = 0;
  saved: { x: number; y: number; heading: number; pen: PenState }[] = [];
  readonly pen: PenState;
  readonly ink: Ink;
  /** From this frame to the coordinates of the ink's nodes, and to those of the whole drawing. */
  readonly frame: Matrix;
  readonly world: Matrix;
  readonly #stretch: number;

  constructor(pen: PenState, ink: Ink, frame = IDENTITY, world = IDENTITY) {
    this.pen = pen;
    this.ink = ink;
    this.frame = frame;
    this.world = world;
    this.#stretch = stretchOf(frame);
    if (!(this.#stretch <= LARGEST_NUMBER)) throw tooFar('This frame is scaled by');
  }

  /** A walker in a frame within this one, with a copy of the pen. */
  within(inner: Matrix, ink: Ink, frame = multiply(this.frame, inner)): Walker {
    return new Walker({ ...this.pen }, ink, frame, multiply(this.world, inner));
  }

  /** Takes over another walker's place and pen. */
  standAs({ x, y, heading, pen }: Pick<Walker, 'x' | 'y' | 'heading' | 'pen'>): this {
    Object.assign(this.pen, pen);
    return Object.assign(this, { x, y, heading });
  }

  /** One of the pen's paints, in the coordinates of the ink's nodes. */
  inked(paint: Paint): Paint {
    return paint.kind === 'solid' ? paint : transformPaint(paint, this.ink.surface.fromWorld);
  }

  /** The same, in this frame's coordinates. */
  asGiven(paint: Paint): Paint {
    return transformPaint(paint, invert(this.world));
  }

  /** The way from here along `segment`, turning by `degrees`, in the whole drawing's coordinates. */
  leg(seconds = 0, segment: Path = [], degrees = 0): Leg {
    const start = this.ink.recorder.clock.time;
    const path = transformPath([MOVE, this.x, this.y, ...segment], this.world);
    const [from, to] = [this.heading, this.heading + degrees].map((heading) => turnedBy(this.world, heading));
    return { start, end: start + seconds, path, from, to };
  }

  forward(distance: number): void {
    this.lineTo(this.x + distance * cos(this.heading), this.y + distance * sin(this.heading));
  }

  lineTo(x: number, y: number): void {
    this.ink.recorder.spend(this.pen.isDown || this.ink.fill ? 1 : 0);
    line[1] = x;
    line[2] = y;
    if (x !== this.x || y !== this.y) this.#follow(line, 0, 1);
    // Tk paints a line of no length as a dot; a canvas paints nothing.
    else if (this.pen.isDown && !this.ink.isStroking) this.dot(this.pen.size, this.pen.color);
  }

  curve(segment: Path): void {
    this.ink.recorder.spend(1);
    this.#follow(segment, 0, 8);
  }

  teleport(x: number, y: number): void {
    this.ink.jump();
    this.ink.recorder.onChange?.();
    this.dashed = 0;
    this.x = x;
    this.y = y;
  }

  turn(degrees: number): void {
    if (this.pen.speed > 0 && degrees !== 0) {
      // Many whole turns would only keep everyone waiting.
      const shown = withinTurns(degrees);
      this.ink.recorder.spend(0);
      this.#spendTime(TICK * (1 + Math.abs(shown) / (3 * this.pen.speed)), [], shown);
    }
    this.ink.recorder.onChange?.();
    this.heading = normalized(this.heading + withinTurns(degrees));
  }

  /** Turns the shorter way round. */
  face(heading: number): void {
    this.turn(normalized(heading - this.heading + 180) - 180);
    this.heading = normalized(heading);
  }

  arc(radius: number, extent: number): void {
    const side = radius < 0 ? -1 : 1;
    if (radius === 0 || extent === 0) {
      this.lineTo(this.x, this.y);
      this.turn(extent * side);
      return;
    }
    this.ink.recorder.spend(1);
    // More laps paint nothing new, but going round an odd or an even number of times decides what is filled.
    const sweep = side * (Math.abs(extent) > 1080 ? (extent % 720) + Math.sign(extent) * 720 : extent);
    const [x, y] = [this.x - radius * sin(this.heading), this.y + radius * cos(this.heading)];
    const [heading, start] = [this.heading, [this.x, this.y]];
    const pieces = Math.ceil(Math.abs(sweep) / WIDEST_SWEEP);
    for (let i = 0; i < pieces; i++) {
      const piece = arc(x, y, Math.abs(radius), heading - 90 * side + (sweep * i) / pieces, sweep / pieces);
      if (i === pieces - 1 && sweep % 360 === 0) piece.splice(-2, 2, ...start);
      this.#follow(piece, sweep / pieces, Math.abs(sweep / pieces) / 12);
      this.heading = normalized(heading + (sweep * (i + 1)) / pieces);
    }
  }

  /** The polygon that CPython walks for a circle with steps. */
  polygonalArc(radius: number, extent: number, steps: number): void {
    const angle = ((radius < 0 ? -1 : 1) * extent) / steps;
    const chord = 2 * radius * sin(angle / 2);

    this.turn(angle / 2);
    for (let i = 1; i <= steps; i++) {
      this.forward(chord);
      this.turn(i < steps ? angle : angle / 2);
    }
  }

  dot(diameter: number, color: Paint): void {
    if (diameter === 0) return;
    const [x, y] = apply(this.frame, this.x, this.y);
    this.ink.add({
      kind: 'dot',
      ...this.ink.recorder.stamp(),
      paint: this.inked(color),
      x,
      y,
      radius: (diameter * this.#stretch) / 2,
    });
  }

  /** Goes along one segment while turning by `degrees`. It costs `ticks` besides the time for its length. */
  #follow(segment: Path, degrees: number, ticks: number): void {
    const { pen, ink, frame } = this;
    const x = segment[segment.length - 2];
    const y = segment[segment.length - 1];
    const placed = frame === IDENTITY ? segment : transformPath(segment, frame);
    if (!(isInRange(x, y) && isInRange(placed[placed.length - 2], placed[placed.length - 1]))) {
      throw tooFar('This move would take the turtle out to');
    }
    let seconds = 0;
    if (pen.speed > 0) {
      const length = segmentLength([MOVE, this.x, this.y, ...segment], SPAN[MOVE]) * stretchOf(this.world);
      seconds = secondsToWalk(length, pen.speed, ticks);
    }
    const fromX = frame[0] * this.x + frame[2] * this.y + frame[4] + 0;
    const fromY = frame[1] * this.x + frame[3] * this.y + frame[5] + 0;
    // Finding a line is slow, so it is done once for the whole move.
    const line = ink.recorder.locate?.();
    ink.addToFill(fromX, fromY, placed);
    if (!pen.isDown || pen.size === 0) {
      ink.breakStroke();
      this.dashed = 0;
    } else if (pen.dash.length > 0) this.#dash([MOVE, fromX, fromY, ...placed], segment, seconds, line);
    else this.#stroke(fromX, fromY, placed, 0, seconds, line);
    if (seconds > 0) this.#spendTime(seconds, segment, degrees, line);
    this.x = x;
    this.y = y;
  }

  /** `from` and `to` are seconds from now. */
  #stroke(x: number, y: number, placed: Path, from: number, to: number, line?: number): void {
    const { pen, ink } = this;
    const { clock } = ink.recorder;
    const start = Math.max(clock.now(), clock.time + from);
    ink.addToStroke(
      x,
      y,
      placed,
      this.inked(pen.color),
      pen.size * this.#stretch,
      start,
      Math.max(start, clock.time + to),
      line,
    );
  }

  /** Each dash is a line of its own, so whatever can show, play or find a line can do so with dashes. */
  #dash(placed: Path, segment: Path, seconds: number, line?: number): void {
    const { pen, ink } = this;
    const length = segmentLength([MOVE, this.x, this.y, ...segment], SPAN[MOVE]);
    if (length === 0) return;
    ink.recorder.spend(Math.ceil(((length / periodOf(pen.dash)) * pen.dash.length) / 2));
    const dashes = dashesAlong(pen.dash, this.dashed, length);
    for (const [from, to] of dashes.map((ends) => ends.map((end) => end / length))) {
      const [, x, y, ...piece] = sliceOf(placed, from, to);
      if (from > 0) ink.breakStroke();
      if (from < to) this.#stroke(x, y, piece, from * seconds, to * seconds, line);
      else {
        const { clock } = ink.recorder;
        const at = Math.max(clock.now(), clock.time + from * seconds);
        const radius = (pen.size * this.#stretch) / 2;
        ink.add({ kind: 'dot', at, ...(line && { line }), paint: this.inked(pen.color), x, y, radius });
      }
    }
    if (dashes.at(-1)?.[1] !== length) ink.breakStroke();
    this.dashed += length;
  }

  #spendTime(seconds: number, segment: Path, degrees: number, line?: number): void {
    const { recorder, track } = this.ink;
    recorder.walk(track, this.leg(seconds, segment, degrees));
    recorder.advance(seconds, false, line);
  }
}

function isInRange(x: number, y: number): boolean {
  return Math.abs(x) <= LARGEST_NUMBER && Math.abs(y) <= LARGEST_NUMBER;
}

/** From 0 up to 360. An angle within rounding error of a round one becomes it, so that errors do not add up. */
export function normalized(degrees: number): number {
  const turned = degrees - 360 * Math.floor(degrees / 360);
  const round = Math.round(turned * 1e6) / 1e6;
  if (Math.abs(turned - round) >= 1e-10) return turned;
  return round === 360 ? 0 : round + 0;
}
