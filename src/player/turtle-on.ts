import { boundsOf } from '../drawing/bounds.ts';
import { isEmpty } from '../drawing/box.ts';
import type { Drawing } from '../drawing/scene.ts';
import { SPRITE_REACH } from '../drawing/sprite.ts';
import { checkOptions } from '../error.ts';
import { DRAW_OPTIONS, type DrawOptions, startRecording, WALKING_SPEED } from '../turtle/draw.ts';
import { fillLeftOpen } from '../turtle/frames.ts';
import type { OpenFill } from '../turtle/ink.ts';
import type { Turtle } from '../turtle/turtle.ts';
import { containerOf, StagePlayer } from './mount.ts';
import type { Player, PlayerOptions } from './player.ts';

/**
 * A turtle that is on a page.
 *
 * @example
 * const t: LiveTurtle = turtleOn('#paper');
 * t.player.rate = 4;
 */
export interface LiveTurtle extends Turtle {
  readonly player: Player;
  /** A copy of all that has been drawn so far, as `draw` would give it. */
  drawing(): Drawing;
}

/**
 * Puts a turtle in an element of the page. It records each call at once and is seen walking behind, so `position()` is
 * always current. With no width and height, the picture draws back to keep everything in sight.
 *
 * @example
 * const t = turtleOn(document.querySelector('#paper'));
 * for (let side = 0; side < 5; side++) t.forward(150).right(144);
 */
export function turtleOn(element: HTMLElement | string, options: DrawOptions & PlayerOptions = {}): LiveTurtle {
  const container = containerOf(element, 'turtleOn');
  checkOptions('turtleOn', options, [...DRAW_OPTIONS, 'palette', 'animated', 'loop']);
  const { palette, animated, loop, speed = WALKING_SPEED } = options;
  const { turtle, ink, sheet } = startRecording('turtleOn', { ...options, speed });
  const { recorder } = ink;
  let { width = container.clientWidth || 600, height = container.clientHeight < 100 ? 400 : container.clientHeight } =
    sheet;
  if (container === document.body && sheet.height === undefined) height = Math.max(height, innerHeight * 0.9);
  const player = new StagePlayer(container, recorder.scene({ ...sheet, width, height }), { palette, animated, loop });
  let nodesShown = 0;
  let isPending = false;
  let reported: OpenFill | undefined;

  /** Says whether it had to. It draws well back, since everything is then painted again. */
  function drawBackToFit(): boolean {
    const box = boundsOf(recorder.nodes.slice(Math.min(nodesShown, recorder.firstRewritten)), recorder);
    if (sheet.width !== undefined || isEmpty(box)) return false;
    const reach = [Math.max(-box.left, box.right) / width, Math.max(-box.bottom, box.top) / height];
    const needed = 2 * Math.max(reach[0] + SPRITE_REACH / width, reach[1] + SPRITE_REACH / height);
    if (needed <= 1) return false;
    [width, height] = [width, height].map((side) => side * Math.max(needed, 1.25));
    return true;
  }

  function catchUp(): void {
    const isOnlyLonger = !drawBackToFit() && recorder.firstRewritten >= nodesShown;
    // The player keeps what it has painted, so a stroke that it has seen must not grow.
    ink.breakStroke();
    [nodesShown, recorder.firstRewritten, isPending] = [recorder.nodes.length, Infinity, false];
    player.follow(recorder.scene({ ...sheet, width, height }), isOnlyLonger);
    // A live program has no end, and its next call may yet close the fill: so this is a warning, not an error.
    if (ink.fill?.hasArea() && ink.fill !== reported) {
      reported = ink.fill;
      console.warn('Turtleboard: a beginFill() has had no endFill() yet, so it fills nothing.');
    }
  }

  recorder.onChange = () => {
    if (!isPending) queueMicrotask(catchUp);
    isPending = true;
  };

  function drawing(): Drawing {
    if (ink.fill) throw fillLeftOpen(ink.fill, 'turtleOn');
    return structuredClone(recorder.scene(sheet));
  }

  // A call on the player straight after a turtle call, such as seek(), must find that move already there.
  return Object.defineProperties(turtle, {
    drawing: { value: drawing },
    player: {
      get: () => {
        if (isPending) catchUp();
        return player;
      },
    },
  }) as LiveTurtle;
}
