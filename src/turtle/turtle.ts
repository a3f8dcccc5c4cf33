import type { Color } from '../drawing/color.ts';
import { multiply, placement, RADIANS } from '../drawing/matrix.ts';
import { type Paint, transformPaint } from '../drawing/paint.ts';
import { sceneOf } from '../drawing/parse.ts';
import { CUBIC, QUADRATIC } from '../drawing/path.ts';
import { type Drawing, takesTime } from '../drawing/scene.ts';
import { checkOptions, TurtleboardError } from '../error.ts';
import { wholeNumber } from '../random.ts';
import { animate, type Changes, type Group, groupBehind, handleFor, type Timing } from './animation.ts';
import * as check from './arguments.ts';
import { type Gradient, isGradientColor, toColor, toPaint } from './colors.ts';
import { checkDash } from './dashes.ts';
import { addCalls, type CallsFor, type Shapes } from './extension.ts';
import { fillLeftOpen } from './fill.ts';
import { enterFrame, enterGroup, enterShape, type FrameOf } from './frames.ts';
import { Ink } from './ink.ts';
import { explainMissingCalls, refuseAssignments } from './missing-calls.ts';
import * as shapes from './shapes.ts';
import { normalized, Walker } from './walker.ts';
import { type TextOptions, write } from './writing.ts';

/**
 * A function that draws with the turtle it is given.
 *
 * @example
 * const corner: Program = (t) => t.forward(50).left(90).forward(50);
 */
export type Program = (t: Turtle) => unknown;

/**
 * A frame for `local`, set in the enclosing one.
 *
 * @example
 * t.local({ x: 20, y: 10, heading: 30, scale: 0.5, mirror: true, clip: [100, 100] }, fish);
 */
export interface Frame<Steered = Turtle> extends FrameOf<(t: Steered) => unknown> {}

/**
 * How the pen is set. Each is in a form that its call takes.
 *
 * @example
 * const { size, color }: Pen = t.pen();
 */
export interface Pen {
  size: number;
  color: string | Gradient;
  fillColor: string | Gradient;
  dash: number[];
  isDown: boolean;
  speed: number;
}

const MOST_SAVED = 100_000;

/** [x, y]. It is no tuple, since TypeScript takes `const corner = [40, 30]` for a list of any length. */
type Coordinates = readonly number[];

/**
 * The pen that you steer. It starts at (0, 0) heading east, with y up and its pen down. Commands return the turtle.
 *
 * @example
 * draw((t: Turtle) => t.penColor('teal').forward(100).left(90).forward(50));
 */
export class Turtle {
  #walker: Walker;

  /** @internal */
  constructor(walker: Walker) {
    this.#walker = walker;
    walker.ink.track.stance = () => this.#walker.leg();
    walker.ink.track.surface = () => this.#walker.ink.surface;
  }

  /**
   * Walks ahead, drawing if the pen is down.
   * @example t.forward(100);
   */
  forward(distance: number): this {
    this.#walker.forward(check.number('forward', distance));
    return this;
  }

  /**
   * Walks backward, without turning round.
   * @example t.back(50);
   */
  back(distance: number): this {
    this.#walker.forward(-check.number('back', distance));
    return this;
  }

  /**
   * Turns counterclockwise, in degrees.
   * @example t.forward(50).left(90).forward(30);
   */
  left(degrees: number): this {
    this.#walker.turn(check.number('left', degrees));
    return this;
  }

  /**
   * Turns clockwise, in degrees.
   * @example t.forward(50).right(45).forward(30);
   */
  right(degrees: number): this {
    this.#walker.turn(-check.number('right', degrees));
    return this;
  }

  /**
   * Faces a direction: 0 is east, 90 north, 180 west and 270 south.
   * @example t.setHeading(60).forward(50);
   */
  setHeading(degrees: number): this {
    this.#walker.face(check.number('setHeading', degrees));
    return this;
  }

  /**
   * Walks straight to a point, keeping its heading.
   * @example t.goto(40, 30).goto(80, 0);
   */
  goto(x: number, y: number): this;
  goto(point: Coordinates): this;
  goto(x: number | Coordinates, y?: number): this {
    this.#walker.lineTo(...check.point('goto', x, y));
    return this;
  }

