import { boundsOf } from '../drawing/bounds.ts';
import { boxOfPoints, join } from '../drawing/box.ts';
import type { Point } from '../drawing/matrix.ts';
import { markChecked } from '../drawing/parse.ts';
import type { Drawing, Leg, Node, Scene } from '../drawing/scene.ts';
import { SPRITE_REACH } from '../drawing/sprite.ts';
import { checkFlag, checkOptions } from '../error.ts';
import { DRAW_OPTIONS, type DrawOptions, startRecording, WALKING_SPEED } from '../turtle/draw.ts';
import { fillLeftOpen, type OpenFill } from '../turtle/fill.ts';
import type { Turtle } from '../turtle/turtle.ts';
import { Ledger } from './ledger.ts';
import { containerOf, type Feed, StagePlayer } from './mount.ts';
import type { Player, PlayerOptions } from './player.ts';
import { Sieve } from './sieve.ts';

/**
 * A turtle that is on a page.
 *
 * @example
 * const t: LiveTurtle = turtleOn('#paper');
 * t.player.rate = 4;
 */
export interface LiveTurtle extends Turtle {
  readonly player: Player;
  /** A copy of what has been drawn so far, as `draw` would give it. What was cleared long ago may be forgotten. */
  drawing(): Drawing;
}

/**
 * Puts a turtle in an element of the page. It records each call at once and is seen walking behind, so `position()` is
 * always current. It stays in sight while it waits, unless `showTurtle` is false. With no width and height, the picture
 * zooms out to keep everything in sight.
 *
 * @example
 * const t = turtleOn(document.querySelector('#paper'));
 * for (let side = 0; side < 5; side++) t.forward(150).right(144);
 */
export function turtleOn(
  element: HTMLElement | string,
  options: DrawOptions & PlayerOptions & { showTurtle?: boolean } = {},
): LiveTurtle {
  const container = containerOf(element, 'turtleOn');
  checkOptions('turtleOn', options, [...DRAW_OPTIONS, 'palette', 'animated', 'loop', 'showTurtle']);
  const { palette, animated, loop, speed = WALKING_SPEED } = options;
  const showsTurtle = checkFlag('turtleOn', options.showTurtle ?? true, 'showTurtle');
  const { turtle, recorder, sheet } = startRecording('turtleOn', { ...options, speed });
  let { width = container.clientWidth || 600, height = container.clientHeight < 100 ? 400 : container.clientHeight } =
    sheet;
  if (container === document.body && sheet.height === undefined) height = Math.max(height, innerHeight * 0.9);
  const rests: Leg[][] = [];
  const ledger = new Ledger(recorder, rests);
  /** One follows the player, and one the end of the recording. */
  const [toPaint, toFit] = [new Sieve(recorder), new Sieve(recorder)];
  const sceneWith = (nodes: Node[]): Scene =>
    markChecked({ ...recorder.scene({ ...sheet, width, height }, nodes), rests });

  /** Notes where each turtle stands, if that is new. */
  function noteRests(): void {
    if (!showsTurtle) return;
    for (const [i, { stance }] of recorder.tracks.entries()) {
      rests[i] ??= [];
      const [rest, last] = [stance?.() as Leg, rests[i].at(-1)];
      if (last && last.from === rest.from && last.path[1] === rest.path[1] && last.path[2] === rest.path[2]) continue;
      // In a `together` the clock goes back, and the rests must stay in order.
      const start = Math.max(rest.start, last?.start ?? 0);
      if (start === last?.start) rests[i].pop();
      rests[i].push({ ...rest, start, end: start });
    }
  }

  /** The scene on show is right until this time, so a player that is behind need not hear of every change. */
  let changedAt = 0;
  const feed: Feed = {
    start: () => recorder.clock.forgotten,
    sceneAt(time) {
      if (time >= toPaint.from && time < changedAt) return undefined;
      changedAt = Infinity;
      const { nodes, added } = toPaint.sift(time);
      const scene = sceneWith(nodes);
      const trails = showsTurtle ? scene.trails : scene.trails.map(() => []);
      return { scene: { ...scene, trails }, isOnlyLonger: added !== undefined };
    },
    reset() {
      toPaint.reset();
      changedAt = 0;
    },
  };

  noteRests();
  const player = new StagePlayer(container, sceneWith([]), { palette, animated, loop });
  let fittedUntil = 0;
  let isPending = false;
  const reported = new WeakSet<OpenFill>();

  /** It zooms out by a good deal, since everything is then painted again. */
  function zoomOutToFit(): void {
    const { nodes, added = nodes } = toFit.sift(fittedUntil);
    fittedUntil = recorder.clock.duration;
    const turtles = boxOfPoints(rests.map((own) => own[own.length - 1].path.slice(1) as Point));
    const box = join(boundsOf(added, recorder), turtles);
    const reach = [Math.max(-box.left, box.right) / width, Math.max(-box.bottom, box.top) / height];
    const needed = 2 * Math.max(reach[0] + SPRITE_REACH / width, reach[1] + SPRITE_REACH / height);
    if (needed <= 1) return;
    [width, height] = [width, height].map((side) => side * Math.max(needed, 1.25));
    feed.reset();
  }

  function catchUp(): void {
    if (!isPending) return;
    isPending = false;
    noteRests();
    if (sheet.width === undefined) zoomOutToFit();
    if (ledger.forgetOldest(player.time)) {
      toFit.reset();
      feed.reset();
    }
    player.follow(sceneWith([]), feed);
    // A live program has no end, and its next call may yet close the fill: so this is a warning, not an error.
    for (const fill of recorder.openFills) {
      if (reported.has(fill) || !fill.hasArea()) continue;
      reported.add(fill);
      console.warn('Turtleboard: a beginFill() has had no endFill() yet, so it fills nothing.');
    }
  }

  recorder.ledger = ledger;
  recorder.showsTurtle = showsTurtle;
  recorder.onAdvance = noteRests;
  recorder.onChange = () => {
    changedAt = Math.min(changedAt, recorder.clock.time);
    if (!isPending) queueMicrotask(catchUp);
    isPending = true;
  };

  function drawing(): Drawing {
    for (const fill of recorder.openFills) throw fillLeftOpen(fill, 'turtleOn');
    return markChecked(structuredClone(recorder.scene(sheet)));
  }

  // A call on the player straight after a turtle call, such as seek(), must find that move already there.
  return Object.defineProperties(turtle, {
    drawing: { value: drawing },
    player: {
      get: () => {
        catchUp();
        return player;
      },
    },
  }) as LiveTurtle;
}
