import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Point } from '../../../../drawing/matrix.ts';
import { type Flat, spellingOf } from '../../../../drawing/paint.ts';
import { markChecked } from '../../../../drawing/parse.ts';
import { viewOf } from '../../../../drawing/parts.ts';
import type { Dot, Scene } from '../../../../drawing/scene.ts';
import { SPRITE } from '../../../../drawing/sprite.ts';
import { callAt, lineAt, steppedByCall } from '../../../../editor/trace.ts';
import type { Player } from '../../../../player/player.ts';
import { Check } from '../../../ui/controls.tsx';
import { PlayerControls } from '../../../ui/player/controls.tsx';
import { FROM_START, STILL, Stage, usePlayerValue } from '../../../ui/player/stage.tsx';
import { Grid } from './grid.tsx';
import { QUICK_SEGMENTS } from './picture.ts';
import { Saves } from './toolbar.tsx';
import { turtlesOf } from './turtles.ts';

export interface SheetProps {
  hasGrid: boolean;
  onGrid(hasGrid: boolean): void;
  /** The line of the call in hand, while the drawing is stepped or played. */
  onActiveLine(line: number | undefined): void;
  onPickLine(line: number): void;
  /** Where a line that drew part of a scene is in the code as it stands now. */
  lineNow(line: number | undefined, scene: Scene): number | undefined;
  /** Such as "line 4 of shapes.ts". */
  nameLine(line: number | undefined): string | undefined;
}

interface Props extends SheetProps {
  /** For a file of the picture. */
  name: string;
  scene: Scene;
  /** What lies outside a token's square is shown faintly. */
  isToken?: boolean;
  /** A land or a win: it plays at once, and only its moves know their lines. */
  isMotion?: boolean;
  /** Goes beside the picture. */
  children?: ComponentChildren;
  /** Goes beside the buttons that save it. */
  seedField?: ComponentChildren;
}

/** One traced drawing on squared paper, to step through and to point at. */
export function Sheet({
  name,
  scene,
  isToken,
  isMotion,
  hasGrid,
  onGrid,
  onActiveLine,
  onPickLine,
  lineNow,
  nameLine,
  children,
  seedField,
}: Props) {
  const [player, setPlayer] = useState<Player>();
  const [pointer, setPointer] = useState<Point>();
  const margin = Math.max(scene.width, scene.height) * (isToken ? 0.26 : 0.22);
  // The sheet draws the turtles of a traced scene itself.
  const stepped = useMemo(
    () => (scene.calls?.length ? markChecked({ ...steppedByCall(scene), trails: [] }) : scene),
    [scene],
  );
  const shown = useMemo(
    () => markChecked({ ...stepped, width: scene.width + margin, height: scene.height + margin }),
    [scene, margin],
  );
  const unit = Math.max(shown.width, shown.height) / 100;
  const lineUnder = (point: Point) => lineNow(lineAt(shown, player?.time ?? Infinity, point, 0.6 * unit), scene);

  const calledLine = usePlayerValue(player, ({ time }) => callAt(scene, time)?.line);
  const activeLine = lineNow(calledLine, scene);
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

  const pointedLine = pointer && scene.segments <= QUICK_SEGMENTS ? nameLine(lineUnder(pointer)) : undefined;
  const [x, y] = pointer?.map((value) => String(Math.round(value)).replace('-', '−')) ?? [];
  const [box, view] = [viewOf(scene), viewOf(shown)];
  const square = `M${box.left} ${-box.top}H${box.right}V${-box.bottom}H${box.left}z`;
  // The paper may be far wider or taller than the picture, and the veil covers all of it.
  const far = 2000 * unit;
  const around = `M${view.left - far} ${-view.top - far}H${view.right + far}V${far - view.bottom}H${view.left - far}z`;
  return (
    <>
      <div class="frame">
        {children}
        <div class={`sheet ${isToken ? '' : 'light'}`}>
          <div class="paper">
            <Stage drawing={shown} cue={isMotion ? FROM_START : STILL} palette="light" onPlayer={setPlayer} />
            <svg viewBox={`${view.left} ${-view.top} ${shown.width} ${shown.height}`} aria-hidden="true">
              <path class="veil" d={around + square} />
              {hasGrid && <Grid box={box} unit={unit} />}
              {isToken && <path class="square" d={square} />}
              {player && (!isMotion || scene.trails[0]?.length > 0) && (
                <Turtles scene={scene} player={player} size={0.32 * unit} />
              )}
            </svg>
          </div>
          <div class="readout">
            <p>
              {pointer ? (
                <b>{`x ${x}, y ${y}`}</b>
              ) : isMotion ? (
                'Step to see each move’s line.'
              ) : (
                'Click a shape to go to its line.'
              )}
              {pointedLine && ` drawn by ${pointedLine}`}
            </p>
            <Check checked={hasGrid} onCheck={onGrid}>
              Grid
            </Check>
          </div>
        </div>
      </div>
      <PlayerControls player={player} drawing={shown} stepName={scene.calls?.length ? 'Call' : 'Step'} hasPageKeys />
      <Saves name={name} drawing={scene} stepped={stepped} player={player}>
        {seedField}
      </Saves>
    </>
  );
}

const SHELL = (SPRITE as Dot[]).map(({ x, y, radius, paint }, i) => (
  <circle key={i} cx={x} cy={y} r={radius} fill={spellingOf(paint as Flat)} />
));

/** The same size on the screen, however much the drawing is enlarged. */
function Turtles({ scene, player, size }: { scene: Scene; player: Player; size: number }) {
  const shell = useId();
  const stancesAt = useMemo(() => turtlesOf(scene), [scene]);
  const time = usePlayerValue(player, ({ time }) => time) ?? 0;
  if (!scene.calls?.length || time > scene.duration) return null;
  return (
    <g class="turtles">
      <defs>
        <g id={shell}>{SHELL}</g>
      </defs>
      {stancesAt(time).map(({ x, y, heading }, i) => (
        <use
          key={i}
          class="turtle"
          href={`#${shell}`}
          transform={`translate(${x} ${-y}) rotate(${-heading}) scale(${size})`}
        />
      ))}
    </g>
  );
}