  /**
   * Walks east or west to this x.
   * @example t.goto(20, 30).setX(70);
   */
  setX(x: number): this {
    this.#walker.lineTo(check.number('setX', x), this.#walker.y);
    return this;
  }

  /**
   * Walks north or south to this y.
   * @example t.goto(60, 10).setY(40);
   */
  setY(y: number): this {
    this.#walker.lineTo(this.#walker.x, check.number('setY', y));
    return this;
  }

  /**
   * Walks back to (0, 0) and faces east.
   * @example t.forward(60).left(90).forward(40).home();
   */
  home(): this {
    return this.goto(0, 0).setHeading(0);
  }

  /**
   * Jumps to a point without drawing. Inside a fill, it starts a new shape there.
   * @example t.forward(30).teleport(50, 20).forward(30);
   */
  teleport(x: number, y: number): this;
  teleport(point: Coordinates): this;
  teleport(x: number | Coordinates, y?: number): this {
    this.#walker.teleport(...check.point('teleport', x, y));
    return this;
  }

  /**
   * Walks round a circle whose center is `radius` to the turtle's left, or to its right if that is negative.
   * `extent` is how many degrees of it to walk, and `steps` makes it of that many straight sides.
   * @example t.circle(25).forward(50).circle(25, 180);
   */
  circle(radius: number, extent = 360, steps?: number): this {
    const size = check.number('circle', radius, 'radius');
    const degrees = check.number('circle', extent ?? 360, 'extent');
    if (steps === undefined) this.#walker.arc(size, degrees);
    else this.#walker.polygonalArc(size, degrees, check.count('circle', steps, 'steps', 1));
    return this;
  }

  /**
   * Walks a curve to (x, y), pulled toward one or two control points. It keeps its heading, as `goto` does.
   * @example t.curveTo(40, 0, [20, 50]).curveTo(100, 0, [60, -50], [80, 50]);
   */
  curveTo(x: number, y: number, ...controls: Coordinates[]): this {
    const end = check.point('curveTo', x, y);
    const points = controls.flatMap((control) => check.pair('curveTo', control, 'control point'));
    if (controls.length < 1 || controls.length > 2) {
      const example = 'as in curveTo(40, 0, [20, 30])';
      throw check.badArgument(`curveTo() needs one or two control points, ${example}, but got ${controls.length}.`);
    }
    this.#walker.curve([controls.length === 1 ? QUADRATIC : CUBIC, ...points, ...end]);
    return this;
  }

  /**
   * Lifts the pen, so that moving draws no line. It still adds corners to a fill.
   * @example t.forward(30).penUp().forward(20).penDown().forward(30);
   */
  penUp(): this {
    this.#walker.pen.isDown = false;
    return this;
  }

  /**
   * Puts the pen down, so that moving draws a line.
   * @example t.dot().penUp().forward(30).penDown().forward(50);
   */
  penDown(): this {
    this.#walker.pen.isDown = true;
    return this;
  }

  /**
   * Sets how wide lines are.
   * @example t.forward(40).penSize(8).forward(40);
   */
  penSize(size: number): this {
    this.#walker.pen.size = check.length('penSize', size, 'size');
    return this;
  }

  /**
   * Draws dashed lines: so far on, so far off, and so on. A dash of 0 is a dot. With no lengths, lines are solid again.
   * @example t.penSize(3).penDash(10, 7).forward(60).circle(20, 180).penDash(0, 7).forward(60);
   */
  penDash(...lengths: number[]): this;
  penDash(lengths: readonly number[]): this;
  penDash(...lengths: unknown[]): this {
    this.#walker.pen.dash = checkDash(lengths.length === 1 && Array.isArray(lengths[0]) ? lengths[0] : lengths);
    this.#walker.dashed = 0;
    return this;
  }

  /**
   * Sets the color of lines, dots and text.
   * @example t.penSize(4).penColor('tomato').forward(40).penColor([0, 128, 255]).forward(40);
   */
  penColor(color: Color | Gradient): this {
    this.#walker.pen.color = this.#paint(color, 'penColor');
    return this;
  }

