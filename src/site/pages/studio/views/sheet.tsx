import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { viewOf } from '../../../../drawing/bounds.ts';
import type { Point } from '../../../../drawing/matrix.ts';
import type { Dot, Scene } from '../../../../drawing/scene.ts';
import { SPRITE } from '../../../../drawing/sprite.ts';
import type { Player } from '../../../../player/player.ts';
import { Check } from '../../../ui/check.tsx';
import { PlayerControls } from '../../../ui/player/controls.tsx';
import { Stage } from '../../../ui/player/stage.tsx';
import { usePlayerValue } from '../../../ui/player/steps.ts';
import { QUICK_SEGMENTS } from '../picture.ts';
import { Grid } from './grid.tsx';
import { callAt, lineAt, steppedByCall, turtleOf } from './trace.ts';

export interface SheetProps {
  hasGrid: boolean;
  onGrid(hasGrid: boolean): void;
  /** The line of the call in hand, while the drawing is stepped or played. */
  onActiveLine(line: number | undefined): void;
  onPickLine(line: number): void;
}

interface Props extends SheetProps {
  scene: Scene;
  /** What lies outside a token's square is shown faintly. */
  isToken?: boolean;
  /** Goes beside the picture. */
  children?: ComponentChildren;
}

/** One traced drawing on squared paper, to step through and to point at. */
export function Sheet({ scene, isToken, hasGrid, onGrid, onActiveLine, onPickLine, children }: Props) {
  const [player, setPlayer] = useState<Player>();
  const [pointer, setPointer] = useState<Point>();
  const margin = Math.max(scene.width, scene.height) * (isToken ? 0.26 : 0.22);
  const shown = useMemo(
    () => ({ ...steppedByCall(scene), width: scene.width + margin, height: scene.height + margin }),
    [scene, margin],
  );
  const unit = Math.max(shown.width, shown.height) / 100;
  const lineUnder = (point: Point) => lineAt(shown, player?.time ?? Infinity, point, 0.6 * unit);

  const activeLine = usePlayerValue(player, ({ time }) => callAt(scene, time)?.line);
  useLayoutEffect(() => {
    onActiveLine(activeLine);
    return () => onActiveLine(undefined);
  }, [activeLine]);
  useLayoutEffect(() => player?.on('hover', setPointer), [player]);
  useLayoutEffect(() =>
    player?.on('click', (point) => {
      const line = lineUnder(point);
      setPointer(point);
      if (line) onPickLine(line);
    }),
  );

  const pointedLine = pointer && scene.segments <= QUICK_SEGMENTS ? lineUnder(pointer) : undefined;
  const [x, y] = pointer?.map((value) => String(Math.round(value)).replace('-', '−')) ?? [];
  const [box, view] = [viewOf(scene), viewOf(shown)];
  const square = `M${box.left} ${-box.top}H${box.right}V${-box.bottom}H${box.left}z`;
  const around = `M${view.left - 1} ${-view.top - 1}H${view.right + 1}V${1 - view.bottom}H${view.left - 1}z`;
  return (
    <>
      <div class="frame">
        {children}
        <div class={`sheet ${isToken ? '' : 'light'}`}>
          <div class="paper">
            <Stage drawing={shown} palette={isToken ? undefined : 'light'} onPlayer={setPlayer} />
            <svg viewBox={`${view.left} ${-view.top} ${shown.width} ${shown.height}`} aria-hidden="true">
              <path class="veil" d={around + square} />
              {hasGrid && <Grid box={box} unit={unit} />}
              {isToken && <path class="square" d={square} />}
              {player && <Turtle scene={scene} player={player} size={0.32 * unit} />}
            </svg>
          </div>
          <div class="readout">
            <p>
              {pointer ? <b>{`x ${x}, y ${y}`}</b> : 'Click a shape to go to its line.'}
              {pointedLine && ` drawn by line ${pointedLine}`}
            </p>
            <Check checked={hasGrid} onCheck={onGrid}>
              Grid
            </Check>
          </div>
        </div>
      </div>
      <PlayerControls player={player} drawing={shown} stepName={scene.calls?.length ? 'Call' : 'Step'} hasPageKeys />
    </>
  );
}

const SHELL = (SPRITE as Dot[]).map(({ x, y, radius, color }, i) => (
  <circle key={i} cx={x} cy={y} r={radius} fill={color} />
));

/** The same size on the screen, however much the drawing is enlarged. */
function Turtle({ scene, player, size }: { scene: Scene; player: Player; size: number }) {
  const poseAt = useMemo(() => turtleOf(scene), [scene]);
  const time = usePlayerValue(player, ({ time }) => time) ?? 0;
  if (!scene.calls?.length || time > scene.duration) return null;
  const { x, y, heading } = poseAt(time);
  return (
    <g class="turtle" transform={`translate(${x} ${-y}) rotate(${-heading}) scale(${size})`}>
      {SHELL}
    </g>
  );
}