  /**
   * Sets the color of fills. A fill takes the color that is set when it ends.
   * @example t.fillColor('gold').fill(() => t.circle(25));
   */
  fillColor(color: Color | Gradient): this {
    this.#walker.pen.fillColor = this.#paint(color, 'fillColor');
    return this;
  }

  /**
   * Sets the pen's color and the fill's. Given one color, it sets both to that.
   * @example t.color('crimson', 'pink').fill(() => t.circle(25));
   */
  color(pen: Color | Gradient, fill: Color | Gradient = pen): this {
    const paints: [Paint, Paint] = [this.#paint(pen, 'color'), this.#paint(fill, 'color')];
    [this.#walker.pen.color, this.#walker.pen.fillColor] = paints;
    return this;
  }

  /**
   * Starts a shape, which `endFill` fills.
   * @example t.fillColor('sky blue').beginFill().forward(60).left(120).forward(60).endFill();
   */
  beginFill(): this {
    this.#walker.ink.beginFill().origin = new Error();
    return this;
  }

  /**
   * Fills the shape walked since `beginFill`, underneath its lines.
   * @example t.fillColor('plum').beginFill().circle(25, 180).endFill();
   */
  endFill(): this {
    const { ink, pen } = this.#walker;
    if (!ink.ownFill) return this;
    ink.recorder.spend(0);
    ink.endFill(pen.fillColor, ink.recorder.stamp());
    return this;
  }

  /**
   * Fills whatever the function walks: `beginFill` and `endFill` in one.
   * @example t.fillColor('gold').fill(() => t.star(5, 30));
   */
  fill(shape: (t: this) => unknown): this {
    this.#walker.ink.beginFill();
    try {
      check.run('fill', shape, this);
    } finally {
      this.endFill();
    }
    return this;
  }

  /**
   * Paints a round dot this wide, even with the pen up. Its color is the pen's unless given.
   * @example t.dot(40, 'teal').dot(20, 'white').dot();
   */
  dot(diameter?: number, color?: Color | Gradient): this;
  dot(color: Color | Gradient): this;
  dot(diameter?: number | Color | Gradient, color?: Color | Gradient): this {
    const isColor =
      Array.isArray(diameter) || isGradientColor(diameter) || (typeof diameter === 'string' && !Number(diameter));
    if (isColor && color === undefined) return this.dot(undefined, diameter as Color);
    const { pen, ink } = this.#walker;
    const usual = diameter === undefined || (diameter === 0 && color === undefined);
    const size = usual ? pen.size + Math.max(pen.size, 4) : check.length('dot', diameter, 'diameter');
    const paint = color === undefined ? pen.color : this.#paint(color, 'dot');
    ink.recorder.spend(1);
    this.#walker.dot(size, paint);
    return this;
  }

  /**
   * Writes in the pen's color, with the turtle at the text's bottom edge. It ignores the heading, and does not move.
   * @example t.write('Hello', { size: 24, align: 'center', bold: true });
   */
  write(text: string | number, options: TextOptions = {}): this {
    write(this.#walker, text, options);
    return this;
  }

  /**
   * Draws a rectangle centered on the turtle. `radius` rounds its corners.
   * @example t.rectangle(80, 50, 10);
   */
  rectangle(width: number, height: number, radius = 0): this {
    const [across, up] = [check.length('rectangle', width, 'width'), check.length('rectangle', height, 'height')];
    return this.use(shapes.rectangle, across, up, check.length('rectangle', radius, 'radius'));
  }

  /**
   * Draws an ellipse centered on the turtle.
   * @example t.ellipse(80, 40);
   */
  ellipse(width: number, height: number): this {
    return this.use(shapes.ellipse, check.length('ellipse', width, 'width'), check.length('ellipse', height, 'height'));
  }

  /**
   * Draws a regular polygon centered on the turtle, standing on a flat side, with its corners `radius` away.
   * @example t.polygon(6, 30);
   */
  polygon(sides: number, radius: number): this {
    return this.use(
      shapes.polygon,
      check.count('polygon', sides, 'sides', 3),
      check.length('polygon', radius, 'radius'),
    );
  }

  /**
   * Draws a star centered on the turtle, with its points `outer` away and the corners between them `inner` away.
   * @example t.star(5, 30).teleport(70, 0).star(8, 30, 20);
   */
  star(points: number, outer: number, inner?: number): this {
    const count = check.count('star', points, 'points', 2);
    const reach = check.length('star', outer, 'outer radius');
    return this.use(shapes.star, count, reach, check.length('star', inner ?? reach * 0.45, 'inner radius'));
  }

  /**
   * Puts a finished drawing here, centered on the turtle and turned with it. It is stored once, however often it is used.
   * With `play` it plays from now, and the turtle waits for it.
   * @example t.place(drawToken(reef.tokens[0]));
   */
  place(drawing: Drawing, options: { play?: boolean } = {}): this {
    const scene = sceneOf(drawing, 'place');
    checkOptions('place', options, ['play']);
    const plays = check.flag('place', options.play ?? false, 'play') && takesTime(scene);
    const { x, y, heading, frame, ink } = this.#walker;
    const matrix = multiply(multiply(frame, placement(x, y, heading)), placement(-scene.x, -scene.y));
    const symbol = ink.recorder.storeSymbol(scene, ink.surface.depth, plays);
    ink.add({ kind: 'placed', ...ink.recorder.stamp(), symbol, matrix, ...(plays && { plays: scene.duration }) });
    if (plays) ink.recorder.advance(scene.duration);
    return this;
  }

  /**
   * Where the turtle is, as [x, y].
   * @example t.forward(30).write(t.position().join(', '));
   */
  position(): [x: number, y: number] {
    return [tidy(this.#walker.x), tidy(this.#walker.y)];
  }

  /**
   * Which way the turtle faces, in degrees from 0 up to 360.
   * @example t.left(30).forward(40).write(t.heading());
   */
  heading(): number {
    return tidy(this.#walker.heading) % 360;
  }

  /**
   * The heading that would face a point.
   * @example t.setHeading(t.towards(60, 30)).forward(40).teleport(60, 30).dot();
   */
  towards(x: number, y: number): number;
  towards(point: Coordinates): number;
  towards(x: number | Coordinates, y?: number): number {
    const [east, north] = this.#offsetOf(check.point('towards', x, y));
    return normalized(Math.atan2(tidy(north), tidy(east)) / RADIANS);
  }

  /**
   * How far away a point is.
   * @example t.goto(40, 30).write(t.distance(0, 0));
   */
  distance(x: number, y: number): number;
  distance(point: Coordinates): number;
  distance(x: number | Coordinates, y?: number): number {
    return tidy(Math.hypot(...this.#offsetOf(check.point('distance', x, y))));
  }

  /**
   * Whether the pen is down.
   * @example t.penUp().write(t.isDown() ? 'down' : 'up');
   */
  isDown(): boolean {
    return this.#walker.pen.isDown;
  }

  /**
   * How the pen is set: its `size`, `color`, `fillColor`, `dash`, `isDown` and `speed`.
   * @example for (let i = 0; i < 4; i++) t.forward(20).penSize(t.pen().size * 2);
   */
  pen(): Pen;
  pen(...given: unknown[]): Pen {
    if (given.length > 0) throw check.badArgument('pen() only asks. Set the pen with penSize() or penColor().');
    const { size, color, fillColor, dash, isDown, speed } = this.#walker.pen;
    const asGiven = (paint: Paint): string | Gradient => toColor(this.#walker.asGiven(paint));
    return { size, color: asGiven(color), fillColor: asGiven(fillColor), dash: [...dash], isDown, speed };
  }

  /**
   * A number from `low` to `high`: a whole one if they both are. It is seeded, so the picture is the same each time.
   * @example for (let i = 0; i < 20; i++) t.teleport(t.random(0, 90), t.random(0, 50)).dot(t.random(2, 9));
   */
  random(low: number, high: number): number {
    const least = check.number('random', low, 'low end');
    const most = check.numberFrom(least, Infinity, 'random', high, 'high end');
    const { random } = this.#walker.ink.recorder;
    if (Number.isInteger(least) && Number.isInteger(most)) return wholeNumber(random, least, most);
    return least + random() * (most - least);
  }

  /**
   * Draws a shape of your own: any function `(t, ...args)`. Its (0, 0) is where the turtle stands and its east is
   * where the turtle faces. Position, heading and pen come back afterwards.
   * @example for (let i = 0; i < 6; i++) t.use((t, size) => t.forward(size).dot(12), 25).left(60);
   */
  use<Args extends unknown[]>(shape: (t: this, ...args: Args) => unknown, ...args: Args): this {
    return this.#inside(enterShape(this.#walker), 'use', shape, args);
  }

  /**
   * Draws in a frame that is moved, turned, scaled, mirrored or clipped, starting at its (0, 0) and heading east.
   * Where the turtle stood makes no difference, and everything comes back afterwards.
   * @example for (const mirror of [false, true]) t.local({ mirror }, (t) => t.left(40).circle(-25, 200));
   */
  local(frame: Frame<this>, program: (t: this) => unknown): this {
    const inner = enterFrame(this.#walker, frame, (sketcher, shape) => this.#inside(sketcher, 'local', shape));
    return this.#inside(inner, 'local', program);
  }

  /**
   * Gives this turtle a call for each of your shapes: `t.extend({ leaf }).leaf(20)` is `t.use(leaf, 20)`, so the turtle
   * comes back afterwards. For a call that moves it or sets its pen, use `teach`.
   * @example t.extend({ pin: (t, length) => t.forward(length).dot(12) }).pin(50).left(40).pin(35);
   */
  extend<Own extends Shapes>(
    shapes: Own & Record<string, (t: this, ...args: never[]) => unknown>,
  ): this & CallsFor<Own> {
    addCalls(this, 'extend', shapes);
    return this as this & CallsFor<Own>;
  }

  /**
   * Gives this turtle calls that act on the turtle itself: `t.teach({ hop }).hop(50)` is `hop(t, 50)`. It stays where
   * the call leaves it, and keeps any pen that the call set.
   * @example t.teach({ hop: (t, length) => t.penUp().forward(length).penDown() }).forward(30).hop(20).forward(30);
   */
  teach<Own extends Shapes>(calls: Own & Record<string, (t: this, ...args: never[]) => unknown>): this & CallsFor<Own> {
    addCalls(this, 'teach', calls);
    return this as this & CallsFor<Own>;
  }

  /**
   * Remembers the turtle's position, heading and pen, for `restore`. Saves stack up.
   * @example t.left(90).forward(30).save().left(40).forward(30).restore().right(40).forward(30);
   */
  save(): this {
    const { x, y, heading, pen, saved } = this.#walker;
    if (saved.length === MOST_SAVED) {
      throw new TurtleboardError('too-large', 'A turtle keeps at most 100,000 saves. Is a restore() missing?');
    }
    saved.push({ x, y, heading, pen: { ...pen } });
    return this;
  }

  /**
   * Jumps back to the last `save` that has not been restored, with the heading and the pen that it had there.
   * @example t.save().penSize(6).penColor('tomato').forward(60).restore().left(30).forward(60);
   */
  restore(): this {
    const last = this.#walker.saved.pop();
    if (!last) {
      const message = 'restore() has nothing to go back to. Call save() first, inside the same use() or local().';
      throw new TurtleboardError('nothing-saved', message);
    }
    this.#walker.ink.recorder.spend(0);
    this.#walker.standAs(last).teleport(last.x, last.y);
    return this;
  }

  /**
   * Another turtle on the same drawing, which starts as this one stands. In `together`, each is seen walking.
   * @example const twin = t.speed(2).clone().penColor('tomato'); t.together(() => t.circle(18), () => twin.circle(-18));
   */
  clone(): this {
    const { pen, frame, world, ink } = this.#walker;
    const own = new Ink(ink.recorder, ink.recorder.addTrack(ink.surface.depth > 0), ink.surface);
    const twin = new Turtle(new Walker({ ...pen }, own, frame, world).standAs(this.#walker));
    return Object.defineProperties(twin, Object.getOwnPropertyDescriptors(this)) as this;
  }

  /**
   * Sets how fast the turtle is seen to walk, from 1 (slow) to 10 (fast). At 0 it draws at once.
   * @example t.speed(1).forward(50).speed(10).circle(20);
   */
  speed(speed: number): this {
    this.#walker.pen.speed = check.numberFrom(0, 10, 'speed', speed, 'speed');
    if (speed > 0) this.#walker.ink.recorder.onPace?.();
    return this;
  }

  /**
   * Pauses the animation.
   * @example t.dot(30, 'red').wait(1).dot(15, 'white');
   */
  wait(seconds: number): this {
    const { recorder } = this.#walker.ink;
    recorder.spend(0);
    recorder.advance(check.length('wait', seconds, 'seconds'));
    return this;
  }

  /**
   * Names this moment, so that a player's steps stop here.
   * @example t.speed(3).forward(50).marker('first side').left(90).forward(30);
   */
  marker(name: string): this {
    const { recorder } = this.#walker.ink;
    recorder.spend(1);
    recorder.clock.mark(check.text('marker', name, 'name'));
    recorder.ledger?.expire();
    return this;
  }

  /**
   * Draws as usual, and gathers what was drawn for `animate`. The group's own place, about which it turns and grows,
   * is where the turtle stood at its start.
   * @example t.animate(t.group(() => t.rectangle(40, 40)), { heading: 45 });
   */
  group(program: (t: this) => unknown): Group {
    const outer = this.#walker;
    const [inner, node] = enterGroup(outer);
    this.#inside(inner, 'group', program);
    outer.standAs(inner).dashed = inner.dashed;
    return handleFor(node, outer.ink.recorder);
  }

  /**
   * Moves, turns, scales or fades a group, over time. With `seconds: 0` it changes at once.
   * @example t.dot().animate(t.group(() => t.star(5, 12)), { x: 60, scale: 2 }, { seconds: 1, ease: 'ease-out' });
   */
  animate(group: Group, changes: Changes, timing: Timing = {}): this {
    animate(this.#walker.ink.recorder, group, changes, timing);
    return this;
  }

  /**
   * Takes a group away, from this moment on.
   * @example const lid = t.dot(30, 'gold').group(() => t.dot(40, 'navy')); t.wait(1).remove(lid);
   */
  remove(group: Group): this {
    const { recorder } = this.#walker.ink;
    recorder.takeAway([groupBehind(group, recorder, 'remove').node]);
    return this;
  }

  /**
   * Takes away all that this turtle has painted, from this moment on. It stays where it is, with its pen as it is.
   * @example t.speed(3).star(5, 25).wait(0.5).clear().polygon(6, 25);
   */
  clear(): this {
    const { recorder, track } = this.#walker.ink;
    recorder.takeAway(track.painted);
    track.painted = [];
    return this;
  }

  /**
   * Plays its functions at the same time, and goes on when the longest is done. The finished picture is the same as if
   * they had run one after another.
   * @example t.speed(2).together(() => t.circle(20), () => t.circle(-20));
   */
  together(...programs: ((t: this) => unknown)[]): this {
    const { ink } = this.#walker;
    const { clock } = ink.recorder;
    const start = clock.time;
    let end = start;
    try {
      for (const program of programs) {
        ink.breakStroke();
        clock.time = start;
        check.run('together', program, this);
        end = Math.max(end, clock.time);
      }
    } finally {
      ink.breakStroke();
      clock.time = Math.max(end, clock.time);
    }
    return this;
  }

  #paint(color: Color | Gradient, call: string): Paint {
    return transformPaint(toPaint(color, call, this.#walker.ink.recorder), this.#walker.world);
  }

  #offsetOf([x, y]: Coordinates): [number, number] {
    return [x - this.#walker.x, y - this.#walker.y];
  }

  #inside(inner: Walker, call: string, program: unknown, args: unknown[] = []): this {
    const outer = this.#walker;
    outer.ink.breakStroke();
    this.#walker = inner;
    try {
      check.run(call, program, this, ...args);
      if (inner.ink.ownFill) throw fillLeftOpen(inner.ink.ownFill, call);
    } finally {
      inner.ink.dropFill();
      this.#walker = outer;
    }
    return this;
  }
}

explainMissingCalls(Turtle.prototype);
refuseAssignments(Turtle.prototype);

/** Hides rounding error, so that a closed shape is seen to end at 0. */
function tidy(value: number): number {
  return Math.abs(value) < 1e5 ? Math.round(value * 1e10) / 1e10 + 0 : value;
}
